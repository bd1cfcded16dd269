tiffin_library(scenarios MOC
    SOURCES back_office.cpp city_thread.cpp day_summary.cpp demo.cpp demo_history.cpp scratch_folder.cpp founding.cpp ground.cpp simulated_day.cpp
        workspace.cpp
        city_clients.cpp city_gate.cpp city_roll.cpp city_upkeep.cpp merged_history.cpp moving.cpp shard_watch.cpp
        backing_up.cpp backup_keeper.cpp lost_stretch.cpp rehoming.cpp restore_place.cpp restoring.cpp
        supervisor.cpp
    USES accounts redis service simulation webhooks zone_table)

tiffin_library(serving SOURCES serving.cpp USES api scenarios)
tiffin_library(what_if SOURCES what_if.cpp USES rerun scenarios)
