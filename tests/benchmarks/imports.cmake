tiffin_benchmarks(imports SOURCES imports/imports_benchmark.cpp USES geojson osm test_clerk)
