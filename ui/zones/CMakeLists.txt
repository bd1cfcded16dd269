tiffin_library(ui_zones WIDGETS MOC
    SOURCES condition_dialog.cpp conditions_bar.cpp end_field.cpp layer_legend.cpp layer_pictures.cpp map_layers.cpp
        map_tool.cpp outline_tool.cpp picture.cpp picture_sheet.cpp road_closer.cpp side_panel.cpp zone_editor.cpp
        zone_files.cpp zone_pane.cpp zone_tools.cpp zone_words.cpp
    USES geojson ui_dispatch ui_manage ui_ordering)
