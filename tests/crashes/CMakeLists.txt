tiffin_library(test_mishaps SOURCES faulty_disk.cpp own_workspace.cpp
    USES test_daemons test_far_screen test_runner LINKS SQLite::SQLite3)

tiffin_tests(crashes
    SOURCES counter_staff.cpp damage_test.cpp delivery_stories.cpp gauntlet.cpp kill_test.cpp nth_write_test.cpp
        obstacles_test.cpp office_stories.cpp one_holder_test.cpp restaurant_stories.cpp rush.cpp timer_audit.cpp
        ../cluster/audit.cpp ../cluster/crowd.cpp
    USES test_mishaps)
add_dependencies(crashes_tests tiffin)

tiffin_tests(crash_notices WIDGETS SOURCES console_test.cpp ../ui/setup/owner.cpp USES launcher test_mishaps test_region)
add_dependencies(crash_notices_tests tiffin)
