tiffin_library(geo
    SOURCES address_index.cpp address_style.cpp along_path.cpp cell_matrix.cpp cells.cpp closures.cpp coordinates.cpp
        hexagons.cpp landmarks.cpp neighbourhoods.cpp outline.cpp slow_map.cpp street_stretches.cpp
        lane_search.cpp live_positions.cpp network.cpp plane_travel.cpp point_index.cpp road_graph.cpp road_travel.cpp
        router.cpp s2_cell.cpp snapping.cpp strong_parts.cpp traffic.cpp addresses/gazetteer.cpp
        addresses/house_number.cpp addresses/naming.cpp addresses/readings.cpp addresses/tokens.cpp addresses/usage.cpp
        addresses/vocabulary.cpp
    USES core
    LINKS Threads::Threads)
