foreach(part alerts geo crop planner desk engine kitchen map net search)
    include(${part}.cmake)
endforeach()
