tiffin_library(access MOC
    SOURCES actors.cpp keyring.cpp
    USES client http
    LINKS Qt6::Network)
