foreach(folder core protocol geo store client dispatch tracking formats catalog orders kitchen fleet workflows
        service simulation scenarios)
    add_subdirectory(${folder})
endforeach()
