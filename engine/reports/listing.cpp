#include "reports/listing.h"

#include "catalog/cities.h"
#include "protocol/interventions.h"
#include "protocol/local_time.h"
#include "store/paging.h"

#include <ranges>

namespace tiffin::reports {
namespace {

/// What the fleet and its dispatchers did is not a restaurant's to see.
bool isAboutTheFleet(Measure measure)
{
    return (measure >= Measure::TripSize && measure <= Measure::PromiseError) || measure >= Measure::Override;
}

ReportCell cellOf(Measure measure, std::int64_t value, Currency currency)
{
    switch (unitOf(measure)) {
    case ReportUnit::Text:
        return {.text = Metrics::wordsFor(measure, value)};
    case ReportUnit::Money:
        return {.amount = Money{value, currency}};
    case ReportUnit::Minutes:
        return {.number = minutesIn(value)};
    default:
        return {.number = value};
    }
}

/// Fills in an order of which only the id and the value are known.
void describe(store::Transaction& tx, ReportedOrder& order)
{
    const bool withCourier = tx.actor().role != Role::Restaurant;
    tx.forEach(
        "SELECT o.number, o.placed_at, o.status, o.total, (SELECT v.reason FROM order_moves v "
        "WHERE v.city_id = o.city_id AND v.order_id = o.id AND v.status = o.status), "
        "(SELECT r.name FROM restaurants r WHERE r.city_id = o.city_id AND r.id = o.restaurant_id), "
        "COALESCE((SELECT c.name FROM couriers c WHERE c.city_id = o.city_id AND c.id = o.courier_id), ''), "
        "CASE WHEN o.status = 'delivered' AND o.due_at IS NULL AND o.kind <> 'collection' "
        "THEN o.closed_at / 1000 - o.placed_at / 1000 END FROM orders o WHERE o.city_id = :city AND o.id = ?",
        [&](const store::Cursor& row) {
            order.number = store::fromColumn<int>(row, 0);
            order.placedAt = store::fromColumn<Time>(row, 1);
            order.status = store::fromColumn<Status>(row, 2);
            order.total = store::fromColumn<Money>(row, 3, tx.city().currency);
            order.reason = store::fromColumn<std::optional<EndReason>>(row, 4);
            order.restaurantName = store::fromColumn<QString>(row, 5);
            if (withCourier)
                order.courierName = store::fromColumn<QString>(row, 6);
            if (!row.isNull(7))
                order.clickToDoor = minutesIn(row.integer(7));
        },
        order.id);
}

ReportCell gainCell(std::optional<Time> predicted, std::optional<Time> outcome)
{
    if (!predicted || !outcome)
        return {};
    return {.number = minutesIn(secondOf(*predicted) - secondOf(*outcome))};
}

/// Each override answers for the time until the next, so that an order's rows add up to its gain.
void addOverrideRows(store::Transaction& tx, OrderId id, std::vector<ReportRow>& rows)
{
    std::vector<std::pair<InterventionId, ArrivalChange>> outlooks;
    tx.forEach(
        "SELECT intervention_id, predicted, expected FROM override_outlooks WHERE city_id = :city "
        "AND order_id = ? ORDER BY intervention_id DESC",
        [&](const store::Cursor& row) {
            outlooks.push_back({{row.integer(0)},
                                {id, store::fromColumn<std::optional<Time>>(row, 1),
                                 store::fromColumn<std::optional<Time>>(row, 2)}});
        },
        id);
    const auto order = tx.get<Order>(id);
    auto outcome = order.status == Status::Delivered ? order.closedAt : std::nullopt;
    for (const auto& [intervention, arrival] : outlooks) {
        const auto made = tx.get<Intervention>(intervention);
        const bool named =
            tx.value<int>("SELECT 1 FROM intervened_orders WHERE city_id = :city AND order_id = ? "
                          "AND intervention_id = ?",
                          id, intervention)
                .has_value();
        const auto kind = Metrics::wordsFor(Measure::Override, static_cast<int>(made.kind));
        rows.push_back({.cells = {{.text = localTime(tx.city(), made.at).toString(u"yyyy-MM-dd HH:mm:ss")},
                                  {.text = QString::number(order.number)},
                                  {.text = named ? kind : Draft::tr("%1, of another on its route").arg(kind)},
                                  {.text = catalog::nameOf(tx, made.actor)},
                                  gainCell(arrival.before, arrival.after),
                                  gainCell(arrival.before, outcome)},
                        .orderId = id});
        if (outcome && arrival.before)
            outcome = arrival.before;
    }
}

} // namespace

Result<Paged<ReportedOrder>> listOrders(store::Transaction& tx, const ListReportOrders& query)
{
    const auto& drill = query.drill;
    const auto scope = Scope::of(tx, drill.filter);
    TIFFIN_TRY(scope);
    if (tx.actor().role == Role::Restaurant && isAboutTheFleet(drill.measure))
        return Error{ErrorCode::Forbidden, Draft::tr("A restaurant sees only its own reports.")};
    const auto before = store::pageBound(query.cursor, query.limit, ListReportOrders::mostAtOnce);
    TIFFIN_TRY(before);

    auto search = scope->search(sheetOf(drill.measure), {drill.measure});
    search.idsBelow = *before;
    std::vector<ReportedOrder> found;
    scanFacts(tx, search, [&](std::span<const Fact> facts) {
        for (const auto& fact : std::views::reverse(facts)) {
            const auto value = fact[drill.measure];
            const OrderId id{fact[Tag::Id]};
            if (!fact.has(drill.measure) || value < drill.least.value_or(value) ||
                value > drill.most.value_or(value) || !scope->admits(fact) ||
                (!found.empty() && found.back().id == id))
                continue;
            found.push_back({.id = id, .value = cellOf(drill.measure, value, tx.city().currency)});
            if (std::ssize(found) > query.limit)
                return false;
        }
        return true;
    });
    auto page = store::pageOf(std::move(found), query.limit);
    for (auto& order : page.items)
        describe(tx, order);
    return page;
}

ReportTable listOverrides(Draft& draft, std::vector<OrderId> orders)
{
    ReportTable table{.name = "overrides", .title = Draft::tr("Each override")};
    table.columns = {
        {.name = "at", .title = Draft::tr("When"), .unit = ReportUnit::Moment},
        {.name = "order_number", .title = Draft::tr("Order"), .unit = ReportUnit::Text},
        {.name = "override", .title = Draft::tr("Override"), .unit = ReportUnit::Text},
        {.name = "dispatcher", .title = Draft::tr("By"), .unit = ReportUnit::Text},
        {"expected_gain", Draft::tr("Expected gain"),
         Draft::tr("How much sooner the order was expected just after the override than just before."),
         ReportUnit::Minutes},
        {"gain", Draft::tr("Gain"),
         Draft::tr("How much sooner than predicted it arrived, or was expected when it was next overridden."),
         ReportUnit::Minutes}};
    std::ranges::sort(orders, std::greater());
    for (const auto order : orders) {
        if (std::ssize(table.rows) < draft.mostRows())
            addOverrideRows(draft.tx(), order, table.rows);
        else
            ++table.rowsLeftOut;
    }
    return table;
}

} // namespace tiffin::reports
