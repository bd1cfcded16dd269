tiffin_library(ui_fleet WIDGETS MOC
    SOURCES cells.cpp courier_forms.cpp fleet_page.cpp fleet_view.cpp pay_forms.cpp pay_pages.cpp pool_page.cpp
        roster_pages.cpp shift_pages.cpp statement.cpp
    USES ui_dispatch ui_manage)
