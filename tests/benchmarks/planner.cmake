tiffin_benchmarks(planner SOURCES planner/rush_benchmark.cpp USES test_planner)
tiffin_benchmarks(planner_days SOURCES planner/days.cpp USES test_planner)
