tiffin_tests(accounts POSTGRES
    SOURCES accounts_test.cpp actors_test.cpp guesses_test.cpp keyring_test.cpp receiver.cpp recover_test.cpp
        roles_test.cpp sample_calls.cpp sign_in_test.cpp webhook_targets_test.cpp webhooks_test.cpp
    USES test_server webhooks)
add_dependencies(accounts_tests tiffin)

tiffin_tests(access_pages WIDGETS REMOTE
    SOURCES pages_test.cpp receiver.cpp ../ui/manage/keeper.cpp
    USES test_town ui_shell webhooks
    LINKS Qt6::Network)

tiffin_tests(hosting WIDGETS SOURCES hosting_test.cpp USES launcher test_far_screen)
