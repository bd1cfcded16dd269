tiffin_library(ui_restaurant WIDGETS MOC
    SOURCES adjust_dialog.cpp arrange_dialog.cpp card.cpp card_board.cpp card_column.cpp card_face.cpp
        holiday_dialog.cpp hours_page.cpp key_hints.cpp live_restaurant.cpp menu_model.cpp menu_panel.cpp order_bell.cpp
        order_face.cpp receipt_dialog.cpp restaurant_menu.cpp restaurant_orders.cpp restaurant_picker.cpp
        restaurant_screen.cpp restaurant_view.cpp sales_page.cpp setup_page.cpp sold_out_dialog.cpp terms_page.cpp
        week_field.cpp
    USES hours ui_bills ui_floor ui_manage ui_points ui_printing ui_stations ui_tracking ui_widgets)
