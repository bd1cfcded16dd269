foreach(folder http api access live pages webhooks remote)
    add_subdirectory(${folder})
endforeach()
