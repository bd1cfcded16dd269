#include "service/shared_plan.h"

#include "geo/hexagons.h"
#include "protocol/json.h"
#include "protocol/map_layers.h"
#include "store/session.h"

namespace tiffin::service {
namespace {

struct SavedOutlook {
    OrderId order;
    CourierId courier;
    Time pickup;
    Time arrival;
    TIFFIN_FIELDS(order, courier, pickup, arrival)
};

struct SavedLater {
    CourierId courier;
    std::vector<std::vector<OrderId>> trips;
    TIFFIN_FIELDS(courier, trips)
};

struct SavedNotice {
    RestaurantId id;
    double orders = 0;
    double minutes = 0;
    TIFFIN_FIELDS(id, orders, minutes)
};

struct SavedPlan {
    std::vector<AssignTrip> proposals;
    std::vector<SavedOutlook> outlooks;
    std::vector<SavedLater> later;
    std::vector<SavedNotice> notice;
    OrderId lastCounted;
    std::vector<PlannerCell> cells;
    TIFFIN_FIELDS(proposals, outlooks, later, notice, lastCounted, cells)
};

dispatch::Plan planOf(SavedPlan saved, const geo::Projection& projection)
{
    dispatch::Plan plan{.trips = std::move(saved.proposals)};
    for (const auto& [order, courier, pickup, arrival] : saved.outlooks)
        plan.outlooks.push_back({order, courier, pickup, arrival});
    for (auto& [courier, trips] : saved.later)
        plan.later.push_back({courier, std::move(trips)});
    for (const auto& [id, orders, minutes] : saved.notice)
        plan.notice.restaurants.push_back({id, static_cast<float>(orders), static_cast<float>(minutes)});
    plan.notice.lastCounted = saved.lastCounted;
    for (const auto& [outline, couriers, orders] : saved.cells)
        plan.cells.push_back({projection.lineToPlane(outline), couriers, orders});
    return plan;
}

} // namespace

void savePlan(store::Transaction& tx, const dispatch::Plan& plan, std::vector<AssignTrip> proposals,
              const geo::Projection& projection)
{
    SavedPlan saved{.proposals = std::move(proposals), .lastCounted = plan.notice.lastCounted};
    for (const auto& [order, courier, pickup, arrival] : plan.outlooks)
        saved.outlooks.push_back({order, courier, pickup, arrival});
    for (const auto& [courier, trips] : plan.later)
        saved.later.push_back({courier, trips});
    for (const auto& [id, orders, minutes] : plan.notice.restaurants)
        saved.notice.push_back({id, orders, minutes});
    for (const auto& [members, couriers, orders] : plan.cells)
        saved.cells.push_back({projection.lineToGlobe(geo::hullOf(members)), couriers, orders});
    tx.post("INSERT INTO city_plans (city_id, made_at, content) VALUES (:city, ?, ?) "
            "ON CONFLICT (city_id) DO UPDATE SET made_at = excluded.made_at, content = excluded.content",
            tx.now(), json::encode(saved));
    tx.connection().session()->announce(tx.city().id, store::News::Plan);
}

std::optional<dispatch::Plan> loadPlan(store::Transaction& tx, Time& madeAt,
                                       const geo::Projection& projection)
{
    std::optional<dispatch::Plan> plan;
    tx.forEach(
        "SELECT made_at, content FROM city_plans WHERE city_id = :city AND made_at <> ?",
        [&](const store::Cursor& row) {
            madeAt = store::fromColumn<Time>(row, 0);
            // One that another release wrote may be unreadable, and the next tick makes up for it.
            if (auto saved =
                    json::decode<SavedPlan>(store::fromColumn<QByteArray>(row, 1), tx.city().currency))
                plan = planOf(std::move(*saved), projection);
        },
        madeAt);
    return plan;
}

} // namespace tiffin::service
