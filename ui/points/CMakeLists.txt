tiffin_library(ui_points WIDGETS MOC
    SOURCES boards_page.cpp period_picker.cpp podium.cpp point_words.cpp points_feed.cpp points_page.cpp
        points_strip.cpp rules_dialog.cpp
    USES ui_manage)
