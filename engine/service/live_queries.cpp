#include "service/live_queries.h"

#include "dispatch/overrides.h"
#include "orders/status.h"
#include "protocol/interventions.h"
#include "service/profiles.h"
#include "service/quotes.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct LiveQueryText {
    Q_DECLARE_TR_FUNCTIONS(LiveQueries)
};

/// Each order must be live, and unless it is to be cancelled, a delivery that a courier can be given.
Result<> checkOrders(store::Transaction& tx, const LiveView& view, const std::vector<OrderId>& ids,
                     bool cancelling)
{
    if (ids.empty())
        return Error{ErrorCode::Invalid, LiveQueryText::tr("Name at least one order.")};
    for (const auto id : ids) {
        const auto* order = view.orders().find(id);
        if (!order) {
            const auto ended = tx.find<Order>(id);
            return ended ? orders::alreadyMoved(tx, *ended)
                         : Error{ErrorCode::NotFound, LiveQueryText::tr("There is no such order.")};
        }
        if (std::ranges::count(ids, id) > 1)
            return Error{ErrorCode::Invalid,
                         LiveQueryText::tr("Order %1 is named twice.").arg(order->number)};
        if (cancelling)
            continue;
        if (!order->isDelivery()) {
            return Error{
                ErrorCode::Invalid,
                LiveQueryText::tr("Order %1 is a collection, so it needs no courier.").arg(order->number)};
        }
        if (!awaitsPickup(order->status))
            return orders::alreadyMoved(tx, *order);
    }
    return {};
}

Result<OverridePreview> previewOverride(store::Transaction& tx, const Knowledge& known,
                                        const Estimator& estimator, PreviewOverride wanted)
{
    const auto& view = known.city.view();
    const bool reordering = wanted.kind == OverrideKind::Reorder;
    if (!reordering || !wanted.orderIds.empty())
        TIFFIN_TRY(checkOrders(tx, view, wanted.orderIds, wanted.kind == OverrideKind::Cancel));
    if (wanted.courierId && !view.couriers().contains(*wanted.courierId))
        return Error{ErrorCode::NotFound, LiveQueryText::tr("There is no such courier.")};

    // Cancelling an order that the planner never had changes no route.
    std::erase_if(wanted.orderIds, [&](OrderId id) {
        const auto& order = view.orders().at(id);
        return !order.isDelivery() || order.status == Status::Placed;
    });
    if (wanted.orderIds.empty() && !reordering)
        return OverridePreview{};

    std::optional<NamedCourier> named;
    if (wanted.courierId && !wanted.orderIds.empty())
        named = {*wanted.courierId,
                 known.city.placeOf(view.orders().at(wanted.orderIds.front()).restaurantId)};
    auto preview = dispatch::preview(takeSnapshot(known, tx.now(), named), tx.settings().dispatch, wanted);
    if (preview)
        estimator.foresee(*preview, wanted.orderIds, tx.now());
    return preview;
}

Result<RankCouriers::Reply> rankFor(store::Transaction& tx, const Knowledge& known,
                                    const std::vector<OrderId>& orders, OverrideKind kind)
{
    TIFFIN_TRY(checkOrders(tx, known.city.view(), orders, false));
    return dispatch::rankCouriers(takeSnapshot(known, tx.now()), tx.settings().dispatch, orders, kind);
}

Result<TracePath::Reply> tracePath(const geo::TravelTimes& travel, const TracePath& query)
{
    const auto& projection = travel.projection();
    TracePath::Reply legs;
    for (std::size_t index = 1; index < query.points.size(); ++index) {
        const auto path = travel.route(projection.toPlane(query.points[index - 1]),
                                       projection.toPlane(query.points[index]), query.vehicle);
        auto& leg = legs.emplace_back();
        leg.reserve(path.points.size());
        for (const auto point : path.points)
            leg.push_back(projection.toGlobe(point));
    }
    return legs;
}

} // namespace

void addLiveQueries(store::Handlers& handlers, const Knowledge& known, const Estimator& estimator)
{
    handlers.add<PreviewOverride>([known, &estimator](store::Transaction& tx, const PreviewOverride& query) {
        return previewOverride(tx, known, estimator, query);
    });
    handlers.add<RankCouriers>([known](store::Transaction& tx, const RankCouriers& query) {
        return rankFor(tx, known, query.orderIds, OverrideKind::Assign);
    });
    handlers.add<RankRegrouping>([known](store::Transaction& tx, const RankRegrouping& query) {
        return rankFor(tx, known, query.orderIds, query.split ? OverrideKind::Split : OverrideKind::Batch);
    });
    handlers.add<QuoteOrder>(
        [known](store::Transaction& tx, const QuoteOrder& query) { return quoteOrder(tx, known, query); });
    handlers.add<GetProfiles>([known](store::Transaction& tx, const GetProfiles&) -> Result<FleetProfiles> {
        return profilesOf(known, tx.now());
    });
    handlers.add<TracePath>([known](store::Transaction&, const TracePath& query) {
        return tracePath(known.city.travel(), query);
    });
}

} // namespace tiffin::service
