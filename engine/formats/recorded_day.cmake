tiffin_library(recorded_day SOURCES recorded_day.cpp recorded_day_table.cpp solution.cpp USES core geo)
