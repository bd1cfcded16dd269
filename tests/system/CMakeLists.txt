tiffin_library(test_lives QUICK
    SOURCES audits.cpp cash_book.cpp closing_time.cpp deadlines.cpp deeds_dining.cpp deeds_dispatch.cpp
        deeds_fleet.cpp deeds_kitchen.cpp deeds_office.cpp deeds_orders.cpp failing_store.cpp journal.cpp judge.cpp
        life.cpp live_rules.cpp nonsense.cpp order_book.cpp repertoire.cpp rig.cpp scene.cpp stock_count.cpp sums.cpp
        totals.cpp
    USES test_town)

add_executable(system_lives lives_main.cpp)
target_link_libraries(system_lives PRIVATE tiffin_test_lives)
tiffin_configure(system_lives OFF)
add_dependencies(tests system_lives)

tiffin_tests(system POSTGRES SOURCES findings_test.cpp lives_test.cpp USES test_lives)
