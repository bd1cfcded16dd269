tiffin_library(service MOC
    SOURCES check.cpp chronicle.cpp direct_client.cpp door.cpp embedded_client.cpp engine.cpp estimator.cpp fleet_watch.cpp foresight.cpp
        integration.cpp kitchen_watch.cpp lessons.cpp live_city.cpp live_queries.cpp pacing.cpp planning.cpp public_log.cpp
        quotes.cpp snapshots.cpp street_maps.cpp
        check_fleet.cpp profiles.cpp
        alerts/alert_watch.cpp alerts/attention.cpp alerts/causes.cpp alerts/marks.cpp alerts/reassigning.cpp
        alerts/remedies.cpp alerts/ride_watch.cpp
        intervention_previews.cpp load_takers.cpp
        report_recorder.cpp slow_queries.cpp features.cpp map_layers.cpp street_conditions.cpp
        engine_leading.cpp lease.cpp shared_plan.cpp
        past_day.cpp past_orders.cpp
        alerts/check_in_watch.cpp board_keeper.cpp night_watch.cpp
    USES shards client dispatch history imports packed_map tracking workflows)
