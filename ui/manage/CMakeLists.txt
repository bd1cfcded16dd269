tiffin_library(ui_manage WIDGETS MOC
    SOURCES city_dialog.cpp
        courier_dialog.cpp courier_fields.cpp couriers_page.cpp customer_dialog.cpp customer_history_dialog.cpp customers_page.cpp
        dish_dialog.cpp eatery_dialog.cpp fields.cpp list_panel.cpp manage_view.cpp next_step.cpp options_field.cpp
        orders_page.cpp restaurant_dialog.cpp restaurant_panel.cpp restaurant_terms.cpp restaurants_page.cpp
        section_view.cpp settings_form.cpp settings_page.cpp settings_rows.cpp table_files.cpp tracker_dialog.cpp
        records_page.cpp
    USES ui_forms ui_imports ui_pairing ui_setup)
