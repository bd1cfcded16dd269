set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# Fused multiply-adds round differently from one processor to the next, and a seed must give one day.
add_compile_options(-fPIC -ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)
if(TIFFIN_WERROR)
    add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports these inside std::optional, std::variant and std::string when it optimises.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
    # Collecting its garbage later saves a seventh of g++'s time on a unity batch, for a fifth more memory.
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, which it skips unless it is told that this is C++20.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
