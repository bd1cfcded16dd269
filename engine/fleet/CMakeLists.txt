tiffin_library(fleet SOURCES couriers.cpp history.cpp offers.cpp routes.cpp shifts.cpp voice.cpp trackers.cpp USES catalog)
