tiffin_tests(counter POSTGRES
    SOURCES adjustments_test.cpp bill_sums_test.cpp bills_test.cpp closing_test.cpp trading_test.cpp
    USES test_town)

tiffin_tests(counter_screens WIDGETS REMOTE
    SOURCES ../ui/manage/keeper.cpp bill_screen_test.cpp manager_screen_test.cpp
    USES test_far_screen ui_shell)
