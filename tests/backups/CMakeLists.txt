tiffin_tests(backups POSTGRES
    SOURCES backup_test.cpp restore_test.cpp schedule_test.cpp shard_home_test.cpp upgrade_test.cpp
    USES remote test_country)
add_dependencies(backups_tests tiffin)

tiffin_tests(backup_screens WIDGETS SOURCES backup_screens_test.cpp ../ui/setup/owner.cpp USES launcher test_country)
