tiffin_library(shards
    SOURCES city_copy.cpp city_lock.cpp city_tables.cpp customer_history.cpp directory.cpp halts.cpp routing.cpp
    USES catalog store)
