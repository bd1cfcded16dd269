tiffin_tests(simulation
    SOURCES generated_city_test.cpp people_test.cpp quoted_times_test.cpp replay_test.cpp rush_test.cpp
        setting_test.cpp watched_day.cpp
    USES osm scenarios test_town)

# A day is some times slower on PostgreSQL, so only those that send the most kinds of command run there.
add_test(NAME simulation.rush_test.postgres
    COMMAND simulation_tests rush_test peopleCopeWithAnyOverride theDayGoesOnAsCouriersRestaurantsAndDishesAreRemoved)
set_tests_properties(simulation.rush_test.postgres PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT TIFFIN_TEST_DIALECT=postgres)
