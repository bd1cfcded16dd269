tiffin_library(accounts
    SOURCES accounts.cpp deliveries.cpp pairing.cpp secrets.cpp sharing.cpp webhook_target.cpp webhooks.cpp
    USES store
    LINKS Qt6::Network)
