tiffin_library(test_guest SOURCES guest.cpp USES test_browser)

tiffin_tests(guests_engine POSTGRES SOURCES guest_calls_test.cpp storefront_calls_test.cpp USES test_server)
tiffin_tests(guests WIDGETS
    SOURCES guest_link_test.cpp guest_page_test.cpp storefront_page_test.cpp ../phones/page_suite.h
        ../ui/manage/keeper.cpp
    USES test_guest ui_shell)
