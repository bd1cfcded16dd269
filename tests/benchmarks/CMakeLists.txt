foreach(part geo crop planner desk engine kitchen map net)
    include(${part}.cmake)
endforeach()
