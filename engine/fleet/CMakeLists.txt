tiffin_library(fleet
    SOURCES couriers.cpp history.cpp offers.cpp routes.cpp shifts.cpp trackers.cpp voice.cpp
    USES catalog)
