tiffin_tests(hours
    SOURCES city_hours_test.cpp mapped_hours_test.cpp reading_test.cpp reference_test.cpp
    USES hours osm)
