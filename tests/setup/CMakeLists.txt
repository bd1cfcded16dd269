tiffin_library(test_region SOURCES made_up_region.cpp USES client test_sketch)
tiffin_tests(workspace POSTGRES SOURCES workspace_test.cpp USES scenarios test_region test_town)
tiffin_tests(setup SOURCES crop_test.cpp init_test.cpp USES packed_map test_region)
add_dependencies(setup_tests tiffin)
