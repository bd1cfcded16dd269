foreach(folder support core geo formats hours imports dispatch simulation engine setup accounts net remote phones ui app
        benchmarks)
    add_subdirectory(${folder})
endforeach()
