#include "service/alerts/causes.h"

#include <set>

namespace tiffin::service {
namespace {

template <class Key>
QString alertKey(const char* cause, Key id)
{
    return QLatin1String(cause) + u':' + QString::number(id.value);
}

class Gathering {
public:
    Gathering(const Evidence& evidence, const AlertsByKey& former, Time now)
        : m_evidence(evidence), m_view(evidence.city.view()), m_former(former), m_now(now)
    {
        for (const auto& mark : m_view.rows<AlertMark>()) {
            if (mark.isClaimed(now))
                m_claimed.insert(mark.alert);
        }
    }

    AlertsByKey gather() &&
    {
        std::vector<std::pair<const Order*, Attention>> effects;
        for (const auto& estimate : m_evidence.feed.estimates) {
            const auto attention = estimate.attention;
            const auto* order =
                attention == Attention::None ? nullptr : m_view.orders().find(estimate.orderId);
            if (order && (attention == Attention::Late || attention == Attention::OnHold))
                effects.emplace_back(order, attention);
            else if (order)
                add(*order, attention);
        }
        for (const auto& [order, attention] : effects) {
            if (const auto kitchen = kitchenBehind(*order))
                enter(*kitchen, AlertKind::KitchenBehind, *order, m_now);
            else
                add(*order, attention);
        }
        joinSilent();
        joinOffRoute();
        joinLate();
        joinByArea(AlertKind::NoCourier, AlertKind::ShortOfCouriers, "short:", 3);
        for (auto& [key, alert] : m_alerts)
            finish(key, alert);
        return std::move(m_alerts);
    }

private:
    Alert& enter(const QString& key, AlertKind kind, const Order& order, Time since)
    {
        auto& alert = m_alerts[key];
        if (alert.orderIds.empty()) {
            alert.kind = kind;
            alert.restaurantId = order.restaurantId;
        }
        alert.orderIds.push_back(order.id);
        if (order.assignment == Assignment::Assigned)
            alert.courierIds.push_back(*order.courierId);
        alert.span = std::max(alert.span, std::chrono::floor<Seconds>(m_now - since));
        return alert;
    }

    void add(const Order& order, Attention attention)
    {
        const auto courier = order.courierId.value_or(CourierId());
        const auto& conduct = m_evidence.rides.conductOf(courier);
        const auto* fix = m_evidence.city.positions().find(courier);
        const auto readyAt = order.readyAt.value_or(order.promisedReadyAt.value_or(m_now));
        const auto kitchen = alertKey("kitchen", order.restaurantId);
        if (attention == Attention::KitchenBehind)
            enter(kitchen, AlertKind::KitchenBehind, order, readyAt).kind = AlertKind::KitchenBehind;
        else if (attention == Attention::Unaccepted)
            enter(kitchen, AlertKind::NotAccepted, order, order.startAt);
        else if (attention == Attention::Late)
            addLate(order);
        else if (attention == Attention::OnHold)
            enter(alertKey("on-hold", order.restaurantId), AlertKind::OnHold, order, readyAt);
        else if (attention == Attention::NoCourier)
            enter(alertKey("no-courier", order.id), AlertKind::NoCourier, order, readyAt);
        else if (attention == Attention::CourierSilent)
            enter(alertKey("silent", courier), AlertKind::CourierSilent, order, fix ? fix->takenAt : m_now);
        else if (attention == Attention::Stationary)
            enter(alertKey("stationary", courier), AlertKind::Stationary, order, conduct.movedAt);
        else
            describeDetour(enter(alertKey("off-route", courier), AlertKind::OffRoute, order, m_now), conduct);
    }

    void describeDetour(Alert& alert, const RideWatch::Conduct& conduct) const
    {
        alert.astray = conduct.astray;
        alert.road.resize(conduct.shunned.size());
        std::ranges::transform(conduct.shunned, alert.road.begin(), [this](geo::Point point) {
            return m_evidence.city.travel().projection().toGlobe(point);
        });
    }

