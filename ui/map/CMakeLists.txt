tiffin_library(ui_map WIDGETS MOC
    SOURCES atlas.cpp base_choice.cpp base_layer.h box_index.cpp camera.cpp captions.cpp cartography.cpp city_extent.cpp controls.cpp
        crowds.cpp drawing.h focus.cpp gestures.cpp glide.cpp grid_layer.cpp hover_card.cpp legend.cpp map_view.cpp
        marker_cursor.cpp markers.cpp
        name_layout.cpp navigator.cpp overlay.cpp pin_map.cpp polyline.cpp route_painter.cpp scene.cpp sprites.cpp
        street_layer.cpp symbols.cpp tile_painter.cpp traces.cpp online/map_servers.cpp
    USES client geo ui_widgets)

if(TARGET Qt6::Location)
    target_sources(tiffin_ui_map PRIVATE online/online_search.cpp online/tile_layer.cpp online/tile_sheet.cpp)
    target_link_libraries(tiffin_ui_map PRIVATE Qt6::Location Qt6::Positioning Qt6::Quick)
    qt_add_resources(tiffin_ui_map tile_map PREFIX /map BASE online FILES online/tile_map.qml)
else()
    target_sources(tiffin_ui_map PRIVATE online/without_location.cpp)
endif()
