tiffin_tests(welcome WIDGETS
    SOURCES first_day_test.cpp guards_test.cpp owner.cpp wizard_test.cpp
    USES launcher test_region)
