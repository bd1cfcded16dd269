tiffin_tests(interventions POSTGRES
    SOURCES dispatch_modes_test.cpp order_edits_test.cpp side_trips_test.cpp
    USES test_town)

tiffin_tests(intervention_screens WIDGETS
    SOURCES courier_news_test.cpp desk_screen_test.cpp two_consoles_test.cpp
        ../phones/page_suite.h ../ui/dispatcher.cpp
    USES test_browser test_far_screen ui_shell)

# Only this suite is worth running again on a connected console: the other two have their own servers.
target_link_libraries(intervention_screens_tests PRIVATE tiffin_test_remote_screens)
add_test(NAME intervention_screens.desk_screen_test.remote COMMAND intervention_screens_tests desk_screen_test)
set_tests_properties(intervention_screens.desk_screen_test.remote
    PROPERTIES TIMEOUT 900 ENVIRONMENT TIFFIN_TEST_LINK=remote)
