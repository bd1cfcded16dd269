tiffin_library(test_runner SOURCES suite.cpp)
target_link_libraries(tiffin_test_runner PUBLIC Qt6::Test)
