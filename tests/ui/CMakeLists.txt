add_subdirectory(map)
add_subdirectory(restaurant)

tiffin_tests(console WIDGETS REMOTE
    SOURCES dispatch_screen_test.cpp dispatcher.cpp lists_test.cpp overrides_test.cpp shell_test.cpp
        voice_screen_test.cpp
    USES test_town ui_shell)
add_subdirectory(ordering)
add_subdirectory(manage)
add_subdirectory(setup)
