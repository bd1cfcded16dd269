#pragma once

#include "protocol/tracking.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A collection that Asha Rao has taken home, which is the shortest way to a delivered order.
inline OrderId addCollectedOrder(Town& town)
{
    auto draft = town.draftOrder();
    draft.kind = OrderKind::Collection;
    draft.dropoff.reset();
    return town.must(town.staff(), MoveOrder{town.addReadyOrder(draft), Status::Ready, Status::Delivered}).id;
}

inline Result<Done> review(Town& town, OrderId order, int rating, const QString& comment = {})
{
    return town.send(Actor::customer(town.order(order).customerId), ReviewOrder{order, rating, comment});
}

} // namespace tiffin::test
