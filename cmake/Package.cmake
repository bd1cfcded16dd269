set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tiffin)
set(CPACK_PACKAGE_CONTACT "The Tiffin project <tiffin@localhost>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dispatch console and engine for food delivery")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Dispatchers watch couriers on a live map, see why each batch was made, and
override it. Restaurants run their queue, kitchen screens, tables and bills.
It runs as an offline demo, on one computer for a small fleet, and as a server
on PostgreSQL and Redis for many cities.")

# Linked libraries are found by dpkg-shlibdeps. These are loaded while it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded fonts-dejavu-core fonts-inter fonts-noto-ui-core hicolor-icon-theme "libssl3t64 | libssl3" qt6-qpa-plugins
    qt6-translations-l10n tzdata)
if(TARGET Qt6::Location)
    list(APPEND loaded qml6-module-qtlocation qml6-module-qtpositioning qml6-module-qtqml-workerscript
        qml6-module-qtquick qt6-location-plugins qt6-svg-plugins)
endif()
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-core, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, postgresql, postgresql-postgis, redis-server")

include(CPack)
