add_subdirectory(map)
add_subdirectory(restaurant)
