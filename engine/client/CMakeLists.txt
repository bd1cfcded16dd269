tiffin_library(client MOC SOURCES client.h live_view.cpp map_coverage.cpp simulation_controls.h suggested_zones.cpp zone_map.cpp USES geo protocol)
tiffin_library(what_if_terms SOURCES day_figures.cpp what_if.cpp what_if_comparison.cpp USES client)
