tiffin_tests(phones_engine POSTGRES SOURCES proofs_test.cpp reviews_test.cpp USES test_town)

tiffin_library(test_browser SOURCES browser.cpp inspection.cpp USES test_runner test_server)

tiffin_tests(phones WIDGETS
    SOURCES console_test.cpp courier_page_test.cpp customer_page_test.cpp end_to_end_test.cpp
        page_suite.h partner_page_test.cpp tracking_test.cpp ../ui/restaurant/screen_user.cpp
    USES simulation test_browser test_far_screen ui_shell)

tiffin_tests(page_languages
    SOURCES callers_language_test.cpp page_keyboard_test.cpp page_languages_test.cpp page_suite.h
    USES simulation test_far_screen test_guest translations)
