# The lists of couriers and restaurants open the pairing dialog, and the pages are built of those lists' parts.
tiffin_library(ui_pairing WIDGETS MOC
    SOURCES copy_field.cpp pairing_dialog.cpp qr_view.cpp
    USES ui_forms
    LINKS ${QRCODEGEN_LIBRARY})

tiffin_library(ui_sharing WIDGETS MOC
    SOURCES account_dialog.cpp accounts_page.cpp password_dialog.cpp serving_window.cpp sharing_page.cpp
        webhook_dialog.cpp webhooks_page.cpp words.cpp
    USES ui_manage ui_pairing)
