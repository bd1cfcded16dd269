#pragma once

#include "app/command.h"
#include "protocol/reports.h"
#include "workspaces/back_office.h"

/// The part of `tiffin export` that writes reports.
namespace tiffin::app {

void declareReportExport(Arguments& arguments);
/// The report that a KIND such as "delivery-report" names. For any other KIND, reports' flags are refused.
std::optional<ReportKind> chosenReport(const Arguments& arguments);
/// Gives the number of rows.
Result<std::size_t> exportReport(workspaces::BackOffice& office, const Arguments& arguments, ReportKind kind,
                                 std::optional<RestaurantId> restaurant);

} // namespace tiffin::app
