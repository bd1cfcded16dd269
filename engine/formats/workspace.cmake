tiffin_library(packed_map SOURCES packed_map.cpp USES geo)
tiffin_library(zone_table SOURCES zone_table.cpp USES core)
tiffin_library(currencies SOURCES currencies.cpp USES core LINKS ICU::uc)
