foreach(part alerts boards geo crop planner desk engine history imports kitchen map net postgres rewind search week)
    include(${part}.cmake)
endforeach()
