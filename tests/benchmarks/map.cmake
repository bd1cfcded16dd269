tiffin_benchmarks(map WIDGETS
    SOURCES map/console_benchmark.cpp map/pan_meter.cpp map/staged_rush.cpp
    USES scenarios ui_shell
    LINKS Qt6::Test)
