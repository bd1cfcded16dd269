tiffin_library(remote MOC
    SOURCES event_reader.cpp line.cpp message_calls.cpp outbox.cpp remote_client.cpp sign_in.cpp
    USES client live_wire packed_map
    LINKS Qt6::Network)
