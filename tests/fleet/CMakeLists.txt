tiffin_tests(fleet POSTGRES
    SOURCES pay_test.cpp search_test.cpp settlement_test.cpp shifts_test.cpp
    USES tables test_town)
add_dependencies(fleet_tests tiffin)

tiffin_tests(fleet_screens WIDGETS REMOTE
    SOURCES fleet_screen_test.cpp palette_test.cpp ../ui/manage/keeper.cpp
    USES test_far_screen test_town ui_shell)
