tiffin_library(orders
    SOURCES assignment.cpp customer_history.cpp past_orders.cpp placing.cpp proofs.cpp quoting.cpp receipt.cpp
        records.cpp reviews.cpp status.cpp tracking.cpp
        search.cpp
    USES catalog hours)
