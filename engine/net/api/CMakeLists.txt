# What every feature's routes are written against.
tiffin_library(site MOC
    SOURCES arguments.cpp call.cpp message_routes.cpp metrics.cpp replies.cpp router.cpp site.cpp
    USES access client http)

tiffin_library(api
    SOURCES assembly.cpp directory_routes.cpp event_routes.cpp openapi.cpp order_routes.cpp position_desk.cpp
        public_order.cpp restaurant_finder.cpp schemas.cpp settings_routes.cpp status_routes.cpp tracker_report.cpp
        ../access/access_routes.cpp ../access/guesses.cpp ../access/password_worker.cpp ../access/reception.cpp
        ../pages/shop_window.cpp ../pages/storefront_routes.cpp
    USES accounts geo hours live pages site)
