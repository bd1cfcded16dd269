tiffin_tests(restaurant WIDGETS REMOTE
    SOURCES counter_test.cpp layout_test.cpp menu_tab_test.cpp
        restaurant_choice_test.cpp screen_user.cpp
    USES test_town ui_kitchen)

tiffin_tests(staff WIDGETS SOURCES screen_user.cpp staff_screens_test.cpp USES test_far_screen ui_kitchen)
