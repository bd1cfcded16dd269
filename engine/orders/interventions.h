#pragma once

#include "protocol/interventions.h"
#include "store/transaction.h"

/// What dispatchers have done to orders, and why.
namespace tiffin::orders {

/// Writes it in the name of the actor into the history of each order, once they are as it leaves them.
void recordIntervention(store::Transaction& tx, Intervention intervention, const Grounds& grounds,
                        std::span<const OrderId> orders);
/// The intervention that gave the order its present version, if one did.
std::optional<Intervention> interventionBehind(store::Transaction& tx, const Order& order);
Result<OrderInterventions> getInterventions(store::Transaction& tx, const GetOrderInterventions& query);
/// Blanks what was typed about the customer's orders, and gives the messages that were sent about them.
std::vector<CourierMessageId> eraseInterventionNotes(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::orders
