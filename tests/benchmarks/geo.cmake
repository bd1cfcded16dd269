tiffin_benchmarks(geo
    SOURCES geo/addresses_benchmark.cpp geo/metropolis_benchmark.cpp geo/nearest_benchmark.cpp
        geo/real_maps_benchmark.cpp
    USES osm simulation test_maps)

# Redis is only a yardstick, so the benchmarks build without its client.
find_path(HIREDIS_INCLUDE_DIR hiredis/hiredis.h)
if(HIREDIS_INCLUDE_DIR AND HIREDIS_LIBRARY)
    target_sources(geo_benchmarks PRIVATE geo/redis_benchmark.cpp)
    target_link_libraries(geo_benchmarks PRIVATE ${HIREDIS_LIBRARY})
endif()
