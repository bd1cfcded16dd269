tiffin_library(pages
    SOURCES customer_order.cpp guest_routes.cpp map_cutout.cpp own_position.cpp pages.cpp progress.cpp public_body.cpp
        tracking_routes.cpp watchers.cpp
    USES site)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS
    ${resources}/icons/*.svg ${resources}/web/*.css ${resources}/web/*.html ${resources}/web/*.js)
qt_add_resources(tiffin_pages pages BASE ${resources} FILES ${web_files} PREFIX /pages)
