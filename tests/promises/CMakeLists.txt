tiffin_library(test_promises SOURCES promise.cpp)

tiffin_tests(interface
    SOURCES comparison_test.cpp interface_test.cpp surface_commands.cpp surface_routes.cpp
    USES test_country test_promises test_region)
add_dependencies(interface_tests tiffin)

tiffin_tests(old_workspace WIDGETS POSTGRES
    SOURCES fixture.cpp full_workspace.cpp old_workspace_test.cpp reading.cpp
    USES test_country test_promises test_region ui_connect ui_setup ui_shell)
