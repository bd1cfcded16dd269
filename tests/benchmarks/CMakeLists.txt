foreach(part geo crop planner desk engine map)
    include(${part}.cmake)
endforeach()
