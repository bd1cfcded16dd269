foreach(folder http api access live pages printers webhooks remote)
    add_subdirectory(${folder})
endforeach()
