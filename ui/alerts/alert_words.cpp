#include "ui/alerts/alert_words.h"

#include "ui/dispatch/desk.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

Icon AlertWords::icon() const
{
    constexpr std::array icons{Icon::Clock,     Icon::Pause,     Icon::Bell,  Icon::Pot,  Icon::Route,
                               Icon::Hourglass, Icon::SignalOff, Icon::Alert, Icon::Door, Icon::Clock,
                               Icon::Barrier,   Icon::SignalOff, Icon::People};
    static_assert(icons.size() == static_cast<std::size_t>(AlertKind::ShortOfCouriers) + 1);
    return icons[static_cast<std::size_t>(m_alert.kind)];
}

Tone AlertWords::tone() const
{
    constexpr std::array tones{Tone::Neutral, Tone::Warning, Tone::Danger};
    return tones[static_cast<std::size_t>(m_alert.urgency)];
}

QString AlertWords::title() const
{
    const auto named = orders(m_alert.orderIds, m_alert.orderCount);
    switch (m_alert.kind) {
    case AlertKind::Late:
        return tr("%1 running late").arg(named);
    case AlertKind::OnHold:
        return tr("%1 on hold").arg(named);
    case AlertKind::NotAccepted:
        return tr("Not accepted: %1").arg(restaurant());
    case AlertKind::KitchenBehind:
        return tr("Kitchen behind: %1").arg(restaurant());
    case AlertKind::OffRoute:
        return tr("Off route: %1").arg(courier(m_alert.courierIds));
    case AlertKind::Stationary:
        return tr("Not moving: %1").arg(courier(m_alert.courierIds));
    case AlertKind::CourierSilent:
        return tr("Silent: %1").arg(courier(m_alert.courierIds));
    case AlertKind::NoCourier:
        return tr("%1 has no courier").arg(named);
    case AlertKind::NotCheckedIn:
        return m_alert.restaurantCount > 1
                   ? tr("%n restaurant(s) not checked in", nullptr, m_alert.restaurantCount)
                   : tr("Not checked in: %1").arg(restaurant());
    case AlertKind::ManyLate:
        return m_alert.area.isEmpty() ? tr("Late across the city") : tr("Late in %1").arg(m_alert.area);
    case AlertKind::RoadBlocked:
        return tr("Couriers turn back at %1").arg(roadName());
    case AlertKind::ManySilent:
        return tr("%n courier(s) silent at once", nullptr, m_alert.courierCount);
    case AlertKind::ShortOfCouriers:
        return m_alert.area.isEmpty() ? tr("Short of couriers")
                                      : tr("Short of couriers: %1").arg(m_alert.area);
    }
    return {};
}

QString AlertWords::extent() const
{
    const auto span = m_alert.span > 0s ? Wording::duration(m_alert.span) : QString();
    const auto said = [&](const QString& words) { return span.isEmpty() ? QString() : words.arg(span); };
    const auto named = orders(m_alert.orderIds, m_alert.orderCount);
    switch (m_alert.kind) {
    case AlertKind::Late:
        return Wording::dotted({said(tr("By %1")), restaurant()});
    case AlertKind::OnHold:
    case AlertKind::NoCourier:
        return Wording::dotted({said(tr("Waiting %1")), restaurant()});
    case AlertKind::NotAccepted:
        return Wording::dotted({named, said(tr("waiting %1"))});
    case AlertKind::KitchenBehind:
        return Wording::dotted({named, said(tr("%1 past its word"))});
    case AlertKind::OffRoute:
        return Wording::dotted({named, tr("%1 from the way").arg(Wording::distance(m_alert.astray))});
    case AlertKind::Stationary:
    case AlertKind::CourierSilent:
    case AlertKind::ManySilent:
        return Wording::dotted({named, said(tr("for %1"))});
    case AlertKind::NotCheckedIn: {
        const auto* late = m_desk.view().restaurants().find(m_alert.restaurantId);
        return Wording::dotted({m_alert.restaurantCount > 1 ? restaurant() : QString(),
                                said(tr("Due to open %1 ago")), late ? late->phone : QString()});
    }
    case AlertKind::ManyLate:
        return Wording::dotted({named, said(tr("by up to %1"))});
    case AlertKind::RoadBlocked:
        return Wording::dotted({named, tr("%n courier(s) going round", nullptr, m_alert.courierCount)});
    case AlertKind::ShortOfCouriers:
        return Wording::dotted({named, said(tr("waiting up to %1"))});
    }
    return {};
}

