tiffin_library(ui_forms WIDGETS MOC
    SOURCES
        form.cpp
        form_dialog.cpp
        job.cpp
        money_field.cpp
        record_model.cpp
        record_table.cpp
    USES ui_map ui_widgets)
