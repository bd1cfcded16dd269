foreach(part geo planner engine map)
    include(${part}.cmake)
endforeach()