    /// The kitchen with an alert that the order waits for, or that its courier does.
    std::optional<QString> kitchenBehind(const Order& order) const
    {
        const auto own = m_alerts.find(alertKey("kitchen", order.restaurantId));
        if (!order.readyAt && own != m_alerts.end() && own->second.kind == AlertKind::KitchenBehind)
            return own->first;
        const auto* route = m_view.routes().find(order.courierId);
        for (const auto& stop : route ? std::span(route->stops) : std::span<const Stop>()) {
            if (stop == Stop{StopKind::Dropoff, order.id, stop.offered})
                break;
            const auto* estimate = m_evidence.feed.estimates.find(stop.orderId);
            if (estimate && estimate->attention == Attention::KitchenBehind)
                return alertKey("kitchen", m_view.orders().at(stop.orderId).restaurantId);
        }
        return std::nullopt;
    }

    void addLate(const Order& order)
    {
        // A courier's late orders go under the oldest of them.
        auto first = order.id;
        if (order.assignment == Assignment::Assigned) {
            auto& oldest = m_firstLate[*order.courierId];
            first = oldest = oldest ? oldest : order.id;
        }
        enter(alertKey("late", first), AlertKind::Late, order, m_now - lateness(order.id));
    }

    Seconds lateness(OrderId order) const { return latenessOf(order, m_view, m_evidence.feed); }

    std::vector<QString> unclaimed(AlertKind kind) const
    {
        std::vector<QString> keys;
        for (const auto& [key, alert] : m_alerts) {
            if (alert.kind == kind && !m_claimed.contains(key))
                keys.push_back(key);
        }
        return keys;
    }

    bool isCrowd(const QString& key, std::size_t count, std::size_t least) const
    {
        return count >= (m_former.contains(key) ? (least + 1) / 2 : least);
    }

    Alert& join(const QString& key, Alert crowd, std::span<const QString> members)
    {
        for (const auto& member : members) {
            const auto alert = std::move(m_alerts.extract(member).mapped());
            crowd.orderIds.insert(crowd.orderIds.end(), alert.orderIds.begin(), alert.orderIds.end());
            crowd.courierIds.insert(crowd.courierIds.end(), alert.courierIds.begin(), alert.courierIds.end());
            crowd.span = std::max(crowd.span, alert.span);
        }
        return m_alerts[key] = std::move(crowd);
    }

    /// Idle couriers count too: nothing of theirs is at stake, but they show that the network is down.
    void joinSilent()
    {
        const auto silentAfter = m_evidence.city.settings().dispatch.silentAfter;
        if (!silentAfter)
            return;
        Alert crowd{.kind = AlertKind::ManySilent};
        std::size_t working = 0;
        for (const auto& fix : m_evidence.city.positions().all()) {
            const auto* courier = m_view.couriers().find(fix.courierId);
            if (!courier || !courier->onShift || courier->breakUntil)
                continue;
            ++working;
            if (const auto silence = std::chrono::floor<Seconds>(m_now - fix.takenAt);
                silence >= *silentAfter) {
                crowd.courierIds.push_back(fix.courierId);
                crowd.span = std::max(crowd.span, silence);
            }
        }
        if (const QString key = "silent:many";
            isCrowd(key, crowd.courierIds.size(), std::max<std::size_t>(3, working / 10)))
            join(key, std::move(crowd), unclaimed(AlertKind::CourierSilent));
    }

    /// A road is blocked where two couriers have lately left their routes, from either side.
    void joinOffRoute()
    {
        constexpr Metres sameSpot = 350_m;
        std::map<QString, std::vector<QString>> spots;
        for (const auto& key : unclaimed(AlertKind::OffRoute)) {
            const auto courier = m_alerts.at(key).courierIds.front();
            const auto& shunned = m_evidence.rides.conductOf(courier).shunned;
            const auto isNear = [&](geo::Point point) {
                return !shunned.empty() && geo::distance(point, shunned.front()) < sameSpot;
            };
            const auto& turnings = m_evidence.rides.turnings();
            const auto first =
                std::ranges::find_if(turnings, [&](const auto& each) { return isNear(each.point); });
            if (std::none_of(first, turnings.end(),
                             [&](const auto& each) { return each.courier != courier && isNear(each.point); }))
                continue;
            spots[roadKey(isNear).value_or(alertKey("road", first->courier))].push_back(key);
        }
        for (const auto& [key, members] : spots)
            join(key, {.kind = AlertKind::RoadBlocked, .road = m_alerts.at(members.front()).road}, members);
    }

