tiffin_library(ui_dispatch WIDGETS MOC
    SOURCES action_bar.cpp actions.cpp call_bar.cpp chooser.cpp choosers.cpp commands.cpp courier_choosers.cpp
        courier_dialogs.cpp courier_page.cpp courier_pane.cpp decision_pane.cpp desk.cpp dispatch_keys.cpp
        dispatch_view.cpp dossiers.cpp effect.cpp errands.cpp grounds_row.cpp history_page.cpp inspector.cpp
        message_writer.cpp mode_switch.cpp order_editors.cpp order_page.cpp order_pane.cpp override_panel.cpp
        page.cpp phrases.cpp plain_proposers.cpp proposer.cpp reasons_page.cpp sieves.cpp suggestion_pane.cpp
        timeline.cpp parts/choice_list.cpp parts/deck.cpp parts/filter_bar.cpp parts/pane.cpp parts/row_list.cpp
        parts/sheet.cpp parts/sheet_row.cpp parts/strip.cpp parts/tool_strip.cpp
    USES hours ui_forms ui_map ui_ordering ui_tracking ui_widgets)
