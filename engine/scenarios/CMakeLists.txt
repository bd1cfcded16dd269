tiffin_library(scenarios MOC SOURCES day_summary.cpp demo.cpp simulated_day.cpp USES service simulation)
