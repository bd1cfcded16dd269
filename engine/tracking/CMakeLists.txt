tiffin_library(tracking
    SOURCES arrivals.cpp courier_habits.cpp kitchen_times.cpp regression.cpp store_habits.cpp
    USES geo)
