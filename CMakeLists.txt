cmake_minimum_required(VERSION 3.25)
project(Tiffin VERSION 0.1.0 LANGUAGES CXX)

option(TIFFIN_WERROR "Treat warnings as errors" OFF)
set(TIFFIN_SANITIZE "" CACHE STRING "The sanitizers to build with, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

enable_testing()
add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(tests EXCLUDE_FROM_ALL)

include(cmake/Install.cmake)
include(cmake/Package.cmake)
