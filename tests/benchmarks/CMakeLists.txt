foreach(part geo crop planner desk engine map net)
    include(${part}.cmake)
endforeach()
