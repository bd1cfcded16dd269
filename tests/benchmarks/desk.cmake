tiffin_benchmarks(desk WIDGETS
    SOURCES desk/input_benchmark.cpp map/staged_rush.cpp
    USES simulation ui_shell
    LINKS Qt6::Test)
