tiffin_tests(welcome WIDGETS SOURCES guards_test.cpp owner.cpp wizard_test.cpp USES launcher test_region)
