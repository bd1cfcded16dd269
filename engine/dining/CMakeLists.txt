tiffin_library(dining SOURCES bill_sums.cpp bills.cpp bookings.cpp closing.cpp floor.cpp floor_plan.cpp items.cpp tablets.cpp visits.cpp USES catalog)
