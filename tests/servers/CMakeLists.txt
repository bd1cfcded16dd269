tiffin_tests(servers POSTGRES
    SOURCES leases_test.cpp nearby_test.cpp relay.cpp sessions_test.cpp
    USES test_town
    LINKS PostgreSQL::PostgreSQL)
