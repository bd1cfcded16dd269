#pragma once

#include "reports/facts.h"

/// Facts, filed by column in blocks of consecutive ids. A report reads only the fields that it needs, a few
/// bytes for each order, so any filter is one pass and percentiles are exact. A column is decimal numbers
/// with commas, in which ids and times count from their block's.
///
/// A command only marks an order as unfiled. Readers work those few out afresh, so no report lags.
namespace tiffin::reports {

inline constexpr std::int64_t idsInBlock = 512;

struct FactSearch {
    Sheet sheet = Sheet::Orders;
    /// Those wanted besides the id and the time.
    std::vector<Field> fields;
    /// Facts from other times may come too.
    Time from;
    Time until;
    std::int64_t idsBelow = std::numeric_limits<std::int64_t>::max();
};

/// Gives the facts a few blocks at a time, the last ones first, until `visit` returns false. Within one call
/// they are by rising id.
void scanFacts(store::Transaction& tx, const FactSearch& search,
               const std::function<bool(std::span<const Fact>)>& visit);

/// Says that the facts of an order, if it has ended, and of the others on its trip have changed.
void markUnfiled(store::Transaction& tx, OrderId order);

/// Whether `fileDue` has anything to do.
bool isFilingDue(store::Transaction& tx);
/// Files a block of orders and a block of pay, if they are due. Any engine may, at any time.
void fileDue(store::Transaction& tx);
void fileBlock(store::Transaction& tx, Sheet sheet, std::int64_t block);

/// The ids whose filed facts are not what their tables say.
std::vector<std::int64_t> findMisfiled(store::Transaction& tx, Sheet sheet);

} // namespace tiffin::reports
