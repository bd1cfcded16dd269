tiffin_library(test_clerk SOURCES clerk.cpp USES tables test_town LINKS ${ZIP_LIBRARY})

tiffin_tests(tables
    SOURCES saved_ways_test.cpp spellings_test.cpp table_commands_test.cpp table_files_test.cpp
    USES test_clerk
    LINKS ICU::uc)
add_dependencies(tables_tests tiffin)

tiffin_tests(imports POSTGRES SOURCES importing_test.cpp USES test_clerk)
tiffin_tests(import_dialog WIDGETS SOURCES import_dialog_test.cpp USES test_clerk ui_imports)
