foreach(folder widgets forms map tracking dispatch restaurant kitchen ordering imports sharing manage connect setup
        shell)
    add_subdirectory(${folder})
endforeach()
