tiffin_library(ui_cities WIDGETS MOC
    SOURCES cities_overview.cpp city_list.cpp city_switcher.cpp
    USES ui_dispatch ui_insights ui_manage)
