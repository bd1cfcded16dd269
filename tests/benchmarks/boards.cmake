tiffin_benchmarks(boards SOURCES boards/boards_benchmark.cpp USES service)
