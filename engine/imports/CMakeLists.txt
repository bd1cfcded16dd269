tiffin_library(imports
    SOURCES couriers.cpp exports.cpp imports.cpp items.cpp menu.cpp numbers.cpp order_row.cpp orders.cpp phones.cpp
        restaurant_names.cpp restaurants.cpp row.cpp times.cpp
    USES hours workflows
    LINKS ICU::i18n ICU::uc ${PHONENUMBER_LIBRARY} ${PROTOBUF_LIBRARY})
