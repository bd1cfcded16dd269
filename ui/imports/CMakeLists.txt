tiffin_library(ui_imports WIDGETS MOC
    SOURCES export_dialog.cpp import_dialog.cpp import_steps.cpp mapping_panel.cpp preview_panel.cpp
        restaurant_choice.cpp table_files.cpp table_wording.cpp
    USES tables ui_forms)
