tiffin_tests(what_if POSTGRES SOURCES past_day_test.cpp rerun_test.cpp USES shards test_town what_if)
add_dependencies(what_if_tests tiffin)
tiffin_tests(what_if_screens WIDGETS REMOTE SOURCES what_if_page_test.cpp USES test_town ui_what_if what_if)
