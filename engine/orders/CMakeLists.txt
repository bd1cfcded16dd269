tiffin_library(orders
    SOURCES adjustments.cpp assignment.cpp customer_history.cpp placing.cpp proofs.cpp quoting.cpp
        receipt.cpp records.cpp reviews.cpp search.cpp status.cpp takings.cpp tracking.cpp
        editing.cpp interventions.cpp
    USES catalog hours)
