tiffin_library(test_maps SOURCES made_up_maps.cpp yardsticks.cpp USES geo)
tiffin_tests(geo
    SOURCES live_positions_test.cpp matrix_test.cpp osm_encoding.cpp osm_file_test.cpp osm_ground_test.cpp
        osm_places_test.cpp osm_sketch.cpp osm_streets_test.cpp plane_test.cpp point_index_test.cpp
        real_maps_test.cpp router_test.cpp snapping_test.cpp traffic_test.cpp
    USES osm test_maps
    LINKS BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB)
