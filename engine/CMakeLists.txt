foreach(folder core protocol geo store client dispatch tracking formats hours catalog accounts orders kitchen dining
        fleet printing workflows imports service net simulation scenarios)
    add_subdirectory(${folder})
endforeach()
