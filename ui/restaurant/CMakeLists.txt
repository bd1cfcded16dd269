tiffin_library(ui_restaurant WIDGETS MOC
    SOURCES card.cpp card_board.cpp card_column.cpp card_face.cpp key_hints.cpp live_restaurant.cpp menu_model.cpp
        menu_panel.cpp order_face.cpp restaurant_picker.cpp restaurant_screen.cpp restaurant_view.cpp
    USES hours ui_manage ui_tracking ui_widgets)
