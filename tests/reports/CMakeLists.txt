tiffin_library(test_old_city SOURCES bulk_past.cpp old_city.cpp USES service)

tiffin_tests(reports POSTGRES
    SOURCES query_plans_test.cpp report_export_test.cpp report_filters_test.cpp reports_test.cpp slow_queries_test.cpp
    USES tables test_old_city test_town)
add_dependencies(reports_tests tiffin)
