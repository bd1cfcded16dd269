foreach(part alerts geo crop planner desk engine kitchen map net postgres rewind search)
    include(${part}.cmake)
endforeach()
