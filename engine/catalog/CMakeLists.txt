tiffin_library(catalog
    SOURCES categories.cpp cities.cpp customers.cpp menu_days.cpp menus.cpp nearby.cpp phones.cpp refunds.cpp restaurants.cpp
        search_terms.cpp stations.cpp taxes.cpp
        conditions.cpp delivery_terms.cpp zones.cpp
    USES currencies geo hours store
    LINKS ${PHONENUMBER_LIBRARY} ${PROTOBUF_LIBRARY})
