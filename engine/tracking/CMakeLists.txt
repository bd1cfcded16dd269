tiffin_library(tracking
    SOURCES arrivals.cpp courier_habits.cpp demand.cpp dish_times.cpp kitchen_times.cpp regression.cpp store_habits.cpp
    USES geo protocol)
