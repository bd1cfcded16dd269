tiffin_library(ui_bills WIDGETS MOC
    SOURCES amount_sheet.cpp bill_dialog.cpp bill_rows.cpp bill_terms.cpp closing_panel.cpp closing_words.cpp
        item_split_dialog.cpp parts_panel.cpp payment_dialog.cpp refund_dialog.cpp till_wording.cpp
    USES ui_manage ui_printing)
