if(TARGET Qt6::Location)
    tiffin_tests(location WIDGETS
        SOURCES map_server.cpp online_search_test.cpp tiles_test.cpp ../map/map_user.cpp
        USES test_town ui_forms ui_map
        LINKS Qt6::Network)
endif()
