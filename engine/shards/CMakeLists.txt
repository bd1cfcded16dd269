tiffin_library(shards
    SOURCES city_details.cpp city_lock.cpp customer_history.cpp directory.cpp halts.cpp ownership.cpp routing.cpp
    USES catalog store)
