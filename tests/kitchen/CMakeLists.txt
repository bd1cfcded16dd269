tiffin_tests(kitchen POSTGRES
    SOURCES pacing_test.cpp recall_test.cpp stations_test.cpp table_tickets_test.cpp
    USES test_town)

tiffin_tests(kitchen_screens WIDGETS REMOTE
    SOURCES crowded_screen_test.cpp kitchen_screen_test.cpp kitchen_setup_test.cpp
    USES launcher test_town ui_stations)
