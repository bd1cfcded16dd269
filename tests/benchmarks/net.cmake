tiffin_benchmarks(net
    SOURCES net/crowd.cpp net/load.cpp net/served_city.cpp net/server_benchmark.cpp
    USES http scenarios
    LINKS ${MICROHTTPD_LIBRARY} ${GNUTLS_LIBRARY})
add_dependencies(net_benchmarks tiffin)
