tiffin_benchmarks(postgres SOURCES postgres/load.cpp postgres/postgres_benchmark.cpp USES scenarios)
