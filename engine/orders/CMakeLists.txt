tiffin_library(orders
    SOURCES assignment.cpp placing.cpp proofs.cpp receipt.cpp records.cpp reviews.cpp status.cpp tracking.cpp
    USES catalog hours)
