tiffin_library(test_tour WIDGETS
    SOURCES guide.cpp paint_probe.cpp tour.cpp tour_demo.cpp tour_first_day.cpp
    USES launcher test_region
    LINKS Qt6::Test)
target_compile_definitions(tiffin_test_tour PUBLIC TIFFIN_UI_SOURCE="${PROJECT_SOURCE_DIR}/ui")

tiffin_tests(access WIDGETS
    SOURCES audit_keyboard.cpp audit_looks.cpp audit_names.cpp contrast_test.cpp every_screen_test.cpp
        listener_test.cpp sharpness_test.cpp ../ui/dispatcher.cpp
    USES test_tour test_town)

set(two_screens QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/two_screens.json)
add_test(NAME access.every_screen_test.dense COMMAND access_tests every_screen_test)
set_tests_properties(access.every_screen_test.dense access.sharpness_test PROPERTIES
    TIMEOUT 900 ENVIRONMENT ${two_screens})
