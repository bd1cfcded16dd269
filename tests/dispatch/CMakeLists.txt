tiffin_library(test_planner SOURCES made_up_city.cpp paper_day.cpp USES dispatch recorded_day)
