tiffin_tests(zones POSTGRES
    SOURCES closures_test.cpp conditions_test.cpp forecast_test.cpp geojson_test.cpp heat_test.cpp zones_test.cpp
    USES geojson test_maps test_small_rush test_town)
tiffin_tests(zone_screens WIDGETS REMOTE SOURCES zone_screen_test.cpp ../ui/dispatcher.cpp USES test_town ui_shell)
