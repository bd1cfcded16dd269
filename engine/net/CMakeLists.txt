foreach(folder http api access live pages printers webhooks remote redis)
    add_subdirectory(${folder})
endforeach()
