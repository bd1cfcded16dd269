tiffin_library(protocol
    SOURCES access.cpp alerts.cpp billing.cpp catalog.cpp cities.cpp city_details.cpp cooking.cpp counter.cpp credentials.cpp dining.cpp
        directory.cpp dispatch.cpp fleet.cpp guests.cpp integration.cpp interventions.cpp json.cpp kitchen.cpp
        order_taking.cpp orders.cpp pay.cpp printing.cpp public_events.cpp rewind.cpp roster.cpp search.cpp
        sharing.cpp shifts.cpp street_map.cpp tables.cpp timers.cpp tracking.cpp validation.cpp voice.cpp webhooks.cpp
        zones.cpp
        map_layers.cpp local_time.cpp what_if.cpp nearby.cpp servers.cpp reports.cpp
        backups.cpp nightly_check.cpp points.cpp reviews.cpp courier_news.cpp
    USES core
    LINKS ${SODIUM_LIBRARY})
