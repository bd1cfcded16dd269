# The engine and the screens each have a precompiled header. One serves only the optimisation that it was made
# with, so each has a second for the tests.
set(standard_headers
    <algorithm> <any> <array> <chrono> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional>
    <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <tl/expected.hpp>
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QObject> <QPointer> <QString>)
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/precompiled.cpp CONTENT "")

foreach(kind IN ITEMS "" _quick)
    add_library(precompiled_engine${kind} OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(precompiled_engine${kind} PUBLIC Qt6::Core)
    target_precompile_headers(precompiled_engine${kind} PRIVATE ${standard_headers})

    add_library(precompiled_ui${kind} OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(precompiled_ui${kind} PUBLIC Qt6::Widgets)
    target_precompile_headers(precompiled_ui${kind} PRIVATE ${standard_headers}
        <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPainterPath>
        <QPushButton> <QStyledItemDelegate> <QTimer>)
endforeach()
target_compile_options(precompiled_engine_quick PRIVATE -Og)
target_compile_options(precompiled_ui_quick PRIVATE -Og)

# tiffin_configure(TARGET WIDGETS [QUICK])
# QUICK compiles for a quick build. It suits tests, whose time goes in the code under test.
function(tiffin_configure target widgets)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR})
    set(kind "")
    if(ARGN AND NOT TIFFIN_SANITIZE)
        set(kind _quick)
        target_compile_options(${target} PRIVATE -Og)
    endif()
    if(widgets)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM precompiled_ui${kind})
    elseif(target IN_LIST optimised_when_sanitized)
        target_link_libraries(${target} PUBLIC Qt6::Core)
        target_compile_options(${target} PRIVATE -O1)
        target_precompile_headers(${target} PRIVATE ${standard_headers})
    else()
        target_link_libraries(${target} PUBLIC Qt6::Core)
        target_precompile_headers(${target} REUSE_FROM precompiled_engine${kind})
    endif()
endfunction()

# tiffin_library(NAME [WIDGETS] [MOC] [QUICK] SOURCES ... [USES folder ...] [LINKS library ...])
# makes the target tiffin_NAME from one folder.
function(tiffin_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS;MOC;QUICK" "" "SOURCES;USES;LINKS")
    add_library(tiffin_${name} STATIC ${arg_SOURCES})
    list(TRANSFORM arg_USES PREPEND tiffin_)
    target_link_libraries(tiffin_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
    set_target_properties(tiffin_${name} PROPERTIES AUTOMOC ${arg_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    tiffin_configure(tiffin_${name} ${arg_WIDGETS} ${arg_QUICK})
endfunction()

# tiffin_tests(NAME [WIDGETS] [POSTGRES] [REMOTE] SOURCES ... [USES folder ...] [LINKS library ...])
# makes the executable NAME_tests. Each some_thing_test.cpp holds the class SomeThingTest and is one ctest
# test. With POSTGRES each runs a second time, on PostgreSQL, and with REMOTE, through a remote client.
function(tiffin_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS;POSTGRES;REMOTE" "" "SOURCES;USES;LINKS")
    set(target ${name}_tests)
    if(arg_WIDGETS)
        set(main ${PROJECT_SOURCE_DIR}/tests/support/widgets_main.cpp)
    else()
        set(main ${PROJECT_SOURCE_DIR}/tests/support/engine_main.cpp)
    endif()
    add_executable(${target} ${main} ${arg_SOURCES})
    list(TRANSFORM arg_USES PREPEND tiffin_)
    target_link_libraries(${target} PRIVATE tiffin_test_runner ${arg_USES} ${arg_LINKS})
    if(arg_REMOTE)
        target_link_libraries(${target} PRIVATE tiffin_test_remote_screens)
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    tiffin_configure(${target} ${arg_WIDGETS} QUICK)
    add_dependencies(tests ${target})

    list(FILTER arg_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source STEM suite)
        add_test(NAME ${name}.${suite} COMMAND ${target} ${suite})
        set_tests_properties(${name}.${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
        if(arg_REMOTE)
            add_test(NAME ${name}.${suite}.remote COMMAND ${target} ${suite})
            set_tests_properties(${name}.${suite}.remote PROPERTIES TIMEOUT 900 ENVIRONMENT TIFFIN_TEST_LINK=remote)
        endif()
        if(arg_POSTGRES)
            add_test(NAME ${name}.${suite}.postgres COMMAND ${target} ${suite})
            set_tests_properties(${name}.${suite}.postgres PROPERTIES
                SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT TIFFIN_TEST_DIALECT=postgres)
        endif()
    endforeach()
endfunction()

# tiffin_benchmarks(NAME [WIDGETS] SOURCES ... [USES folder ...] [LINKS library ...])
# makes the executable NAME_benchmarks.
function(tiffin_benchmarks name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;USES;LINKS")
    add_executable(${name}_benchmarks ${arg_SOURCES})
    list(TRANSFORM arg_USES PREPEND tiffin_)
    target_link_libraries(${name}_benchmarks PRIVATE benchmark::benchmark ${arg_USES} ${arg_LINKS})
    tiffin_configure(${name}_benchmarks ${arg_WIDGETS})
    add_dependencies(benchmarks ${name}_benchmarks)
endfunction()

add_custom_target(tests)
add_custom_target(benchmarks)
