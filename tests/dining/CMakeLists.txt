tiffin_tests(dining_engine POSTGRES SOURCES bookings_test.cpp rounds_test.cpp tables_test.cpp USES test_town)

tiffin_tests(dining WIDGETS REMOTE
    SOURCES brasserie_test.cpp dining_screen_test.cpp evening.cpp evening_test.cpp waiter.cpp
        ../phones/page_suite.h ../ui/restaurant/screen_user.cpp
    USES scenarios test_far_screen test_guest ui_dining ui_kitchen)
