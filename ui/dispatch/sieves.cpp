#include "ui/dispatch/sieves.h"

#include "core/local_text.h"
#include "ui/dispatch/desk.h"
#include "ui/widgets/wording.h"

#include <QCollator>

namespace tiffin::ui {

namespace {

template <class Enum>
std::pair<QString, qint64> optionOf(const QString& words, Enum value)
{
    return {words, static_cast<qint64>(value)};
}

template <class Enum>
FilterBar::Options optionsOf(std::initializer_list<Enum> values)
{
    FilterBar::Options options;
    for (const auto value : values)
        options.push_back(optionOf(Wording::of(value), value));
    return options;
}

template <class Row>
FilterBar::Options optionsByName(const LiveTable<Row>& rows)
{
    FilterBar::Options options;
    for (const auto& row : rows)
        options.emplace_back(row.name, row.id.value);
    std::ranges::sort(options, QCollator(), [](const auto& option) { return option.first; });
    return options;
}

bool holds(const QString& words, const QString& text)
{
    return words.contains(text, Qt::CaseInsensitive);
}

/// "12" and "#12" are order 12 alone, so that Enter takes the right one.
bool isNumbered(const Order& order, const QString& text)
{
    return plainDigits(text).sliced(text.startsWith(u'#') ? 1 : 0).toInt() == order.number;
}

} // namespace

OrderSieve::OrderSieve(const Desk& desk)
    : FilterBar("orderFilter", tr("A number, a name or a street"), false), m_desk(desk)
{
    m_status = addChoice("statusFilter", tr("Any status"), [] {
        using enum Status;
        return optionsOf({Placed, Accepted, Preparing, Ready, PickedUp});
    });
    m_attention = addChoice("attentionFilter", tr("Any attention"), [] {
        Options options;
        for (auto level = static_cast<int>(namesOf<Attention>().size()) - 1; level > 0; --level)
            options.emplace_back(Wording::of(static_cast<Attention>(level)), level);
        return options;
    });
    m_restaurant = addChoice("restaurantFilter", tr("Any restaurant"),
                             [this] { return optionsByName(m_desk.view().restaurants()); });
    m_zone =
        addChoice("zoneFilter", tr("Any zone"), [this] { return optionsByName(m_desk.view().rows<Zone>()); });
}

std::function<bool(const Order&)> OrderSieve::test() const
{
    return [this, words = text(), status = valueOf(m_status), attention = valueOf(m_attention),
            zone = valueOf(m_zone), restaurant = valueOf(m_restaurant)](const Order& order) {
        return (!status || order.status == static_cast<Status>(*status)) &&
               (!attention || attentionOf(order.id, m_desk.feed()) == static_cast<Attention>(*attention)) &&
               (!restaurant || order.restaurantId.value == *restaurant) &&
               (!zone || touches(order, {*zone})) && (words.isEmpty() || mentions(order, words));
    };
}

bool OrderSieve::mentions(const Order& order, const QString& text) const
{
    if (isNumbered(order, text))
        return true;
    // A few digits are an order's number, and would match every other address and phone.
    constexpr qsizetype longestNumber = 4;
    if (text.startsWith(u'#') || (text.size() <= longestNumber && plainDigits(text).toInt() > 0))
        return false;
    const auto& view = m_desk.view();
    const auto* details = view.details().find(order.id);
    const auto* restaurant = view.restaurants().find(order.restaurantId);
    const auto* courier = view.couriers().find(order.courierId);
    return (restaurant && holds(restaurant->name, text)) || (courier && holds(courier->name, text)) ||
           (details && (holds(details->customerName, text) || holds(details->address, text) ||
                        holds(details->phone, plainDigits(text)) || holds(details->reference, text)));
}

bool OrderSieve::touches(const Order& order, ZoneId zone) const
{
    const auto* restaurant = m_desk.view().restaurants().find(order.restaurantId);
    const auto* details = m_desk.view().details().find(order.id);
    return (restaurant && m_desk.zones().covers(zone, restaurant->location)) ||
           (details && details->dropoff && m_desk.zones().covers(zone, *details->dropoff));
}

CourierSieve::CourierSieve(const Desk& desk) : FilterBar("courierFilter", tr("Find"), true), m_desk(desk)
{
    m_state = addChoice("stateFilter", tr("Any state"), [] {
        return Options{
            optionOf(tr("Running late"), State::Late),     optionOf(tr("No signal"), State::Silent),
            optionOf(tr("Has an offer"), State::Offered),  optionOf(tr("Carrying"), State::Carrying),
            optionOf(tr("On a break"), State::OnBreak),    optionOf(tr("On a side trip"), State::OnSideTrip),
            optionOf(tr("Unread message"), State::Unread), optionOf(tr("Off shift"), State::OffShift),
            optionOf(tr("By voice"), State::ByVoice)};
    });
    m_vehicle = addChoice("vehicleFilter", tr("Any vehicle"),
                          [] { return optionsOf({Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car}); });
    m_zone = addChoice("courierZoneFilter", tr("Any zone"),
                       [this] { return optionsByName(m_desk.view().rows<Zone>()); });
    m_sorting = addChoice("courierSorting", tr("Unsorted"), [] {
        return Options{optionOf(tr("By name"), Sorting::Name),
                       optionOf(tr("Free soonest"), Sorting::FreeSoonest),
                       optionOf(tr("Latest first"), Sorting::MostLate)};
    });
}

void CourierSieve::sift(std::vector<CourierId>& couriers) const
{
    if (!narrows())
        return;
    const auto& view = m_desk.view();
    const auto words = text();
    const auto state = valueOf(m_state);
    const auto vehicle = valueOf(m_vehicle);
    const auto zone = valueOf(m_zone);
    const auto named = state ? namedBy(static_cast<State>(*state)) : std::set<CourierId>();
    std::erase_if(couriers, [&](CourierId id) {
        const auto& courier = view.couriers().at(id);
        const auto* route = view.routes().find(id);
        const auto* fix = m_desk.feed().positions.find(id);
        return !route || (vehicle && courier.vehicle != static_cast<Vehicle>(*vehicle)) ||
               (zone && !(fix && m_desk.zones().covers({*zone}, fix->location))) ||
               (state && !isIn(courier, *route, static_cast<State>(*state), named)) ||
               (!words.isEmpty() && !mentions(courier, *route, words));
    });
    if (const auto sorting = valueOf(m_sorting))
        sort(couriers, static_cast<Sorting>(*sorting));
}

std::set<CourierId> CourierSieve::namedBy(State state) const
{
    std::set<CourierId> named;
    const auto add = [&](const auto& rows) {
        for (const auto& row : rows)
            named.insert(row.courierId);
    };
    if (state == State::OnSideTrip)
        add(m_desk.view().rows<SideTrip>());
    else if (state == State::Unread)
        add(m_desk.view().rows<CourierMessage>());
    return named;
}

bool CourierSieve::isIn(const Courier& courier, const Route& route, State state,
                        const std::set<CourierId>& named) const
{
    switch (state) {
    case State::Late:
        return latenessOf(route) > 0s;
    case State::Silent:
        return (courier.onShift || !route.stops.empty()) && isSilent(courier, m_desk);
    case State::Offered:
        return std::ranges::any_of(route.stops, &Stop::offered);
    case State::Carrying:
        return !carriedOrders(route.stops).empty();
    case State::OnBreak:
        return courier.breakUntil > m_desk.now();
    case State::OnSideTrip:
    case State::Unread:
        return named.contains(courier.id);
    case State::OffShift:
        return !courier.onShift;
    case State::ByVoice:
        break;
    }
    return courier.byVoice;
}

bool CourierSieve::mentions(const Courier& courier, const Route& route, const QString& text) const
{
    const auto& view = m_desk.view();
    const auto isNamed = [&](std::optional<RestaurantId> id) {
        const auto* restaurant = view.restaurants().find(id);
        return restaurant && holds(restaurant->name, text);
    };
    return holds(courier.name, text) || holds(courier.vehicleLabel, text) || isNamed(courier.dedicatedTo) ||
           std::ranges::any_of(route.stops, [&](const Stop& stop) {
               const auto* order = view.orders().find(stop.orderId);
               return order && (isNumbered(*order, text) || isNamed(order->restaurantId));
           });
}

Millis CourierSieve::latenessOf(const Route& route) const
{
    Millis worst = -24h;
    for (const auto& stop : route.stops) {
        const auto* order = m_desk.view().orders().find(stop.orderId);
        if (const auto at = timeOf(stop, m_desk.feed()); at && order && stop.kind == StopKind::Dropoff)
            worst = std::max(worst, *at - order->targetAt);
    }
    return worst;
}

void CourierSieve::sort(std::vector<CourierId>& couriers, Sorting sorting) const
{
    const auto& view = m_desk.view();
    if (sorting == Sorting::Name) {
        std::ranges::stable_sort(couriers, QCollator(),
                                 [&](CourierId id) { return view.couriers().at(id).name; });
        return;
    }
    // By whole minutes, so that rows do not change places with every estimate.
    std::vector<std::pair<std::chrono::minutes, CourierId>> keyed;
    for (const auto id : couriers) {
        const auto& route = view.routes().at(id);
        const auto lastStop = route.stops.empty() ? std::nullopt : timeOf(route.stops.back(), m_desk.feed());
        const auto free = std::max(lastStop, view.couriers().at(id).breakUntil).value_or(Time());
        const auto key = sorting == Sorting::MostLate ? -latenessOf(route) : free.time_since_epoch();
        keyed.emplace_back(std::chrono::floor<std::chrono::minutes>(key), id);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, couriers.begin(), [](const auto& pair) { return pair.second; });
}

} // namespace tiffin::ui
