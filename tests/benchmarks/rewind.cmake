tiffin_benchmarks(rewind SOURCES rewind/rewind_benchmark.cpp USES scenarios)
