tiffin_library(orders SOURCES assignment.cpp placing.cpp receipt.cpp records.cpp status.cpp USES catalog)
