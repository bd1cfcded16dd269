tiffin_library(ui_kitchen WIDGETS MOC
    SOURCES bump_bar.cpp kitchen_queue.cpp kitchen_sounds.cpp kitchen_steps.cpp kitchen_supply.cpp
        kitchen_view.cpp screen_memory.cpp
        side_rail.cpp ticket_board.cpp ticket_card.cpp ticket_face.cpp ticket_layout.cpp ticket_painter.cpp
    USES ui_printing ui_restaurant ui_setup)

tiffin_library(ui_stations WIDGETS MOC SOURCES stations_editor.cpp USES ui_manage)
