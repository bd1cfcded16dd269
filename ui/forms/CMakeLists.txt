tiffin_library(ui_forms WIDGETS MOC
    SOURCES
        form.cpp
        form_dialog.cpp
        hours_field.cpp
        job.cpp
        money_field.cpp
        record_model.cpp
        record_table.cpp
    USES hours ui_map ui_widgets)
