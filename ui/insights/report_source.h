#pragma once

#include "protocol/reports.h"

#include <QObject>

namespace tiffin::ui {

class Desk;

/// Asks for a page's report: one of the engine's, or with no kind the overview, which is put together from
/// several. `done` is not called once `context` is gone.
void askForReport(Desk& desk, const Actor& reader, std::optional<ReportKind> kind, const ReportFilter& filter,
                  int mostRows, const QObject* context, std::function<void(Result<CityReport>)> done);

} // namespace tiffin::ui