    /// That of the road that was already thought blocked there.
    template <class IsNear>
    std::optional<QString> roadKey(const IsNear& isNear) const
    {
        for (auto each = m_former.lower_bound("road:");
             each != m_former.end() && each->second.kind == AlertKind::RoadBlocked; ++each) {
            if (isNear(m_evidence.city.travel().projection().toPlane(each->second.road.front())))
                return each->first;
        }
        return std::nullopt;
    }

    void joinLate()
    {
        const auto members = unclaimed(AlertKind::Late);
        if (const QString key = "late:city";
            isCrowd(key, members.size(), std::max<std::size_t>(6, m_view.orders().size() / 20)))
            join(key, {.kind = AlertKind::ManyLate}, members);
        else
            joinByArea(AlertKind::Late, AlertKind::ManyLate, "late:", 4);
    }

    void joinByArea(AlertKind kind, AlertKind crowdKind, const QString& prefix, std::size_t least)
    {
        std::map<QString, std::pair<Alert, std::vector<QString>>> areas;
        for (const auto& key : unclaimed(kind)) {
            Alert crowd{.kind = crowdKind};
            auto& area =
                areas[prefix + placeInArea(m_view.orders().at(m_alerts.at(key).orderIds.front()), crowd)];
            area.first = std::move(crowd);
            area.second.push_back(key);
        }
        for (auto& [key, area] : areas) {
            if (isCrowd(key, area.second.size(), least))
                join(key, std::move(area.first), area.second);
        }
    }

    /// Gives the alert the order's zone, or else its restaurant's district, and returns that area's key.
    QString placeInArea(const Order& order, Alert& alert)
    {
        if (const auto* zone = m_view.rows<Zone>().find(order.zoneId)) {
            alert.area = zone->name;
            alert.zoneId = zone->id;
            return alertKey("zone", zone->id);
        }
        const auto& districts = m_evidence.districts;
        if (districts.empty())
            return "city";
        auto& district = m_districts[order.restaurantId];
        if (!district) {
            const auto point = m_evidence.city.placeOf(order.restaurantId).point;
            district = &*std::ranges::min_element(districts, {}, [&](const geo::District& each) {
                return geo::squaredDistance(each.centre, point);
            });
        }
        alert.area = district->name;
        return "district:" + QString::number(district - districts.data());
    }

    void finish(const QString& key, Alert& alert) const
    {
        alert.key = key;
        std::ranges::stable_sort(alert.orderIds, std::greater(), [this](OrderId id) { return lateness(id); });
        std::ranges::sort(alert.courierIds);
        alert.courierIds.erase(std::ranges::unique(alert.courierIds).begin(), alert.courierIds.end());
        alert.orderCount = static_cast<int>(alert.orderIds.size());
        alert.courierCount = static_cast<int>(alert.courierIds.size());
    }

    const Evidence& m_evidence;
    const LiveView& m_view;
    const AlertsByKey& m_former;
    Time m_now;
    std::set<QString> m_claimed;
    IdMap<CourierId, OrderId> m_firstLate;
    IdMap<RestaurantId, const geo::District*> m_districts;
    AlertsByKey m_alerts;
};

} // namespace

AlertsByKey gatherAlerts(const Evidence& evidence, const AlertsByKey& former, Time now)
{
    return Gathering(evidence, former, now).gather();
}

Seconds latenessOf(OrderId order, const LiveView& view, const Feed& feed)
{
    // A collection that is ready goes on getting later until somebody comes for it.
    const auto& live = view.orders().at(order);
    const auto expected = feed.estimates.at(order).arrivalAt;
    return std::chrono::floor<Seconds>((live.isDelivery() ? expected : std::max(expected, feed.at)) -
                                       live.targetAt);
}

} // namespace tiffin::service
