tiffin_library(ui_ordering WIDGETS MOC
    SOURCES basket.cpp dish_field.cpp name_match.cpp order_fields.cpp order_form.cpp order_taker.cpp quote_panel.cpp
        restaurant_field.cpp time_field.cpp typed_line.cpp typed_time.cpp
    USES hours ui_forms)
