tiffin_library(ui_map WIDGETS MOC
    SOURCES atlas.cpp base_layer.h box_index.cpp camera.cpp captions.cpp cartography.cpp city_extent.cpp controls.cpp
        crowds.cpp focus.cpp gestures.cpp glide.cpp grid_layer.cpp hover_card.cpp legend.cpp map_view.cpp markers.cpp
        name_layout.cpp navigator.cpp overlay.cpp pin_map.cpp polyline.cpp route_painter.cpp scene.cpp sprites.cpp
        street_layer.cpp symbols.cpp tile_painter.cpp traces.cpp
    USES client geo ui_widgets)
