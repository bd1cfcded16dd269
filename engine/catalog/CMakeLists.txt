tiffin_library(catalog
    SOURCES cities.cpp customers.cpp menus.cpp phones.cpp restaurants.cpp
    USES store
    LINKS ${PHONENUMBER_LIBRARY} ${PROTOBUF_LIBRARY})
