#include "orders/proofs.h"
#include "orders/reviews.h"
#include "orders/search.h"
#include "orders/status.h"
#include "orders/tracking.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct DoorstepText {
    Q_DECLARE_TR_FUNCTIONS(Doorstep)
};

Result<DeliveryOutcome> proveDelivery(store::Transaction& tx, const ProveDelivery& command)
{
    const auto order = orders::lock(tx, command.orderId);
    TIFFIN_TRY(order);
    if (order->status != Status::PickedUp)
        return orders::notAt(tx, *order, Status::PickedUp);
    if (tx.actsForAnother(Role::Courier, *order->courierId))
        return Error{ErrorCode::Forbidden, DoorstepText::tr("This order is not on your route.")};

    auto outcome = orders::takeProof(tx, command);
    if (outcome && outcome->delivered)
        TIFFIN_TRY(moveOrder(tx, {order->id, Status::PickedUp, Status::Delivered}));
    return outcome;
}

Result<TrackingKey> getTrackingKey(store::Transaction& tx, const GetTrackingKey&)
{
    return orders::trackingKey(tx);
}

} // namespace

void addDoorstepHandlers(store::Handlers& handlers)
{
    handlers.add(getTrackingKey);
    handlers.add(orders::getTrackingToken);
    handlers.add(orders::getTrackedOrder);
    handlers.add(orders::getPackingList);
    handlers.add(proveDelivery);
    handlers.add(orders::getProof);
    handlers.add(orders::search);
    handlers.add(orders::reviewOrder);
    handlers.add(orders::editReview);
    handlers.add(orders::removeReview);
    handlers.add(orders::listReviews);
    handlers.add(orders::listReviewedOrders);
}

} // namespace tiffin::workflows
