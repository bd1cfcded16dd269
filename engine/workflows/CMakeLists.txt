tiffin_library(workflows
    SOURCES billing.cpp catalog.cpp cooking.cpp cooking_orders.cpp cooking_visits.cpp counter.cpp couriers.cpp
        couriers_supply.cpp directory.cpp dispatching.cpp doorstep.cpp failed_deliveries.cpp guests.cpp
        interventions.cpp order_edits.cpp ordering.cpp rearrangement.cpp relief.cpp rounds.cpp slips.cpp timers.cpp
        visits.cpp
        nightly_check.cpp
    USES accounts dining fleet geo kitchen orders printing rewards reports)
