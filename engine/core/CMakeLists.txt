tiffin_library(core SOURCES fields.cpp money.cpp search_key.cpp time.cpp)
