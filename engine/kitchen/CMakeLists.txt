tiffin_library(kitchen SOURCES bumps.cpp tickets.cpp USES store)
