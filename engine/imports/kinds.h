#pragma once

#include "imports/row.h"

/// Each reads a table's rows, matches them with what is stored, and writes those that are good.
namespace tiffin::imports {

void importRestaurants(Import& import);
void importMenu(Import& import);
void importCouriers(Import& import);
void importOrders(Import& import);

Result<Paged<ExportedRow>> exportTable(store::Transaction& tx, const ExportTable& query);

/// What an order's address says when the customer collects it.
inline constexpr auto collectionAddress = "Collection";

} // namespace tiffin::imports
