tiffin_library(protocol
    SOURCES catalog.cpp directory.cpp dispatch.cpp fleet.cpp json.cpp kitchen.cpp orders.cpp street_map.cpp timers.cpp
        past_orders.cpp tracking.cpp validation.cpp
        voice.cpp
        integration.cpp public_events.cpp
        access.cpp credentials.cpp sharing.cpp webhooks.cpp
        tables.cpp
        order_taking.cpp
    USES core
    LINKS ${SODIUM_LIBRARY})
