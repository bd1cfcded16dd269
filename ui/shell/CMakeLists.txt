tiffin_library(ui_shell WIDGETS MOC
    SOURCES about_dialog.cpp clock_controls.cpp figures.cpp main_menu.cpp main_window.cpp map_servers_dialog.cpp main_window_insights.cpp main_window_palette.cpp
        main_window_rewind.cpp
        shortcuts_sheet.cpp top_bar.cpp view.cpp view_places.cpp view_window.cpp
        check_notice.cpp
    USES ui_alerts ui_dining ui_dispatch ui_fleet ui_insights ui_palette ui_kitchen ui_manage ui_ordering ui_restaurant ui_rewind ui_sharing ui_zones)
