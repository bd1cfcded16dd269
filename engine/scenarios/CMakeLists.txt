tiffin_library(scenarios MOC
    SOURCES day_summary.cpp demo.cpp demo_history.cpp scratch_folder.cpp simulated_day.cpp
    USES simulation workspaces)

tiffin_library(what_if SOURCES what_if.cpp USES rerun scenarios)
