tiffin_library(test_server SOURCES http_client.cpp served_town.cpp USES api test_town)
target_link_libraries(tiffin_test_server PUBLIC Qt6::Network)
