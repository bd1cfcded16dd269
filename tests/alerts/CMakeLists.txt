tiffin_library(test_small_rush SOURCES small_rush.cpp ../simulation/watched_day.cpp USES osm scenarios test_runner test_town)

tiffin_tests(alerts POSTGRES SOURCES alerts_test.cpp nights_test.cpp USES test_small_rush test_town)

tiffin_tests(alert_screens WIDGETS REMOTE
    SOURCES alert_keys.cpp alert_screen_test.cpp drills_test.cpp ../ui/dispatcher.cpp
    USES test_small_rush test_town ui_shell)
