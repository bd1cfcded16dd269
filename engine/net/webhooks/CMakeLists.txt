tiffin_library(webhooks
    SOURCES attempt.cpp sender.cpp
    USES accounts client
    LINKS Qt6::Network)
