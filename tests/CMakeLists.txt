foreach(folder support geo formats dispatch simulation engine ui app benchmarks)
    add_subdirectory(${folder})
endforeach()
