tiffin_library(workspaces MOC
    SOURCES back_office.cpp city_thread.cpp founding.cpp ground.cpp supervisor.cpp workspace.cpp
        city_clients.cpp city_gate.cpp city_roll.cpp city_upkeep.cpp merged_history.cpp moving.cpp shard_watch.cpp
        backing_up.cpp backup_keeper.cpp lost_stretch.cpp rehoming.cpp restore_place.cpp restoring.cpp
    USES accounts redis service webhooks zone_table)

tiffin_library(serving SOURCES serving.cpp USES api workspaces)
