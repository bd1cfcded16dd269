#pragma once

#include "formats/tables/writing.h"
#include "protocol/catalog.h"
#include "protocol/pay.h"

/// Settlements and their entries as tables. Times are in the city's zone.
namespace tiffin::formats {

/// A row for each settlement, oldest first. In each, earned − cash_held = net.
Report settlementReport(std::vector<Settlement> settlements, const City& city);

/// With no rows yet.
Report ledgerReport();
/// Adds a row for each of the settlement's entries, oldest first. Their net column adds up to its net.
void addEntries(Report& ledger, const Settlement& settlement, std::vector<LedgerEntry> entries,
                const City& city);

} // namespace tiffin::formats
