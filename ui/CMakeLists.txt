foreach(folder widgets forms map dispatch restaurant kitchen ordering imports sharing manage connect setup shell)
    add_subdirectory(${folder})
endforeach()
