tiffin_library(ui_insights WIDGETS MOC
    SOURCES chart.cpp chart_card.cpp chart_drawing.cpp chart_plot.cpp chart_scale.cpp chart_scene.cpp exhibits.cpp
        figure_list.cpp filter_strip.cpp headline_row.cpp insights_view.cpp name_filter.cpp order_sheet.cpp
        orders_behind.cpp period.cpp reading.cpp report_board.cpp report_choice.cpp report_page.cpp
        report_page_export.cpp report_pdf.cpp report_source.cpp
    USES tables ui_dispatch ui_manage
    LINKS Qt6::Charts)
