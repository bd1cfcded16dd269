tiffin_library(orders
    SOURCES assignment.cpp placing.cpp proofs.cpp receipt.cpp records.cpp reviews.cpp status.cpp tracking.cpp
        past_orders.cpp
        customer_history.cpp quoting.cpp
    USES catalog hours)