QString AlertWords::claimant() const
{
    if (!m_alert.claimedBy)
        return {};
    if (isThisDesk(m_alert.claimedBy, m_desk))
        return tr("Yours");
    return m_alert.claimedBy->name.isEmpty() ? tr("Main console") : m_alert.claimedBy->name;
}

QString AlertWords::actionOf(const Remedy& remedy) const
{
    const auto lasts = Wording::duration(remedy.lasts);
    switch (remedy.kind) {
    case RemedyKind::Assign: {
        std::vector<CourierId> takers;
        for (const auto& each : remedy.reassignments) {
            if (std::ranges::count(takers, each.courierId) == 0)
                takers.push_back(each.courierId);
        }
        return tr("Give %1 to %2").arg(orders(remedy), courier(takers));
    }
    case RemedyKind::HandOver:
        return tr("Hand the load to %1").arg(courier(remedy.couriers));
    case RemedyKind::Message:
        return tr("Message %1").arg(courier(remedy.couriers));
    case RemedyKind::Relieve:
        return tr("Take %1 off shift").arg(courier(remedy.couriers));
    case RemedyKind::Hold:
        return tr("Hold %1").arg(orders(remedy));
    case RemedyKind::Release:
        return tr("Release %1").arg(orders(remedy));
    case RemedyKind::Accept:
        return tr("Accept %1 for them").arg(orders(remedy));
    case RemedyKind::PushBack:
        return tr("Push %1 back %2").arg(orders(remedy), Wording::duration(remedy.extra));
    case RemedyKind::PauseRestaurant:
        return tr("Pause the restaurant for %1").arg(lasts);
    case RemedyKind::Cancel:
        return tr("Cancel %1").arg(orders(remedy));
    case RemedyKind::Bonus:
        return tr("Add %1 to %2").arg(Wording::money(remedy.bonus), orders(remedy));
    case RemedyKind::OpenPool:
        return tr("Put %1 in the open pool").arg(orders(remedy));
    case RemedyKind::LongerQuotes:
        return inArea(tr("Quote %1 longer").arg(Wording::duration(remedy.extra)));
    case RemedyKind::StopIntake:
        return inArea(tr("Stop intake"));
    case RemedyKind::CloseRoad:
        return tr("Close %1").arg(roadName());
    case RemedyKind::CheckIn:
        return tr("Check in for %1").arg(restaurant());
    }
    return {};
}

QString AlertWords::effectOf(const Remedy& remedy) const
{
    const auto until = m_desk.clock(m_desk.now() + remedy.lasts);
    const auto count = static_cast<int>(remedy.orders.size());
    auto idle = remedy.reach == 0 ? tr("No idle courier is near")
                                  : tr("%n idle courier(s) near", nullptr, remedy.reach);
    switch (remedy.kind) {
    case RemedyKind::Assign:
    case RemedyKind::HandOver:
        return arrivalOf(remedy);
    case RemedyKind::Message:
        return tr("“%1”").arg(message());
    case RemedyKind::Relieve:
        return count == 0 ? tr("They keep what they carry") : tr("Plans %1 again").arg(orders(remedy));
    case RemedyKind::Hold:
        return tr("Frees %1").arg(courier(remedy.couriers));
    case RemedyKind::Release:
        return tr("The planner finds a courier");
    case RemedyKind::Accept:
        return timeoutOf(remedy);
    case RemedyKind::PushBack:
        return tr("Couriers and customers expect it at %1").arg(m_desk.clock(m_desk.now() + remedy.extra));
    case RemedyKind::PauseRestaurant:
    case RemedyKind::StopIntake:
        return tr("Turns away about %n order(s) until %1", nullptr, remedy.reach).arg(until);
    case RemedyKind::Cancel:
        return tr("This cannot be undone");
    case RemedyKind::Bonus:
        return Wording::dotted({tr("Costs %1").arg(Wording::money(remedy.bonus * count)), idle});
    case RemedyKind::OpenPool:
        return idle;
    case RemedyKind::LongerQuotes:
        return tr("Tells some %n customer(s), until %1", nullptr, remedy.reach).arg(until);
    case RemedyKind::CloseRoad:
        return tr("Trips are planned round it until %1").arg(until);
    case RemedyKind::CheckIn:
        return tr("If you know that it is open. It earns no points");
    }
    return {};
}

QString AlertWords::message() const
{
    switch (m_alert.kind) {
    case AlertKind::CourierSilent:
    case AlertKind::ManySilent:
        return tr("We have lost your position. Please call in.");
    case AlertKind::Stationary:
        return tr("You have stopped. Is all well?");
    case AlertKind::OffRoute:
    case AlertKind::RoadBlocked:
        return tr("You are off your route. Is a road closed?");
    default:
        return tr("This is running late. Please go straight there.");
    }
}

