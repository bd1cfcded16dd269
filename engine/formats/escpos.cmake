tiffin_library(escpos SOURCES escpos.cpp USES protocol LINKS ICU::uc)
