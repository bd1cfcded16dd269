foreach(folder location manage map ordering restaurant setup)
    add_subdirectory(${folder})
endforeach()

tiffin_tests(console WIDGETS REMOTE
    SOURCES dispatch_screen_test.cpp dispatcher.cpp lists_test.cpp overrides_test.cpp shell_test.cpp
        voice_screen_test.cpp windows_test.cpp
    USES test_town ui_shell)
