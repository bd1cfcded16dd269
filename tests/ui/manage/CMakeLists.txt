tiffin_tests(manage WIDGETS REMOTE
    SOURCES form_kit_test.cpp keeper.cpp people_pages_test.cpp restaurants_page_test.cpp settings_page_test.cpp
    USES test_town ui_shell)
