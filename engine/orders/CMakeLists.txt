tiffin_library(orders
    SOURCES assignment.cpp placing.cpp proofs.cpp receipt.cpp records.cpp reviews.cpp status.cpp tracking.cpp
        customer_history.cpp quoting.cpp
    USES catalog hours)
