tiffin_tests(points POSTGRES
    SOURCES boards_test.cpp check_in_test.cpp earning_test.cpp nightly_check_test.cpp review_edits_test.cpp
        task_reports_test.cpp
    USES test_server)

tiffin_tests(points_screens WIDGETS REMOTE
    SOURCES points_screen_test.cpp ../ui/restaurant/screen_user.cpp
    USES test_far_screen ui_shell)
