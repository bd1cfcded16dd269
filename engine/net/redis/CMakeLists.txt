tiffin_library(redis MOC
    SOURCES connection.cpp position_board.cpp position_exchange.cpp
    USES client
    LINKS ${HIREDIS_LIBRARY})
