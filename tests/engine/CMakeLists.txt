tiffin_tests(engine POSTGRES
    SOURCES closed_test.cpp customers_test.cpp directory_test.cpp estimates_test.cpp failures_test.cpp kitchen_test.cpp
        log_test.cpp offers_test.cpp orders_test.cpp overrides_test.cpp quotes_test.cpp races_test.cpp timers_test.cpp
        voice_test.cpp
    USES test_town)
