tiffin_library(ui_palette WIDGETS MOC SOURCES matches.cpp palette.cpp USES ui_dispatch)
