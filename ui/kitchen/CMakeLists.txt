tiffin_library(ui_kitchen WIDGETS MOC SOURCES kitchen_view.cpp ticket_face.cpp USES ui_restaurant)
