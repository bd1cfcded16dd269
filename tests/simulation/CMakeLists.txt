tiffin_tests(simulation
    SOURCES generated_city_test.cpp people_test.cpp quoted_times_test.cpp replay_test.cpp rush_test.cpp
        setting_test.cpp watched_day.cpp
    USES osm scenarios)
