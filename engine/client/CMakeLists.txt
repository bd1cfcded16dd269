tiffin_library(client MOC SOURCES client.h live_view.cpp map_coverage.cpp restore_outlook.cpp simulation_controls.h suggested_zones.cpp zone_map.cpp USES geo protocol)
tiffin_library(what_if_terms SOURCES day_figures.cpp what_if.cpp what_if_change_words.cpp what_if_comparison.cpp
    USES client)

find_library(LZ4_LIBRARY lz4 REQUIRED)
tiffin_library(rewinding MOC
    SOURCES packed_layout.cpp packed_rows.cpp packing.cpp past_answers.cpp past_city.cpp rewinding_client.cpp trail_frame.cpp
    USES client
    LINKS ${LZ4_LIBRARY})
