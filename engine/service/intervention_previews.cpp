#include "service/intervention_previews.h"

#include "catalog/delivery_terms.h"
#include "dispatch/overrides.h"
#include "orders/editing.h"
#include "orders/placing.h"
#include "orders/status.h"
#include "protocol/resending.h"
#include "service/load_takers.h"
#include "workflows/interventions.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct InterventionPreviewText {
    Q_DECLARE_TR_FUNCTIONS(InterventionPreviews)
};

/// Answers from an engine's memory, which may be a moment behind its tables.
class InterventionPreviews {
public:
    InterventionPreviews(const Knowledge& known, const Estimator& estimator)
        : m_known(known), m_view(known.city.view()), m_estimator(estimator)
    {
    }

    Result<OverridePreview> operator()(store::Transaction& tx, const PreviewEdit& query) const
    {
        const auto* order = m_view.orders().find(query.orderId);
        if (!order)
            return gone(tx, query.orderId);
        Supposition supposed{.order = *order};
        OverridePreview preview;
        if (query.dropoff) {
            TIFFIN_TRY(orders::checkDropoff(tx, *order, *query.dropoff));
            supposed.door = m_known.city.travel().locate(*query.dropoff);
            warnOfDoor(tx, *order, *query.dropoff, preview.warnings);
        }
        const bool retimed = (query.due || query.asSoonAsPossible) && query.due != order->dueAt;
        if (retimed)
            TIFFIN_TRY(supposeTime(tx, query.due, supposed));
        const bool leaves =
            (retimed || query.dropoff) &&
            workflows::leavesCourier(*order, retimed ? supposed.order->startAt : Time(), tx.now());
        if (order->courierId)
            supposed.route =
                routeWithout(*order->courierId, leaves ? std::vector{order->id} : std::vector<OrderId>());
        if (leaves)
            preview.unassign = {{{order->id, order->version}}};

        auto arrivals = m_estimator.foresee(supposed, tx.now());
        const auto arrival = arrivals.extract(order->id).mapped();
        const auto before = m_estimator.arrivalOf(order->id);
        preview.arrivals.push_back({order->id, before, before ? std::optional(arrival) : std::nullopt});
        addChanges(arrivals, preview);
        if (retimed)
            warnOfTime(*order, *supposed.order, arrival, tx.now(), preview.warnings);
        return preview;
    }

    Result<OverridePreview> operator()(store::Transaction& tx, const PreviewRelief& query) const
    {
        TIFFIN_TRY(checkKnown(query.courierId));
        OverridePreview preview;
        const auto waiting = addReplanned(tx, query.courierId, preview);
        const auto left = routeWithout(query.courierId, waiting);
        addChanges(m_estimator.foresee({.route = left}, tx.now()), preview);
        if (const auto carried = static_cast<int>(left.stops.size()); carried > 0) {
            preview.warnings.push_back(
                {WarningKind::StillCarrying,
                 InterventionPreviewText::tr(
                     "The %n order(s) in the bag must still be delivered, or handed over.", nullptr,
                     carried)});
        }
        return preview;
    }

    Result<HandOverPreview> operator()(store::Transaction& tx, const PreviewHandOver& query) const
    {
        TIFFIN_TRY(checkLoad(tx, query.courierId));
        if (query.takerId)
            TIFFIN_TRY(checkKnown(*query.takerId));
        auto preview = LoadTakers(m_known, m_estimator, query.courierId, tx.now()).preview(query.takerId);
        if (preview)
            addReplanned(tx, query.courierId, preview->effect);
        return preview;
    }

    Result<RankTakers::Reply> operator()(store::Transaction& tx, const RankTakers& query) const
    {
        TIFFIN_TRY(checkLoad(tx, query.courierId));
        return LoadTakers(m_known, m_estimator, query.courierId, tx.now()).ranking();
    }

    Result<OverridePreview> operator()(store::Transaction& tx, const PreviewReturn& query) const
    {
        std::map<CourierId, std::set<RestaurantId>> returns;
        for (const auto id : query.orderIds) {
            const auto order = tx.find<Order>(id);
            if (!order)
                return gone(tx, id);
            TIFFIN_TRY(workflows::checkReturnable(tx, *order));
            TIFFIN_TRY(checkKnown(*order->courierId));
            returns[*order->courierId].insert(order->restaurantId);
        }
        OverridePreview preview;
        for (const auto& [courier, restaurants] : returns) {
            Supposition supposed{.route = routeWithout(courier, query.orderIds)};
            for (const auto id : restaurants)
                supposed.detours.push_back({.kind = SideTripKind::Return, .place = m_known.city.placeOf(id)});
            addChanges(m_estimator.foresee(supposed, tx.now()), preview);
        }
        return preview;
    }

    Result<OverridePreview> operator()(store::Transaction& tx, const PreviewResend& query) const
    {
        const auto order = tx.find<Order>(query.orderId);
        if (!order)
            return gone(tx, query.orderId);
        TIFFIN_TRY(orders::checkOpen(tx, tx.get<Restaurant>(order->restaurantId), tx.now()));
        if (query.dropoff)
            TIFFIN_TRY(orders::checkDropoff(tx, *order, *query.dropoff));
        OverridePreview preview;
        if (const auto door = query.dropoff ? query.dropoff : tx.get<OrderDetails>(order->id).dropoff)
            warnOfDoor(tx, *order, *door, preview.warnings);
        return preview;
    }

private:
    static Error gone(store::Transaction& tx, OrderId id)
    {
        const auto ended = tx.find<Order>(id);
        return ended ? orders::alreadyMoved(tx, *ended)
                     : Error{ErrorCode::NotFound, InterventionPreviewText::tr("There is no such order.")};
    }

