tiffin_library(ui_printing WIDGETS MOC
    SOURCES local_printing.cpp printer_dialog.cpp printer_notice.cpp printer_state.cpp printers_editor.cpp
        queue_dialog.cpp slip_actions.cpp slip_painting.cpp
    USES escpos ui_manage ui_setup)

tiffin_library(ui_guest_link WIDGETS SOURCES ../dining/guest_link_dialog.cpp USES ui_pairing)
