tiffin_library(ui_connect WIDGETS MOC SOURCES saved_pairings.cpp sign_in_dialog.cpp USES ui_forms)
