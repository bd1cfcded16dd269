tiffin_library(test_runner SOURCES program.cpp suite.cpp)
target_link_libraries(tiffin_test_runner PUBLIC Qt6::Test)

tiffin_library(test_town SOURCES test_database.cpp town.cpp USES service)
