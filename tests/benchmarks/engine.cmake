tiffin_benchmarks(store SOURCES engine/store_benchmark.cpp USES store LINKS Qt6::Sql)
