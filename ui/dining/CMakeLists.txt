# The editor is apart, since the Restaurant view shows it too.
tiffin_library(ui_floor WIDGETS MOC
    SOURCES floor_editor.cpp plan_canvas.cpp plan_draft.cpp table_drawing.cpp
    USES ui_forms)

tiffin_library(ui_dining WIDGETS MOC
    SOURCES booking_dialog.cpp choice_row.cpp dining_tasks.cpp dining_view.cpp dining_words.cpp dish_grid.cpp
        floor_plan.cpp line_dialog.cpp line_list.cpp order_pad.cpp party_dialogs.cpp room.cpp summons_bar.cpp
        table_actions.cpp table_panel.cpp waiter_bell.cpp
    USES ui_bills ui_dispatch ui_floor ui_guest_link ui_ordering ui_printing ui_restaurant)
