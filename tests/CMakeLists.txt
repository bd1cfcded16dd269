foreach(folder support core geo formats hours imports dispatch simulation engine setup accounts net phones ui app benchmarks)
    add_subdirectory(${folder})
endforeach()
