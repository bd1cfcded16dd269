tiffin_library(test_planner SOURCES made_up_city.cpp paper_day.cpp USES dispatch recorded_day)
tiffin_tests(dispatch
    SOURCES any_city_test.cpp batches_test.cpp choice_test.cpp foresight_test.cpp moves_test.cpp overrides_test.cpp
    USES test_planner)
