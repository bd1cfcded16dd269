tiffin_tests(core
    SOURCES json_test.cpp layers_test.cpp money_test.cpp thread_priority_test.cpp timing_wheel_test.cpp
    USES orders
    LINKS ${RAPIDCHECK_LIBRARY})
