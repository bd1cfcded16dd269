tiffin_library(ui_setup WIDGETS MOC
    SOURCES area_picker.cpp choice_button.cpp city_step.cpp close_guard.cpp map_chooser.cpp map_dialog.cpp
        map_preview.cpp notice_bar.cpp obstacle_notice.cpp path_field.cpp recent_workspaces.cpp regions.cpp save_step.cpp
        setup_wizard.cpp sleep_guard.cpp step_rail.cpp welcome_page.cpp welcome_window.cpp
    USES currencies osm ui_forms zone_table
    LINKS ICU::uc)
target_link_libraries(tiffin_ui_setup PUBLIC Qt6::DBus)
