foreach(folder widgets forms map dispatch restaurant kitchen ordering imports sharing manage setup shell)
    add_subdirectory(${folder})
endforeach()
