tiffin_tests(map WIDGETS
    SOURCES map_gestures_test.cpp map_ground_test.cpp map_markers_test.cpp map_user.cpp
    USES osm scenarios test_town ui_map)
