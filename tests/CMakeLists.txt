foreach(folder support core geo formats hours imports dispatch simulation engine setup accounts net remote phones
        kitchen printing counter dining guests alerts interventions zones fleet points reports insights rewind
        what_if servers shards cluster system crashes fuzz backups promises ui access languages app benchmarks)
    add_subdirectory(${folder})
endforeach()
