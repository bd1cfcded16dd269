tiffin_library(dispatch
    SOURCES assignment.cpp candidates.cpp carry_over.cpp cells.cpp cost.cpp coverage.cpp departures.cpp
        districts.cpp draft.cpp genetic.cpp matching.cpp nearest.cpp neighbours.cpp notice.cpp overrides.cpp
        planner.cpp population.cpp prices.cpp problem.cpp reasons.cpp reorder.cpp router.cpp rules.cpp
        search.cpp stops.cpp timing.cpp waiting.cpp warnings.cpp
        moves/exchange_routes.cpp moves/join_batch.cpp moves/relocate_order.cpp moves/relocate_trip.cpp
        moves/ruin_and_recreate.cpp moves/swap_orders.cpp moves/swap_tails.cpp
    USES geo protocol
    LINKS ${LEMON_LIBRARY} Threads::Threads)
