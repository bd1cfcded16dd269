tiffin_library(ui_widgets WIDGETS MOC
    SOURCES chime.cpp chip.cpp dialog.cpp empty_list.cpp empty_state.cpp focus_ring.cpp icons.cpp label.cpp language_choice.cpp latin_keys.cpp mirroring_style.cpp
        order_drag.cpp painting.cpp past_lock.cpp reason_dialog.cpp refresher.cpp
        selection.cpp spoken.cpp spoken_fields.cpp style_sheet.cpp tab_order.cpp theme.cpp toast.cpp transcript.cpp wording.cpp
    USES client
    LINKS Qt6::Multimedia Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tiffin_ui_widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
