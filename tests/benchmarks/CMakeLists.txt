foreach(part alerts boards geo crop planner desk engine history kitchen map net postgres rewind search)
    include(${part}.cmake)
endforeach()
