foreach(folder widgets map dispatch restaurant kitchen shell)
    add_subdirectory(${folder})
endforeach()
