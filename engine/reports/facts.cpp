#include "reports/facts.h"

#include "protocol/interventions.h"

namespace tiffin::reports {
namespace {

using Moment = std::optional<std::int64_t>;

/// An ended order with all that its measures need. Times are whole seconds, so that stages add up exactly.
struct Ended {
    std::int64_t id = 0;
    std::int64_t placed = 0;
    std::optional<std::int64_t> zone, restaurant, courier;
    Status status = Status::Delivered;
    OrderKind kind = OrderKind::Meal;
    std::optional<EndReason> reason;
    Moment due, start, accepted, promised, ready, pickedUp, closed;
    bool late = false;
    bool readyInferred = false;
    std::int64_t sales = 0;
    std::int64_t tripSize = 0;
    Moment lastStop;
    bool pooled = false;
    Moment waitingSince, readyEstimate, arrivalEstimate, arrivalEstimateAtPickup;
    TIFFIN_FIELDS(id, placed, zone, restaurant, courier, status, kind, reason, due, start, accepted, promised,
                  ready, pickedUp, closed, late, readyInferred, sales, tripSize, lastStop, pooled,
                  waitingSince, readyEstimate, arrivalEstimate, arrivalEstimateAtPickup)
};

// A trip's live orders are left out, since a fact may rest only on what is marked unfiled when it changes.
constexpr std::string_view selectEnded =
    "SELECT o.id, o.placed_at / 1000, o.zone_id, o.restaurant_id, "
    "COALESCE(o.courier_id, (SELECT MAX(a.courier_id) FROM assignments a WHERE a.city_id = o.city_id "
    "AND a.order_id = o.id AND a.outcome = 'order_ended' AND a.accepted_at IS NOT NULL)), o.status, o.kind, "
    "CASE WHEN o.status <> 'delivered' THEN (SELECT v.reason FROM order_moves v WHERE v.city_id = o.city_id "
    "AND v.order_id = o.id AND v.status = o.status) END, "
    "o.due_at / 1000, o.start_at / 1000, o.accepted_at / 1000, o.promised_ready_at / 1000, o.ready_at / "
    "1000, "
    "o.picked_up_at / 1000, o.closed_at / 1000, CASE WHEN o.closed_at > o.target_at THEN 1 ELSE 0 END, "
    "o.ready_inferred, o.total - r.delivery_fee - r.tip - CASE WHEN o.adjustments = 0 THEN 0 ELSE "
    "(SELECT CAST(COALESCE(SUM(j.amount), 0) AS BIGINT) FROM order_adjustments j WHERE j.city_id = o.city_id "
    "AND j.order_id = o.id AND j.kind = 'refund') END, "
    "(SELECT COUNT(s.closed_at) FROM orders s WHERE s.city_id = o.city_id AND s.trip_id = o.trip_id), "
    "(SELECT MAX(CASE WHEN s.closed_at < o.closed_at THEN s.closed_at WHEN s.closed_at >= o.closed_at "
    "AND s.picked_up_at < o.closed_at THEN s.picked_up_at END) / 1000 FROM orders s "
    "WHERE s.city_id = o.city_id AND s.trip_id = o.trip_id), COALESCE(m.pooled, 0), "
    "CASE WHEN m.waiting_courier = o.courier_id THEN m.waiting_since / 1000 END, m.ready_estimate / 1000, "
    "m.arrival_estimate / 1000, m.arrival_estimate_at_pickup / 1000 FROM orders o "
    "LEFT JOIN receipts r ON r.city_id = o.city_id AND r.order_id = o.id "
    "LEFT JOIN order_marks m ON m.city_id = o.city_id AND m.order_id = o.id ";

std::string idsAmong(Among which, std::string_view id)
{
    return std::string(id) + (which == Among::All
                                  ? " BETWEEN ? AND ? "
                                  : " IN (SELECT order_id FROM unfiled_orders WHERE city_id = :city "
                                    "AND order_id BETWEEN ? AND ?) ");
}

std::int64_t between(Moment from, Moment until)
{
    return from && until ? *until - *from : Fact::none;
}

void measureDelivery(const Ended& order, Fact& fact)
{
    fact[Measure::Late] = order.late;
    if (order.due || !order.accepted || !order.ready || !order.pickedUp)
        return;
    const auto lastStop = std::max(order.lastStop, order.pickedUp);
    fact[Measure::ClickToDoor] = between(order.placed, order.closed);
    fact[Measure::Accepting] = between(order.placed, order.accepted);
    fact[Measure::Preparing] = between(order.accepted, order.ready);
    fact[Measure::AwaitingPickup] = between(order.ready, order.pickedUp);
    fact[Measure::OtherStops] = between(order.pickedUp, lastStop);
    fact[Measure::LastRide] = between(lastStop, order.closed);
    fact[Measure::ArrivalError] = between(order.arrivalEstimate, order.closed);
    fact[Measure::PickupArrivalError] = between(order.arrivalEstimateAtPickup, order.closed);
}

void measureKitchen(const Ended& order, Fact& fact)
{
    fact[Measure::CourierWait] = between(order.waitingSince, order.pickedUp);
    if (!order.ready || order.readyInferred)
        return;
    fact[Measure::Preparation] =
        std::max<std::int64_t>(0, between(std::max(order.accepted, order.start), order.ready));
    if (!order.due) {
        fact[Measure::ReadyError] = between(order.readyEstimate, order.ready);
        fact[Measure::PromiseError] = between(order.promised, order.ready);
    }
}

Fact factOf(const Ended& order)
{
    Fact fact;
    fact[Tag::Id] = order.id;
    fact[Tag::At] = order.placed;
    fact[Tag::Zone] = order.zone.value_or(Fact::none);
    fact[Tag::Restaurant] = order.restaurant.value_or(Fact::none);
    fact[Tag::Courier] = order.courier.value_or(Fact::none);
    const bool completed = order.status == Status::Delivered;
    const bool delivery = order.kind != OrderKind::Collection;
    fact[Measure::Completed] = completed;
    fact[Measure::Cancelled] = !completed;
    if (order.reason)
        fact[Measure::Ending] = static_cast<int>(*order.reason);
    if (order.reason == EndReason::OutOfStock)
        fact[Measure::OutOfStock] = 1;
    if (completed)
        fact[Measure::Sales] = std::max<std::int64_t>(0, order.sales);
    if (order.tripSize > 0)
        fact[Measure::TripSize] = order.tripSize;
    if (delivery && order.accepted)
        fact[Measure::Pooled] = order.pooled;
    if (delivery && completed)
        measureDelivery(order, fact);
    measureKitchen(order, fact);
    return fact;
}

void addOverrides(store::Transaction& tx, IdRange ids, std::vector<Fact>& facts)
{
    tx.forEach(
        "SELECT v.order_id, i.kind, v.predicted / 1000, v.expected / 1000, o.closed_at / 1000 "
        "FROM override_outlooks v LEFT JOIN interventions i ON i.city_id = v.city_id AND i.id = "
        "v.intervention_id "
        "LEFT JOIN orders o ON o.city_id = v.city_id AND o.id = v.order_id "
        "WHERE v.city_id = :city AND v.order_id BETWEEN ? AND ? ORDER BY v.order_id, v.intervention_id",
        [&](const store::Cursor& row) {
            const auto found = std::ranges::lower_bound(facts, row.integer(0), {},
                                                        [](const Fact& fact) { return fact[Tag::Id]; });
            if (found == facts.end() || (*found)[Tag::Id] != row.integer(0))
                return;
            auto& fact = *found;
            if (!fact.has(Measure::Override))
                fact[Measure::Override] = static_cast<int>(store::fromColumn<InterventionKind>(row, 1));
            if (fact[Measure::Completed] == 0 || row.isNull(2))
                return;
            if (!fact.has(Measure::OverrideGain))
                fact[Measure::OverrideGain] = row.integer(2) - row.integer(4);
            if (!row.isNull(3)) {
                const auto sum = fact.has(Measure::ExpectedGain) ? fact[Measure::ExpectedGain] : 0;
                fact[Measure::ExpectedGain] = sum + row.integer(2) - row.integer(3);
            }
        },
        ids.first, ids.last);
}

std::vector<Fact> deriveOrders(store::Transaction& tx, IdRange ids, Among which)
{
    std::vector<Fact> facts;
    std::string sql(selectEnded);
    sql.append("WHERE o.city_id = :city AND o.closed_at + 0 IS NOT NULL AND ")
        .append(idsAmong(which, "o.id"))
        .append("ORDER BY o.id");
    tx.forEach(
        sql,
        [&](const store::Cursor& row) {
            Ended order;
            int column = 0;
            order.withFields([&]<class... Parts>(Parts&... parts) {
                ((parts = store::fromColumn<Parts>(row, column++)), ...);
            });
            facts.push_back(factOf(order));
        },
        ids.first, ids.last);
    addOverrides(tx, ids, facts);
    return facts;
}

/// Each column of the statement is the field at its place in the sheet's list.
std::vector<Fact> readPlainly(store::Transaction& tx, Sheet sheet, const std::string& sql, IdRange ids)
{
    std::vector<Fact> facts;
    tx.forEach(
        sql,
        [&](const store::Cursor& row) {
            auto& fact = facts.emplace_back();
            int column = 0;
            for (const auto field : fieldsOf(sheet))
                fact[field] =
                    store::fromColumn<std::optional<std::int64_t>>(row, column++).value_or(Fact::none);
        },
        ids.first, ids.last);
    return facts;
}

} // namespace

const std::vector<Field>& fieldsOf(Sheet sheet)
{
    static const auto fields = [] {
        std::vector<Field> orders{Tag::Id, Tag::At, Tag::Zone, Tag::Restaurant, Tag::Courier};
        auto offers = orders;
        offers.emplace_back(Measure::OfferAccepted);
        for (std::size_t index = 0; index < Field::measures; ++index) {
            const auto measure = static_cast<Measure>(index);
            if (measure != Measure::Rating && sheetOf(measure) == Sheet::Orders)
                orders.emplace_back(measure);
        }
        return std::array{orders, offers, std::vector<Field>{Tag::Id, Tag::At, Tag::Courier, Tag::Pay}};
    }();
    return fields.at(static_cast<std::size_t>(sheet));
}

std::vector<Fact> deriveFacts(store::Transaction& tx, Sheet sheet, IdRange ids, Among which)
{
    if (sheet == Sheet::Orders)
        return deriveOrders(tx, ids, which);
    if (sheet == Sheet::Offers) {
        return readPlainly(
            tx, sheet,
            "SELECT o.id, o.placed_at / 1000, o.zone_id, o.restaurant_id, a.courier_id, "
            "CASE WHEN a.accepted_at IS NULL THEN 0 ELSE 1 END FROM assignments a CROSS JOIN orders o "
            "WHERE a.city_id = :city AND o.city_id = a.city_id AND o.id = a.order_id "
            "AND o.closed_at + 0 IS NOT NULL AND a.offered = 1 "
            "AND (a.accepted_at IS NOT NULL OR a.outcome IN ('declined', 'lapsed')) AND " +
                idsAmong(which, "a.order_id") + "ORDER BY a.order_id, a.version",
            ids);
    }
    return readPlainly(tx, sheet,
                       "SELECT id, at / 1000, courier_id, amount FROM ledger_entries WHERE city_id = :city "
                       "AND id BETWEEN ? AND ? AND kind NOT IN ('cash', 'cash_correction') ORDER BY id",
                       ids);
}

} // namespace tiffin::reports
