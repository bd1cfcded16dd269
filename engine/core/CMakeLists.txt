tiffin_library(core SOURCES fields.cpp money.cpp time.cpp)