Motive AlertWords::motive() const
{
    using enum Motive;
    constexpr std::array motives{RunningLate, Judgement,     KitchenBehind, KitchenBehind, Traffic,
                                 Breakdown,   CourierSilent, NoCourier,     Judgement,     RunningLate,
                                 Traffic,     CourierSilent, NoCourier};
    static_assert(motives.size() == static_cast<std::size_t>(AlertKind::ShortOfCouriers) + 1);
    return motives[static_cast<std::size_t>(m_alert.kind)];
}

QString AlertWords::orders(std::span<const OrderId> ids, int count) const
{
    return count > 2 ? tr("%n order(s)", nullptr, count) : Wording::orderNumbers(ids, m_desk.view());
}

QString AlertWords::orders(const Remedy& remedy) const
{
    std::vector<OrderId> ids(remedy.orders.size());
    std::ranges::transform(remedy.orders, ids.begin(), &OrderVersion::id);
    return orders(ids, static_cast<int>(ids.size()));
}

QString AlertWords::courier(std::span<const CourierId> ids) const
{
    return ids.size() == 1 ? Wording::courier(ids.front(), m_desk.view())
                           : tr("%n courier(s)", nullptr, static_cast<int>(ids.size()));
}

QString AlertWords::restaurant() const
{
    return m_alert.restaurantId ? Wording::restaurant(*m_alert.restaurantId, m_desk.view()) : QString();
}

/// A district has no conditions of its own.
QString AlertWords::inArea(const QString& words) const
{
    return m_alert.zoneId ? tr("%1 in %2", "an action, and a zone").arg(words, m_alert.area)
                          : tr("%1 in the whole city", "an action").arg(words);
}

QString AlertWords::roadName() const
{
    const auto stretch = stretchOf(m_alert.road, *m_desk.client().streetMap());
    if (stretch && !stretch->name.isEmpty())
        return stretch->name;
    return stretch && stretch->bridge ? tr("a bridge") : tr("a road");
}

QString AlertWords::arrivalOf(const Remedy& remedy) const
{
    constexpr auto noticeable = 1min;
    const auto count = std::max<std::int64_t>(1, std::ssize(remedy.orders));
    const Seconds saves = remedy.saves.value_or(0s) / count;
    const auto saving = count > 1 ? tr("Saves %1 each") : tr("Saves %1");
    return Wording::dotted(
        {saves >= noticeable ? saving.arg(Wording::duration(saves)) : QString(),
         remedy.arrivalAt ? tr("Arrives %1").arg(m_desk.clock(*remedy.arrivalAt)) : QString(),
         remedy.delays >= noticeable
             ? tr("Others +%1", "the longest delay to another order").arg(Wording::duration(remedy.delays))
             : QString()});
}

QString AlertWords::timeoutOf(const Remedy& remedy) const
{
    const auto* order = m_desk.view().orders().find(remedy.orders.front().id);
    const auto within = m_desk.view().city().settings.acceptWithin;
    return order && within ? tr("Or it is cancelled at %1")
                                 .arg(m_desk.hours().writeTime(order->startAt + *within, m_desk.now()))
                           : tr("The kitchen can start");
}

bool isThisDesk(const std::optional<Actor>& claimant, const Desk& desk)
{
    const auto me = desk.client().caller();
    return claimant && claimant->accountId.value_or(AccountId()) == me.accountId &&
           (me.accountId || claimant->name.isEmpty());
}

std::optional<geo::StreetStretch> stretchOf(std::span<const GeoPoint> road, const geo::StreetMap& map)
{
    constexpr double step = 25;
    std::optional<geo::StreetStretch> found;
    // The road starts about where couriers stopped, which is a little short of what is closed.
    double along = step;
    for (std::size_t index = 1; index < road.size(); ++index) {
        const auto from = map.projection.toPlane(road[index - 1]);
        const auto to = map.projection.toPlane(road[index]);
        const double length = geo::distance(from, to).value;
        for (int look = 0; along < length; ++look, along += step) {
            auto stretch =
                look < 4 ? geo::stretchAt(map, from + (to - from) * (along / length), 10_m) : std::nullopt;
            if (stretch && stretch->bridge)
                return stretch;
            if (!found)
                found = std::move(stretch);
        }
        along -= length;
    }
    return found;
}

} // namespace tiffin::ui
