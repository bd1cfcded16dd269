tiffin_library(ui_backups WIDGETS MOC
    SOURCES backup_notice.cpp backups_page.cpp restore_dialog.cpp schedule_dialog.cpp words.cpp
    USES ui_setup ui_sharing)
