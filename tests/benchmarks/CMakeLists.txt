foreach(part alerts geo crop planner desk engine kitchen map net postgres search)
    include(${part}.cmake)
endforeach()
