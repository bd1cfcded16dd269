tiffin_library(test_server SOURCES http_client.cpp served_town.cpp USES api test_town)
target_link_libraries(tiffin_test_server PUBLIC Qt6::Network)

tiffin_tests(api POSTGRES SOURCES order_api_test.cpp public_events_test.cpp routes_test.cpp USES test_server)
tiffin_tests(http POSTGRES SOURCES limits_test.cpp positions_test.cpp serve_test.cpp USES test_server)
add_dependencies(http_tests tiffin)
