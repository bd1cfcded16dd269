tiffin_library(kitchen SOURCES tickets.cpp USES store)
