#pragma once

#include "core/progress.h"
#include "protocol/catalog.h"
#include "ui/insights/chart.h"

#include <QPicture>

namespace tiffin::ui {

/// All that a report's PDF shows.
struct ReportPaper {
    QString title;
    /// Its period and filters.
    QString caption;
    QString city;
    QString madeAt;
    std::vector<Headline> headlines;
    std::vector<QPicture> charts;
    std::vector<FigureTable> tables;
    QStringList notes;
};

/// For the window's thread, on which alone charts can be drawn.
ReportPaper paperOf(const CityReport& report, std::vector<Headline> headlines, const QString& caption,
                    const City& city, Time now);
/// Writes a whole file or none, on any thread.
Result<> writePdf(const QString& path, const ReportPaper& paper, const Progress& progress = {});

} // namespace tiffin::ui
