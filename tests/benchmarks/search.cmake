tiffin_benchmarks(search SOURCES search/search_benchmark.cpp USES workflows)
