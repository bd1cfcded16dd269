tiffin_library(geo SOURCES along_path.cpp live_positions.cpp plane_travel.cpp point_index.cpp USES core)
