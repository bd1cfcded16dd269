tiffin_tests(app SOURCES commands_test.cpp demo_history_test.cpp demo_test.cpp log_file_test.cpp
    USES log_file scenarios LINKS Qt6::Gui)
add_dependencies(app_tests tiffin)
