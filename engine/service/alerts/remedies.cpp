#include "service/alerts/remedies.h"

#include "geo/line_spot.h"
#include "service/alerts/reassigning.h"
#include "service/load_takers.h"

namespace tiffin::service {
namespace {

constexpr Seconds pauseLasts = 20min;
constexpr Seconds conditionLasts = 30min;
constexpr Seconds pushedBackBy = 10min;
constexpr std::size_t mostInOneCommand = 200;

bool isCooking(const Order& order)
{
    return order.status == Status::Accepted || order.status == Status::Preparing;
}

} // namespace

RemedyFinder::RemedyFinder(Sources sources, Time now)
    : m_sources(sources), m_city(m_sources.known.city), m_view(m_city.view()), m_now(now)
{
}

std::vector<Remedy> RemedyFinder::remediesFor(const Alert& alert, std::span<const Remedy> former)
{
    const auto proposed = std::ranges::find(former, RemedyKind::Assign, &Remedy::kind);
    m_former = proposed == former.end() ? std::span<const Reassignment>() : proposed->reassignments;
    std::vector<Remedy> remedies;
    for (auto& offered : offersFor(alert)) {
        if (offered)
            remedies.push_back(std::move(*offered));
    }
    return remedies;
}

std::vector<RemedyFinder::Offered> RemedyFinder::offersFor(const Alert& alert)
{
    using enum RemedyKind;
    const auto any = [](const Order&) { return true; };
    switch (alert.kind) {
    case AlertKind::Late:
        return {reassign(alert, true), message(alert)};
    case AlertKind::OnHold:
        return {about(Release, alert, any), reassign(alert, false)};
    case AlertKind::NotAccepted:
    case AlertKind::KitchenBehind:
        return forKitchen(alert);
    case AlertKind::OffRoute:
        return {reassign(alert, true), message(alert), closeRoad(alert)};
    case AlertKind::Stationary:
    case AlertKind::CourierSilent:
        return forCourier(alert);
    case AlertKind::NoCourier:
        return {reassign(alert, false), entice(Bonus, alert), entice(OpenPool, alert),
                about(Cancel, alert, any)};
    case AlertKind::NotCheckedIn:
        return {Remedy{.kind = CheckIn}, pause(alert)};
    case AlertKind::ManyLate:
        return {condition(LongerQuotes, alert), reassign(alert, true), condition(StopIntake, alert)};
    case AlertKind::RoadBlocked:
        return {closeRoad(alert), reassign(alert, true), message(alert)};
    case AlertKind::ManySilent:
        return {reassign(alert, false), message(alert), condition(LongerQuotes, alert)};
    case AlertKind::ShortOfCouriers:
        return {reassign(alert, true), entice(Bonus, alert), condition(LongerQuotes, alert),
                entice(OpenPool, alert), condition(StopIntake, alert)};
    }
    return {};
}

std::vector<RemedyFinder::Offered> RemedyFinder::forKitchen(const Alert& alert) const
{
    const auto isOwn = [&](const Order& order) { return order.restaurantId == alert.restaurantId; };
    const auto isBehind = [&](const Order& order) {
        return isOwn(order) && isCooking(order) && order.promisedReadyAt < m_now;
    };
    const auto accept = about(RemedyKind::Accept, alert, [&](const Order& order) {
        return isOwn(order) && order.status == Status::Placed;
    });
    auto pushBack = about(RemedyKind::PushBack, alert, isBehind);
    if (pushBack)
        pushBack->extra = pushedBackBy;
    auto hold = about(RemedyKind::Hold, alert, [&](const Order& order) {
        return isBehind(order) && order.assignment == Assignment::Assigned;
    });
    const auto cancel =
        about(RemedyKind::Cancel, alert, [&](const Order& order) { return isOwn(order) && !order.readyAt; });

    // One slow dish is no reason to turn customers away, nor to send its courier off.
    const auto countOf = [](const Offered& remedy) { return remedy ? remedy->orders.size() : 0; };
    const bool swamped = countOf(accept) + countOf(pushBack) >= 3;
    if (alert.span >= 3 * m_city.settings().alerts.kitchenBehindBy)
        return {pause(alert), hold, pushBack, accept, cancel};
    if (swamped)
        return {pause(alert), pushBack, hold, accept, cancel};
    return {accept, pushBack, hold, pause(alert), cancel};
}

/// A hand-over ends the courier's shift, so they are asked first.
std::vector<RemedyFinder::Offered> RemedyFinder::forCourier(const Alert& alert)
{
    return {reassign(alert, false), message(alert), handOver(alert), relieve(alert)};
}

RemedyFinder::Offered RemedyFinder::about(RemedyKind kind, const Alert& alert, const Test& test) const
{
    Remedy remedy{kind};
    for (const auto id : alert.orderIds) {
        const auto& order = m_view.orders().at(id);
        if (!test(order) || remedy.orders.size() == mostInOneCommand)
            continue;
        remedy.orders.push_back({id, order.version});
        if (order.assignment == Assignment::Assigned &&
            std::ranges::count(remedy.couriers, order.courierId) == 0)
            remedy.couriers.push_back(*order.courierId);
    }
    return remedy.orders.empty() ? Offered() : remedy;
}

RemedyFinder::Offered RemedyFinder::reassign(const Alert& alert, bool mustSave)
{
    ReassignmentSearch search{.mustSave = mustSave, .former = m_former};
    std::ranges::copy_if(alert.orderIds, std::back_inserter(search.orders), [this](OrderId id) {
        return m_view.orders().at(id).isDelivery() && awaitsPickup(m_view.orders().at(id).status);
    });
    if (search.orders.empty())
        return std::nullopt;
    const auto& city = snapshot();
    search.fit = m_fit;
    return findReassignments(city, m_city.settings().dispatch, m_sources.evidence.feed, search);
}

RemedyFinder::Offered RemedyFinder::handOver(const Alert& alert) const
{
    auto remedy =
        about(RemedyKind::HandOver, alert, [](const Order& order) { return order.pickedUpAt.has_value(); });
    if (!remedy)
        return std::nullopt;
    const LoadTakers takers(m_sources.known, m_sources.estimator, alert.courierIds.front(), m_now);
    const auto ranking = takers.ranking();
    const auto taker = std::ranges::find_if(ranking, [this](const CourierChoice& choice) {
        const auto where = m_city.whereaboutsOf(m_view.routes().at(choice.courierId), m_now);
        return where && isSound(choice.courierId, where->silence);
    });
    if (taker == ranking.end())
        return std::nullopt;
    const auto preview = takers.preview(taker->courierId);
    if (!preview)
        return std::nullopt;
    remedy->couriers = {preview->command.takerId};
    for (const auto& change : preview->effect.arrivals) {
        if (change.after && std::ranges::count(remedy->orders, change.orderId, &OrderVersion::id) > 0)
            remedy->arrivalAt = std::max(remedy->arrivalAt, change.after);
        else if (change.before && change.after && std::ranges::count(alert.orderIds, change.orderId) == 0)
            remedy->delays =
                std::max(remedy->delays, std::chrono::round<Seconds>(*change.after - *change.before));
    }
    return remedy;
}

RemedyFinder::Offered RemedyFinder::message(const Alert& alert) const
{
    Remedy remedy{RemedyKind::Message};
    for (const auto courier : alert.courierIds) {
        const auto* messagedAt = m_sources.messagedAt.find(courier);
        if ((!messagedAt || *messagedAt < alert.since) && !m_view.couriers().at(courier).byVoice &&
            remedy.couriers.size() < mostInOneCommand)
            remedy.couriers.push_back(courier);
    }
    return remedy.couriers.empty() ? Offered() : remedy;
}

RemedyFinder::Offered RemedyFinder::relieve(const Alert& alert) const
{
    const auto courier = alert.courierIds.front();
    if (!m_view.couriers().at(courier).onShift)
        return std::nullopt;
    auto remedy = about(RemedyKind::Relieve, alert, [](const Order& order) { return !order.pickedUpAt; });
    return remedy.value_or(Remedy{.kind = RemedyKind::Relieve, .couriers = {courier}});
}

RemedyFinder::Offered RemedyFinder::pause(const Alert& alert) const
{
    const auto* restaurant = m_view.restaurants().find(alert.restaurantId);
    if (!restaurant || restaurant->isPaused(m_now))
        return std::nullopt;
    return Remedy{.kind = RemedyKind::PauseRestaurant,
                  .lasts = pauseLasts,
                  .reach = recent().byRestaurant[restaurant->id]};
}

RemedyFinder::Offered RemedyFinder::entice(RemedyKind kind, const Alert& alert)
{
    const auto& settings = m_city.settings();
    const auto bonus = settings.escalationBonus.minor > 0 ? settings.escalationBonus : settings.deliveryFee;
    auto remedy = about(kind, alert, [&](const Order& order) {
        return kind == RemedyKind::Bonus ? order.bonus.minor == 0 && bonus.minor > 0 : !order.pooled;
    });
    if (!remedy || !settings.offers)
        return std::nullopt;
    if (kind == RemedyKind::Bonus)
        remedy->bonus = bonus;
    const auto pickup = m_city.placeOf(m_view.orders().at(remedy->orders.front().id).restaurantId).point;
    const auto& couriers = snapshot().couriers;
    remedy->reach = static_cast<int>(std::ranges::count_if(m_fit, [&](std::uint32_t slot) {
        return couriers[slot].stops.empty() &&
               geo::distance(couriers[slot].place.point, pickup) <= settings.poolRadius;
    }));
    return remedy;
}

RemedyFinder::Offered RemedyFinder::condition(RemedyKind kind, const Alert& alert) const
{
    using FiveMinutes = std::chrono::duration<std::int64_t, std::ratio<300>>;
    Remedy remedy{.kind = kind, .lasts = kind == RemedyKind::StopIntake ? pauseLasts : conditionLasts};
    if (kind == RemedyKind::LongerQuotes) {
        const auto middling = alert.orderIds.empty() ? 0s
                                                     : latenessOf(alert.orderIds[alert.orderIds.size() / 2],
                                                                  m_view, m_sources.evidence.feed);
        remedy.extra = std::clamp<Seconds>(std::chrono::ceil<FiveMinutes>(middling), 10min, 1h);
    }
    const auto wanted =
        kind == RemedyKind::StopIntake ? ConditionKind::NoIntake : ConditionKind::LongerQuotes;
    if (std::ranges::any_of(m_view.rows<Condition>(), [&](const Condition& set) {
            return set.kind == wanted && (!set.zoneId || set.zoneId == alert.zoneId) &&
                   (set.setBy.role != Role::Planner || set.extra >= remedy.extra) &&
                   set.extra + 10min > remedy.extra;
        }))
        return std::nullopt;
    const auto placed = alert.zoneId ? recent().byZone[*alert.zoneId] : recent().deliveries;
    remedy.reach = static_cast<int>(placed * remedy.lasts / pauseLasts);
    return remedy;
}

RemedyFinder::Offered RemedyFinder::closeRoad(const Alert& alert) const
{
    const auto& shunned = m_sources.evidence.rides.conductOf(alert.courierIds.front()).shunned;
    if (shunned.size() < 2)
        return std::nullopt;
    const auto& projection = m_city.travel().projection();
    const auto isThere = [&](GeoPoint point) {
        return geo::spotOn(shunned, projection.toPlane(point)).away < 100_m;
    };
    for (const auto& set : m_view.rows<Condition>()) {
        if (std::ranges::any_of(set.roads,
                                [&](const auto& line) { return std::ranges::any_of(line, isThere); }))
            return std::nullopt;
    }
    return Remedy{.kind = RemedyKind::CloseRoad, .lasts = conditionLasts};
}

RemedyFinder::Recent& RemedyFinder::recent() const
{
    if (m_recent)
        return *m_recent;
    auto& counts = m_recent.emplace(Recent{});
    for (const auto& order : m_view.orders()) {
        if (order.placedAt <= m_now - pauseLasts)
            continue;
        ++counts.byRestaurant[order.restaurantId];
        counts.deliveries += order.isDelivery() ? 1 : 0;
        if (order.zoneId)
            ++counts.byZone[*order.zoneId];
    }
    return counts;
}

bool RemedyFinder::isSound(CourierId courier, Seconds silence) const
{
    // Someone who has only just gone quiet is likely the next alert.
    const auto silentAfter = m_city.settings().dispatch.silentAfter;
    return (!silentAfter || silence < *silentAfter / 2) &&
           m_sources.evidence.rides.conductOf(courier).attention == Attention::None;
}

const dispatch::Snapshot& RemedyFinder::snapshot()
{
    if (m_snapshot)
        return *m_snapshot;
    const auto& couriers = m_snapshot.emplace(takeSnapshot(m_sources.known, m_now)).couriers;
    for (std::uint32_t slot = 0; slot < couriers.size(); ++slot) {
        const auto& courier = couriers[slot];
        if (courier.onShift && !courier.hasOpenOffer && isSound(courier.id, courier.silence))
            m_fit.push_back(slot);
    }
    return *m_snapshot;
}

} // namespace tiffin::service
