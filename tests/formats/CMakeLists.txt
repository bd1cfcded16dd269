tiffin_tests(formats SOURCES recorded_day_test.cpp solution_test.cpp USES recorded_day)
