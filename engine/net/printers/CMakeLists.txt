tiffin_library(printers
    SOURCES printer_link.cpp spooler.cpp
    USES accounts client escpos)
target_link_libraries(tiffin_printers PUBLIC Qt6::Network)
