tiffin_library(catalog
    SOURCES cities.cpp customers.cpp menus.cpp phones.cpp restaurants.cpp stations.cpp
        search_terms.cpp
    USES hours store
    LINKS ICU::uc ${PHONENUMBER_LIBRARY} ${PROTOBUF_LIBRARY})
