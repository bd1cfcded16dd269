foreach(folder core protocol geo store client dispatch tracking formats hours catalog accounts orders kitchen dining
        fleet printing rewards reports history workflows imports shards service net simulation workspaces scenarios)
    add_subdirectory(${folder})
endforeach()
