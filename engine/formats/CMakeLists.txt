include(osm.cmake)
include(recorded_day.cmake)
include(workspace.cmake)
include(tables.cmake)
