tiffin_library(fleet
    SOURCES couriers.cpp history.cpp offers.cpp routes.cpp shifts.cpp trackers.cpp voice.cpp
        ledger.cpp rota.cpp trip_pay.cpp messages.cpp side_trips.cpp
    USES catalog)
