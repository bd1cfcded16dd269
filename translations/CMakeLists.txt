# Whatever links this has the catalogues that core/language.h reads.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(catalogues ${sources} OPTIONS -silent)
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(tiffin_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
target_link_libraries(tiffin_translations PRIVATE Qt6::Core)
qt_add_resources(tiffin_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
