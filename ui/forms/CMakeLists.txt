tiffin_library(typed_amounts SOURCES typed_amounts.cpp USES core)
tiffin_library(ui_forms WIDGETS MOC
    SOURCES address_search.cpp column_fitter.cpp drop_menu.cpp eatery_list.cpp form.cpp form_dialog.cpp
        hours_field.cpp job.cpp money_field.cpp page.cpp percent_field.cpp place_choice.cpp place_field.cpp
        record_model.cpp record_table.cpp suggestions.cpp wrapping_row.cpp
    USES hours typed_amounts ui_map ui_widgets)
