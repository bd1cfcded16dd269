tiffin_library(printing
    SOURCES following.cpp jobs.cpp printers.cpp receipt_slips.cpp slip_words.cpp ticket_slip.cpp
    USES accounts catalog
    LINKS Qt6::Network)
