tiffin_benchmarks(history SOURCES history/history_benchmark.cpp USES test_old_city)
