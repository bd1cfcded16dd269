tiffin_benchmarks(planner SOURCES planner/rush_benchmark.cpp planner/small_city.cpp USES test_planner)
tiffin_benchmarks(planner_days SOURCES planner/days.cpp USES test_planner)

# CBC is only a yardstick, so the benchmarks build without it.
find_path(CBC_INCLUDE_DIR coin/Cbc_C_Interface.h)
find_library(CBC_LIBRARY CbcSolver)
if(CBC_INCLUDE_DIR AND CBC_LIBRARY)
    target_sources(planner_benchmarks PRIVATE planner/optimum_benchmark.cpp)
    target_link_libraries(planner_benchmarks PRIVATE ${CBC_LIBRARY})
endif()
