tiffin_library(test_far_screen SOURCES far_screen.cpp second_server.cpp USES remote test_server)

# Objects, since nothing refers to it and a linker would leave it out of an archive.
add_library(tiffin_test_remote_screens OBJECT remote_screens.cpp)
target_link_libraries(tiffin_test_remote_screens PUBLIC tiffin_test_far_screen)
tiffin_configure(tiffin_test_remote_screens OFF)

tiffin_tests(remote WIDGETS
    SOURCES audience_test.cpp connect_test.cpp remote_client_test.cpp
    USES launcher test_far_screen)
