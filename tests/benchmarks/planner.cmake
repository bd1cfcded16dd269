tiffin_benchmarks(planner_days SOURCES planner_days.cpp USES test_paper_day)
