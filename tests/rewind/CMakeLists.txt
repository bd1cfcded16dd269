tiffin_tests(rewind POSTGRES
    SOURCES moments_test.cpp order_stories_test.cpp packed_layout_test.cpp trails_test.cpp
    USES scenarios test_town)
tiffin_tests(rewind_screens WIDGETS REMOTE
    SOURCES rewind_screen_test.cpp ../ui/dispatcher.cpp
    USES scenarios test_town ui_shell)
