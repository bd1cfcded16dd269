find_library(LZ4_LIBRARY lz4 REQUIRED)
tiffin_library(osm
    SOURCES osm.cpp osm_crop.cpp osm_extract.cpp osm_file.cpp osm_ground.cpp osm_places.cpp osm_rim.cpp osm_rings.cpp
        osm_sheet.cpp osm_streets.cpp osm_survey.cpp
    USES geo
    LINKS BZip2::BZip2 EXPAT::EXPAT ${LZ4_LIBRARY} Threads::Threads ZLIB::ZLIB)
