tiffin_tests(servers POSTGRES
    SOURCES leases_test.cpp nearby_test.cpp relay.cpp same_day_test.cpp sessions_test.cpp
    USES scenarios test_town
    LINKS PostgreSQL::PostgreSQL)
