tiffin_library(live_wire SOURCES wire.cpp USES protocol)
tiffin_library(live
    SOURCES audience.cpp broadcast.cpp live_routes.cpp map_download.cpp resumption.cpp
    USES live_wire packed_map site)
