tiffin_library(test_daemons SOURCES daemons.cpp USES core LINKS PostgreSQL::PostgreSQL)
target_link_libraries(tiffin_test_daemons PUBLIC Qt6::Network)

tiffin_tests(cluster
    SOURCES audit.cpp crowd.cpp failover_test.cpp fault_test.cpp redis_test.cpp
    USES redis scenarios test_daemons test_far_screen)
add_dependencies(cluster_tests tiffin)

tiffin_benchmarks(cluster SOURCES redis_benchmark.cpp USES redis test_daemons)
