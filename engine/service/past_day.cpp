#include "service/past_day.h"

#include "catalog/cities.h"
#include "history/checkpoints.h"
#include "history/moments.h"
#include "history/trails.h"
#include "service/past_orders.h"
#include "store/event_log.h"
#include "store/mapping.h"
#include "store/paging.h"

#include <QCoreApplication>
#include <QDate>

namespace tiffin::service {
namespace {

struct PastDayText {
    Q_DECLARE_TR_FUNCTIONS(PastDay)
};

/// Couriers have this long to take their places before the first order.
constexpr auto dayLeadIn = 10min;

Time lastEventAt(store::Transaction& tx)
{
    return tx.value<Time>("SELECT at FROM events WHERE city_id = :city ORDER BY sequence DESC LIMIT 1")
        .value_or(Time());
}

/// A simulated city's log may be ahead of this computer's clock.
Time endOfRecord(store::Transaction& tx)
{
    return std::max(tx.now(), lastEventAt(tx));
}

/// What only the log tells of a day. Each list is in the order of time.
struct LoggedDay {
    std::map<CourierId, std::vector<Arrival>> arrivals;
    /// A courier's row as they signed on.
    std::map<CourierId, std::vector<std::pair<Time, Courier>>> signOns;
    std::vector<DaySettings> settings;
};

LoggedDay readLoggedDay(store::Transaction& tx, Time from, Time until)
{
    LoggedDay logged;
    for (const auto sequence : tx.column<std::int64_t>(
             "SELECT sequence FROM events WHERE city_id = :city AND sequence > ? AND sequence <= ? "
             "AND kind IN ('report_arrival', 'start_shift', 'change_settings') ORDER BY sequence",
             history::sequenceAt(tx, from - 1ms), history::sequenceAt(tx, until))) {
        const auto event = store::readEvents(tx, sequence - 1, 1).front();
        event.forEachPut<Route>([&](const Route& route) {
            if (route.arrival)
                logged.arrivals[route.id].push_back(*route.arrival);
        });
        event.forEachPut<Courier>(
            [&](const Courier& courier) { logged.signOns[courier.id].emplace_back(event.at, courier); });
        event.forEachPut<City>(
            [&](const City& city) { logged.settings.push_back({event.at, city.settings}); });
    }
    return logged;
}

void addArrivals(DayOrder& order, const std::vector<Arrival>& arrivals)
{
    const auto lastBy = [&](Time time) {
        const auto next = std::ranges::upper_bound(arrivals, time, {}, &Arrival::at);
        // One at the very time of a hand-over may be at the next stop already.
        return std::span(arrivals.begin(), next).last(std::min<std::size_t>(2, next - arrivals.begin()));
    };
    auto& delivery = *order.delivery;
    for (const auto& arrival : lastBy(delivery.pickedUpAt)) {
        if (arrival.restaurantId == order.restaurantId)
            delivery.atRestaurantAt = arrival.at;
        else if (arrival.at < delivery.pickedUpAt)
            delivery.atRestaurantAt.reset();
    }
    for (const auto& arrival : lastBy(order.closedAt.value_or(Time::max()))) {
        if (arrival.orderId == order.id)
            delivery.atDoorAt = arrival.at;
    }
}

/// Those that overlap the span. Whoever carried an order with no shift on record gets one that covers it.
std::map<CourierId, std::vector<DayShift>> shiftsOf(store::Transaction& tx, const PastDay& day, Time until)
{
    std::map<CourierId, std::vector<DayShift>> shifts;
    for (auto& shift : tx.select<Shift>("started_at <= ? AND (ended_at IS NULL OR ended_at > ?) "
                                        "ORDER BY started_at, id",
                                        until, day.beginsAt)) {
        shifts[shift.courierId].push_back(
            {*shift.startedAt, shift.endedAt, shift.plannedUntil, std::move(shift.breaks)});
    }
    std::map<CourierId, DayShift> unrecorded;
    for (const auto& order : day.orders) {
        if (!order.delivery || shifts.contains(order.delivery->courierId))
            continue;
        const auto from = order.delivery->takenAt;
        auto& shift = unrecorded.try_emplace(order.delivery->courierId, DayShift{from}).first->second;
        shift = {.from = std::min(shift.from, from),
                 .until = std::max(shift.until.value_or(from), order.closedAt.value_or(until)),
                 .byVoice = true};
    }
    for (auto& [courier, shift] : unrecorded)
        shifts[courier] = {std::move(shift)};
    return shifts;
}

DayCourier pastCourierOf(Courier row, std::vector<DayShift> shifts,
                         const std::vector<std::pair<Time, Courier>>& signOns)
{
    auto signOn = signOns.begin();
    for (auto& shift : shifts) {
        for (; signOn != signOns.end() && signOn->first <= shift.from; ++signOn)
            row = signOn->second;
        shift.byVoice = shift.byVoice || row.byVoice;
        if (row.shiftEndsAt > shift.from)
            shift.plannedUntil = row.shiftEndsAt;
    }
    return {row.id, row.vehicle, row.capacity, row.dedicatedTo, std::move(shifts)};
}

/// From the first frames of the trails after each shift, or the day, began.
void addStartingPlaces(store::Transaction& tx, PastDay& day)
{
    constexpr auto soonAfter = 2min;
    std::map<Time, std::vector<std::pair<CourierId, DayShift*>>> byMinute;
    for (auto& courier : day.couriers) {
        for (auto& shift : courier.shifts) {
            const auto minute = std::chrono::floor<std::chrono::minutes>(std::max(shift.from, day.beginsAt));
            byMinute[minute].emplace_back(courier.id, &shift);
        }
    }
    // Trails age by the city's own time, which stands still in a file that no engine runs.
    store::Transaction kept(tx.connection(), tx.city(), lastEventAt(tx));
    for (const auto& starting : byMinute) {
        history::readFrames(kept, starting.first, starting.first + soonAfter, [&](const TrailFrame& frame) {
            for (const auto& [courier, shift] : starting.second) {
                const auto fix = std::ranges::lower_bound(frame.positions, courier, {}, &Fix::courierId);
                if (!shift->place && fix != frame.positions.end() && fix->courierId == courier &&
                    fix->takenAt >= shift->from - 1min)
                    shift->place = fix->location;
            }
        });
    }
}

/// As it was when the day began, or else as it is now.
template <class Row>
Row rowAsItWas(store::Transaction& tx, const LiveView& then, decltype(Row::id) id)
{
    const auto* row = then.rows<Row>().find(id);
    return row ? *row : tx.get<Row>(id);
}

void addPlaces(store::Transaction& tx, const LiveView& then, PastDay& day)
{
    LiveView used;
    const auto use = [&]<class Row>(decltype(Row::id) id) -> const Row& {
        if (!used.rows<Row>().contains(id))
            used.put(rowAsItWas<Row>(tx, then, id));
        return used.rows<Row>().at(id);
    };
    for (const auto& restaurant : then.restaurants())
        used.put(restaurant);
    for (const auto& zone : then.rows<Zone>())
        used.put(zone);
    for (const auto& order : day.orders) {
        use.operator()<Restaurant>(order.restaurantId);
        for (const auto& line : order.lines)
            use.operator()<Station>(use.operator()<Dish>(line.dishId).stationId);
    }
    for (const auto& courier : day.couriers) {
        if (courier.dedicatedTo)
            use.operator()<Restaurant>(*courier.dedicatedTo);
    }
    for (const auto& condition : day.conditions) {
        if (condition.zoneId)
            use.operator()<Zone>(*condition.zoneId);
    }
    day.restaurants.assign(used.restaurants().begin(), used.restaurants().end());
    day.stations.assign(used.stations().begin(), used.stations().end());
    day.dishes.assign(used.dishes().begin(), used.dishes().end());
    day.zones.assign(used.rows<Zone>().begin(), used.rows<Zone>().end());
}

} // namespace

PastDay readPastSpan(store::Transaction& tx, Time from, Time until)
{
    PastDay day{.city = tx.city(), .readAt = endOfRecord(tx)};
    day.soFar = day.readAt < until;
    until = std::min<Time>(until, day.readAt + 1ms);
    day.orders = readPastOrders(tx, from, until);
    if (day.orders.empty())
        return day;
    Time first = Time::max();
    Time last;
    for (const auto& order : day.orders) {
        first = std::min(first, order.startAt);
        last = std::max(last, order.closedAt.value_or(until));
    }
    day.beginsAt = std::chrono::floor<std::chrono::minutes>(first) - dayLeadIn;
    day.pay = payForOrders(tx, from, until);

    const auto then = history::viewAt(tx, day.beginsAt).value_or(LiveView());
    if (!then.rows<City>().empty())
        day.city.settings = then.city().settings;
    auto logged = readLoggedDay(tx, day.beginsAt, last);
    day.laterSettings = std::move(logged.settings);
    for (auto& order : day.orders) {
        if (order.delivery)
            addArrivals(order, logged.arrivals[order.delivery->courierId]);
    }
    auto offers = offersForOrders(tx, from, until);
    for (auto& [id, shifts] : shiftsOf(tx, day, last)) {
        day.couriers.push_back(
            pastCourierOf(rowAsItWas<Courier>(tx, then, id), std::move(shifts), logged.signOns[id]));
        day.couriers.back().offers = offers[id];
    }
    addStartingPlaces(tx, day);

    day.conditions = tx.select<Condition>("set_at <= ? AND COALESCE(ended_at, until) > ? ORDER BY set_at, id",
                                          last, day.beginsAt);
    std::erase_if(day.conditions,
                  [](const Condition& condition) { return condition.setBy.role == Role::Planner; });
    addPlaces(tx, then, day);
    if (lastStartBefore(tx, from)) {
        tx.forEach("SELECT topic, content FROM lessons WHERE city_id = :city ORDER BY topic",
                   [&](const store::Cursor& row) {
                       day.lessons.push_back(
                           {store::fromColumn<QString>(row, 0), store::fromColumn<QByteArray>(row, 1)});
                   });
    }
    return day;
}

Result<PastDay> getPastDay(store::Transaction& tx, const GetPastDay& query)
{
    const auto date = QDate::fromString(query.day, Qt::ISODate);
    if (!date.isValid() || date.toString(Qt::ISODate) != query.day)
        return Error{ErrorCode::Invalid, PastDayText::tr("The field day must be a date such as 2026-05-15.")};
    auto day = readPastSpan(tx, catalog::startOfDay(tx.city(), date),
                            catalog::startOfDay(tx.city(), date.addDays(1)));
    if (day.orders.empty()) {
        const auto latest = lastStartBefore(tx, day.readAt + 1ms);
        return Error{ErrorCode::NotFound,
                     latest ? PastDayText::tr("%1 has no orders on %2. Its latest day with any is %3.")
                                  .arg(tx.city().name, query.day,
                                       catalog::localDay(tx.city(), *latest).toString(Qt::ISODate))
                            : PastDayText::tr("%1 has had no orders yet, so there is no day to run again.")
                                  .arg(tx.city().name)};
    }
    day.day = query.day;
    return day;
}

Result<Paged<DayOnRecord>> listPastDays(store::Transaction& tx, const ListPastDays& query)
{
    const auto bound = store::pageBound(query.cursor, query.limit, ListPastDays::mostAtOnce);
    TIFFIN_TRY(bound);
    Paged<DayOnRecord> page;
    auto before = std::min<Time>(Time(Millis(*bound)), endOfRecord(tx) + 1ms);
    while (const auto latest = lastStartBefore(tx, before)) {
        if (std::ssize(page.items) == query.limit) {
            page.next = QString::number(before.time_since_epoch().count());
            break;
        }
        const auto date = catalog::localDay(tx.city(), *latest);
        before = std::min(*latest, catalog::startOfDay(tx.city(), date));
        page.items.push_back({date.toString(Qt::ISODate), countOrders(tx, before, *latest + 1ms)});
    }
    return page;
}

void addPastDayQueries(store::Handlers& handlers)
{
    handlers.add(getPastDay);
    handlers.add(listPastDays);
}

} // namespace tiffin::service
