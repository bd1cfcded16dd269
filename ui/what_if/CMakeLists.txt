tiffin_library(ui_what_if WIDGETS MOC
    SOURCES change_bar.cpp comparison_pane.cpp what_if_page.cpp
    USES ui_insights ui_manage what_if_terms)
