tiffin_library(client MOC SOURCES client.h live_view.cpp map_coverage.cpp simulation_controls.h suggested_zones.cpp zone_map.cpp USES geo protocol)
