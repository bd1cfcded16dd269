find_library(LZ4_LIBRARY lz4 REQUIRED)
tiffin_library(fuzz_targets
    SOURCES map_targets.cpp samples.cpp served_targets.cpp stored_targets.cpp table_targets.cpp target.cpp
        text_targets.cpp typed_targets.cpp wire_targets.cpp
    USES escpos geojson osm recorded_day redis remote test_clerk test_server typed_amounts typed_orders
    LINKS ${LZ4_LIBRARY})

if(TIFFIN_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer libfuzzer_main.cpp)
    target_link_libraries(fuzzer PRIVATE tiffin_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

tiffin_tests(fuzz SOURCES parsers_test.cpp USES fuzz_targets)
