tiffin_library(ui_rewind WIDGETS MOC
    SOURCES leg_strip.cpp moment_dialog.cpp rewind_bar.cpp rewind_page.cpp rewind_tools.cpp rewinder.cpp story_panel.cpp
        story_words.cpp time_slider.cpp
    USES rewinding ui_dispatch ui_zones)
