foreach(part geo planner desk engine map)
    include(${part}.cmake)
endforeach()
