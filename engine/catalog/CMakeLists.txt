tiffin_library(catalog
    SOURCES cities.cpp customers.cpp menus.cpp phones.cpp restaurants.cpp
    USES hours store
    LINKS ICU::uc ${PHONENUMBER_LIBRARY} ${PROTOBUF_LIBRARY})
