add_subdirectory(desktop)

add_executable(tiffin
    arguments.cpp backup.cpp check.cpp cities.cpp console.cpp demo.cpp display.cpp export.cpp import.cpp init.cpp language_option.cpp main.cpp map.cpp
    map_choice.cpp output.cpp recover.cpp redis_choice.cpp
    replay.cpp report_export.cpp serve.cpp simulate.cpp simulate_live.cpp
    table_choice.cpp terminal_progress.cpp what_if.cpp
    world_choice.cpp)
target_link_libraries(tiffin
    PRIVATE tiffin_launcher tiffin_log_file tiffin_osm tiffin_scenarios tiffin_serving tiffin_tables tiffin_translations tiffin_ui_shell)
tiffin_configure(tiffin ON)
file(CONFIGURE OUTPUT version.h CONTENT "#define TIFFIN_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(tiffin PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The usual demo's earlier weeks. They take most of a minute, and are made again only for a new schema or city.
add_custom_target(demo_history ALL
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen
        $<TARGET_FILE:tiffin> demo --save-history ${CMAKE_BINARY_DIR}/share/tiffin/demo
    COMMENT "Simulating the demo's earlier weeks, unless they are there")
add_dependencies(demo_history tiffin)
