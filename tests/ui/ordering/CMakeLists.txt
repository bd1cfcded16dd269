tiffin_tests(ordering WIDGETS REMOTE
    SOURCES call_taker.cpp order_form_test.cpp place_field_test.cpp typing_test.cpp
    USES test_town ui_shell)
