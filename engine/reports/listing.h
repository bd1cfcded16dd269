#pragma once

#include "reports/draft.h"

/// The single orders behind a report.
namespace tiffin::reports {

Result<Paged<ReportedOrder>> listOrders(store::Transaction& tx, const ListReportOrders& query);

/// A row for each override of each of these orders, the last order first.
ReportTable listOverrides(Draft& draft, std::vector<OrderId> orders);

} // namespace tiffin::reports
