#pragma once

#include "protocol/dispatch.h"
#include "store/transaction.h"

/// Keeps what reports need and the other tables forget.
namespace tiffin::reports {

/// Call it with a command's changes, in its transaction.
void followChanges(store::Transaction& tx);
/// Call it once for each refused command, after its work has been undone.
void noteRefusal(store::Transaction& tx, const Request& command, const Error& refusal);

/// What was shown of an order as it was accepted, or as it was picked up. The first word stands.
struct GivenEstimate {
    OrderId orderId;
    std::optional<Time> readyAt;
    std::optional<Time> arrivalAt;
    std::optional<Time> arrivalAtPickup;
};
void keepEstimate(store::Transaction& tx, const GivenEstimate& estimate);

/// The arrivals of all the orders that an override touched or whose route it changed.
struct GivenOverride {
    Time at;
    std::vector<ArrivalChange> arrivals;
};
void keepOverride(store::Transaction& tx, const GivenOverride& given);

} // namespace tiffin::reports
