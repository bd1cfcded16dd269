tiffin_library(typed_orders SOURCES name_match.cpp typed_line.cpp typed_time.cpp USES protocol)
tiffin_library(ui_ordering WIDGETS MOC
    SOURCES basket.cpp dish_field.cpp order_fields.cpp order_form.cpp order_taker.cpp quote_panel.cpp
        restaurant_field.cpp time_field.cpp
    USES hours typed_orders ui_forms)
