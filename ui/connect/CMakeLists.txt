tiffin_library(ui_connect WIDGETS MOC SOURCES sign_in_dialog.cpp USES ui_forms)
