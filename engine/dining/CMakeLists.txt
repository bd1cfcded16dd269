tiffin_library(dining SOURCES bookings.cpp floor.cpp floor_plan.cpp items.cpp visits.cpp USES catalog)
