tiffin_library(ui_alerts WIDGETS MOC
    SOURCES alert_pages.cpp alert_pane.cpp alert_rows.cpp alert_words.cpp drill_bar.cpp install.cpp remedying.cpp
        tour.cpp
    USES ui_dispatch)
