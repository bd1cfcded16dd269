tiffin_library(test_maps SOURCES made_up_maps.cpp yardsticks.cpp USES geo)
tiffin_library(test_sketch SOURCES osm_encoding.cpp osm_sketch.cpp USES osm LINKS BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB)
tiffin_tests(geo
    SOURCES address_recall_test.cpp address_search_test.cpp live_positions_test.cpp matrix_test.cpp osm_file_test.cpp
        osm_ground_test.cpp osm_places_test.cpp osm_streets_test.cpp plane_test.cpp point_index_test.cpp
        real_maps_test.cpp router_test.cpp snapping_test.cpp traffic_test.cpp
    USES osm test_maps test_sketch)
