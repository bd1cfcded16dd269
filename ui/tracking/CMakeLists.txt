tiffin_library(ui_tracking WIDGETS MOC SOURCES link_dialog.cpp order_steps.cpp photo_dialog.cpp reviews_panel.cpp USES ui_forms)
