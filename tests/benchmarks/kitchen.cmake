tiffin_benchmarks(pacing SOURCES kitchen/pacing_benchmark.cpp USES scenarios)

tiffin_benchmarks(kitchen WIDGETS
    SOURCES kitchen/screen_benchmark.cpp net/served_city.cpp
    USES remote scenarios ui_kitchen
    LINKS Qt6::Network)
add_dependencies(kitchen_benchmarks tiffin)
