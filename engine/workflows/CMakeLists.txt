tiffin_library(workflows
    SOURCES catalog.cpp cooking.cpp cooking_orders.cpp cooking_visits.cpp
        couriers.cpp directory.cpp dispatching.cpp doorstep.cpp ordering.cpp
        rearrangement.cpp rounds.cpp timers.cpp visits.cpp
        couriers_supply.cpp
        failed_deliveries.cpp interventions.cpp order_edits.cpp relief.cpp
    USES accounts dining fleet geo kitchen orders)