    Result<> checkKnown(CourierId courier) const
    {
        if (!m_view.couriers().contains(courier))
            return Error{ErrorCode::NotFound, InterventionPreviewText::tr("There is no such courier.")};
        return {};
    }

    Result<> checkLoad(store::Transaction& tx, CourierId courier) const
    {
        TIFFIN_TRY(checkKnown(courier));
        TIFFIN_TRY(workflows::loadOf(tx, m_view.routes().at(courier)));
        return {};
    }

    Route routeWithout(CourierId courier, const std::vector<OrderId>& orders) const
    {
        auto route = m_view.routes().at(courier);
        std::erase_if(route.stops,
                      [&](const Stop& stop) { return std::ranges::count(orders, stop.orderId) > 0; });
        return route;
    }

    void addChanges(const std::map<OrderId, Time>& arrivals, OverridePreview& preview) const
    {
        for (const auto& [order, arrival] : arrivals)
            preview.arrivals.push_back({order, m_estimator.arrivalOf(order), arrival});
    }

    /// Gives each order that the courier has not collected the arrival of its best other courier.
    std::vector<OrderId> addReplanned(store::Transaction& tx, CourierId courier,
                                      OverridePreview& preview) const
    {
        std::vector<OrderId> waiting;
        std::optional<dispatch::Snapshot> snapshot;
        for (const auto& stop : m_view.routes().at(courier).stops) {
            if (stop.kind != StopKind::Pickup)
                continue;
            if (!snapshot)
                snapshot = takeSnapshot(m_known, tx.now());
            const auto others = dispatch::rankCouriers(*snapshot, tx.settings().dispatch, {stop.orderId});
            preview.arrivals.push_back(
                {stop.orderId, m_estimator.arrivalOf(stop.orderId),
                 others.empty() ? std::nullopt : std::optional(others.front().arrivalAt)});
            waiting.push_back(stop.orderId);
        }
        return waiting;
    }

    Result<> supposeTime(store::Transaction& tx, std::optional<Time> due, Supposition& supposed) const
    {
        auto& order = *supposed.order;
        const auto schedule = orders::reschedule(tx, order, due);
        TIFFIN_TRY(schedule);
        if (order.status <= Status::Accepted && schedule->startAt != order.startAt)
            supposed.readyAt = schedule->startAt + m_view.restaurants().at(order.restaurantId).prepTime;
        order.dueAt = schedule->dueAt;
        order.startAt = schedule->startAt;
        return {};
    }

    static void warnOfDoor(store::Transaction& tx, const Order& order, GeoPoint door,
                           std::vector<Warning>& warnings)
    {
        const auto terms = catalog::deliveryTerms(tx, tx.get<Restaurant>(order.restaurantId), door,
                                                  std::max(tx.now(), order.startAt));
        if (terms.refusal)
            warnings.push_back({WarningKind::OutOfArea, terms.refusal->message});
    }

    static void warnOfTime(const Order& present, const Order& edited, Time arrival, Time now,
                           std::vector<Warning>& warnings)
    {
        if (edited.dueAt && arrival > *edited.dueAt) {
            warnings.push_back(
                {WarningKind::TooSoon, InterventionPreviewText::tr("It is not expected by that time.")});
        } else if (present.pickedUpAt) {
            warnings.push_back({WarningKind::AlreadyCooking,
                                InterventionPreviewText::tr("It is on its way. The time changes only when it "
                                                            "counts as late.")});
        } else if (present.status > Status::Accepted && edited.startAt > now) {
            warnings.push_back(
                {WarningKind::AlreadyCooking,
                 InterventionPreviewText::tr("The kitchen has started it, so the food will wait "
                                             "at the restaurant.")});
        }
    }

    Knowledge m_known;
    const LiveView& m_view;
    const Estimator& m_estimator;
};

std::optional<GeoPoint> placeOfCourier(const LiveCity& city, CourierId courier)
{
    const auto* route = city.view().routes().find(courier);
    // The time bears only on when they could leave.
    const auto where = route ? city.whereaboutsOf(*route, Time()) : std::nullopt;
    if (!where)
        return std::nullopt;
    return city.travel().projection().toGlobe(where->place.point);
}

} // namespace

void addInterventions(store::Handlers& handlers, const Knowledge& known, const Estimator& estimator,
                      const Planning& planning)
{
    workflows::addInterventionHandlers(handlers, std::bind_front(placeOfCourier, std::cref(known.city)));
    const InterventionPreviews previews(known, estimator);
    handlers.add<PreviewEdit>(previews);
    handlers.add<PreviewRelief>(previews);
    handlers.add<PreviewHandOver>(previews);
    handlers.add<RankTakers>(previews);
    handlers.add<PreviewReturn>(previews);
    handlers.add<PreviewResend>(previews);
    handlers.add<ListProposedTrips>([&planning](store::Transaction&, const ListProposedTrips&) {
        return Result<ListProposedTrips::Reply>(planning.proposals());
    });
}

} // namespace tiffin::service
