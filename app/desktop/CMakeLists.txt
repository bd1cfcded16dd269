tiffin_library(log_file SOURCES log_file.cpp)

# The desktop program's wiring, as a library so that tests can drive it.
tiffin_library(launcher WIDGETS MOC
    SOURCES connector.cpp console_session.cpp demo_session.cpp history_notice.cpp launcher.cpp printing.cpp remote_session.cpp
        backup_screens.cpp launcher_restoring.cpp standby_notice.cpp what_if_section.cpp
        workspace_hosting.cpp workspace_log.cpp workspace_session.cpp
    USES ui_backups ui_cities printers remote scenarios serving ui_connect ui_printing ui_setup ui_shell ui_what_if what_if
    LINKS Qt6::Network)
