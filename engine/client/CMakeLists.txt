tiffin_library(client MOC SOURCES client.h live_view.cpp map_coverage.cpp simulation_controls.h zone_map.cpp USES geo protocol)
