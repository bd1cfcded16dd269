#pragma once

#include "protocol/dispatch.h"
#include "store/transaction.h"

/// Which courier had each order, and why.
namespace tiffin::fleet {

/// Starts the spell that the order's present assignment begins. The schema allows one live spell an order.
void startSpell(store::Transaction& tx, const Order& order, std::optional<DecisionId> decision);
/// Brings the live spell's bonus up to the order's.
void promiseBonus(store::Transaction& tx, const Order& order);
/// The sum over the orders' live spells.
Money promisedBonus(store::Transaction& tx, std::span<const OrderId> orders);
void acceptSpell(store::Transaction& tx, OrderId order);
void endSpell(store::Transaction& tx, OrderId order, AssignmentEnd outcome);
/// The spells of live orders that ended in a declined or lapsed offer.
std::vector<AssignmentSpell> refusedOffers(store::Transaction& tx);

/// `stops` is the courier's route once the trip is in it.
DecisionId recordDecision(store::Transaction& tx, const AssignTrip& trip, std::span<const Stop> stops);

Result<std::vector<Decision>> listDecisions(store::Transaction& tx, const ListDecisions& query);
Result<DispatchHistory> getHistory(store::Transaction& tx, const GetDispatchHistory& query);

} // namespace tiffin::fleet
