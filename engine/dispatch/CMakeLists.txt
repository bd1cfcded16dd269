tiffin_library(dispatch
    SOURCES assignment.cpp candidates.cpp cells.cpp cost.cpp departures.cpp draft.cpp matching.cpp nearest.cpp
        neighbours.cpp overrides.cpp planner.cpp prices.cpp problem.cpp reasons.cpp reorder.cpp router.cpp
        rules.cpp search.cpp stops.cpp timing.cpp warnings.cpp
        moves/join_batch.cpp moves/relocate_order.cpp moves/relocate_trip.cpp
    USES geo protocol
    LINKS ${LEMON_LIBRARY} Threads::Threads)
