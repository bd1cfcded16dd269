tiffin_tests(insights WIDGETS REMOTE
    SOURCES charts_test.cpp insights_view_test.cpp ../ui/dispatcher.cpp
    USES test_far_screen ui_shell)
