tiffin_library(store
    SOURCES backup_draft.cpp backup_shelf.cpp upgrade.cpp city_copy.cpp city_tables.cpp
        connection.cpp event_log.cpp migrations.cpp paging.cpp postgres.cpp requests.cpp sqlite.cpp tables.cpp
        timers.cpp timing_wheel.cpp transaction.cpp
        term_index.cpp leases.cpp postgres_wire.cpp turns.cpp
        inspection.cpp lock_file.cpp sqlite_file.cpp sqlite_handle.cpp sqlite_log.cpp workspace_lock.cpp
        whereabouts.cpp
    USES protocol
    LINKS SQLite::SQLite3 PostgreSQL::PostgreSQL)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sql/*.sql)
qt_add_resources(tiffin_store migrations BASE ${PROJECT_SOURCE_DIR}/resources FILES ${migrations} PREFIX /)
