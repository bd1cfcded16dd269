#pragma once

#include "protocol/zones.h"
#include "store/transaction.h"

namespace tiffin::catalog {

Result<Condition> setCondition(store::Transaction& tx, const SetCondition& command);
Result<Done> extendCondition(store::Transaction& tx, const ExtendCondition& command);
Result<Done> liftCondition(store::Transaction& tx, const LiftCondition& command);

/// Of a condition or a pause.
Result<> checkEnd(store::Transaction& tx, Time until);
/// What a condition's timer does.
void expireCondition(store::Transaction& tx, ConditionId id);
void endConditionsOf(store::Transaction& tx, ZoneId zone);
/// The last step of an order's escalation: quotes get longer for a while in its restaurant's zone, or else in
/// its drop-off's, or everywhere in a city that has no zones.
void lengthenQuotesFor(store::Transaction& tx, const Order& order);

} // namespace tiffin::catalog
