foreach(folder support core geo formats dispatch simulation engine ui app benchmarks)
    add_subdirectory(${folder})
endforeach()
