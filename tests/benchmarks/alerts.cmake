tiffin_benchmarks(alerts SOURCES alerts/alerts_benchmark.cpp USES scenarios)
