#include "service/alerts/alert_watch.h"

#include "service/alerts/marks.h"
#include "service/alerts/remedies.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct AlertText {
    Q_DECLARE_TR_FUNCTIONS(Alerts)
};

constexpr Seconds remediesLast = 20s;
/// Of those that have only aged, in one query.
constexpr int mostRemediesRenewed = 6;
constexpr std::size_t mostIdsListed = 200;

/// Now is for what nothing will mend by itself, or is very late; Watch is for what needs only knowing.
Urgency urgencyOf(const Alert& alert, Seconds lateness)
{
    constexpr auto veryLate = 15min;
    switch (alert.kind) {
    case AlertKind::Late:
    case AlertKind::OnHold:
    case AlertKind::OffRoute:
        return lateness >= veryLate ? Urgency::Soon : Urgency::Watch;
    case AlertKind::KitchenBehind:
        if (alert.orderCount >= 3 || lateness >= veryLate)
            return Urgency::Now;
        return lateness > 0s ? Urgency::Soon : Urgency::Watch;
    case AlertKind::NotAccepted:
    case AlertKind::CourierSilent:
    case AlertKind::NoCourier:
    case AlertKind::ManyLate:
        return alert.orderCount >= 3 || lateness > 0s ? Urgency::Now : Urgency::Soon;
    case AlertKind::NotCheckedIn:
        return alert.restaurantCount > 1 ? Urgency::Watch : Urgency::Soon;
    case AlertKind::Stationary:
    case AlertKind::RoadBlocked:
    case AlertKind::ManySilent:
    case AlertKind::ShortOfCouriers:
        break;
    }
    return Urgency::Now;
}

bool outranks(const AlertRank& one, const AlertRank& other)
{
    return std::tie(other.urgency, other.size, one.since, one.key) <
           std::tie(one.urgency, one.size, other.since, other.key);
}

} // namespace

void AlertWatch::addHandlers(store::Handlers& handlers)
{
    handlers.add<ListAlerts>(
        [this](store::Transaction& tx, const ListAlerts& query) { return list(query, tx.now()); });
    handlers.add<ClaimAlert>([this](store::Transaction& tx, const ClaimAlert& command) -> Result<Done> {
        TIFFIN_TRY(checkStands(command.alert, tx.now()));
        return claimAlert(tx, command);
    });
    handlers.add<SnoozeAlert>([this](store::Transaction& tx, const SnoozeAlert& command) -> Result<Done> {
        TIFFIN_TRY(checkStands(command.alert, tx.now()));
        return snoozeAlert(tx, command);
    });
    handlers.add(clearAlertMarks);
}

void AlertWatch::note(const Event& event)
{
    m_outdated = true;
    m_checkIns.note(event);
    event.forEachPut<CourierMessage>([this](const CourierMessage& message) {
        m_messagedAt[message.courierId] = std::max(m_messagedAt[message.courierId], message.sentAt);
    });
    // What one dispatcher has done may be, or may use up, the remedy of any alert.
    const bool marks = event.kind == ClaimAlert::info.name || event.kind == SnoozeAlert::info.name;
    if (event.actor.role == Role::Dispatcher && !marks) {
        for (auto& [key, standing] : m_standings)
            standing.remediedAt.reset();
    }
}

std::optional<ClearAlertMarks> AlertWatch::refresh(Time now)
{
    // With no mark to clear, gathering only keeps the alerts' ages for a console that may open later.
    if (m_known.city.view().rows<AlertMark>().empty() && now < m_gatheredAt + 30s)
        return std::nullopt;
    gather(now);
    ClearAlertMarks stale{.markedBy = now};
    for (const auto& mark : m_known.city.view().rows<AlertMark>()) {
        const bool holds = m_alerts.contains(mark.alert) && (mark.isClaimed(now) || mark.isSnoozed(now));
        if (!holds && stale.marks.size() < mostIdsListed)
            stale.marks.push_back(mark.id);
    }
    return stale.marks.empty() ? std::nullopt : std::optional(stale);
}

void AlertWatch::gather(Time now)
{
    if (!std::exchange(m_outdated, false))
        return;
    m_gatheredAt = now;
    m_alerts = gatherAlerts(evidence(), m_alerts, now);
    m_checkIns.gather(m_alerts, now);
    std::erase_if(m_standings, [this](const auto& entry) { return !m_alerts.contains(entry.first); });
    for (auto& [key, alert] : m_alerts) {
        auto& standing = m_standings.try_emplace(key, Standing{now}).first->second;
        const auto lateness =
            alert.orderIds.empty() ? 0s : latenessOf(alert.orderIds.front(), m_known.city.view(), m_feed);
        const auto size = (static_cast<int>(std::bit_width(alert.orderIds.size())) + 1) / 2;
        if (const auto urgency = urgencyOf(alert, lateness); urgency > standing.urgency) {
            standing.urgency = urgency;
            standing.remediedAt.reset();
        }
        standing.size = std::max(standing.size, size);
        alert.urgency = standing.urgency;
        alert.since = standing.since;
    }
    for (const auto& mark : m_known.city.view().rows<AlertMark>()) {
        if (const auto found = m_alerts.find(mark.alert); found != m_alerts.end()) {
            found->second.claimedBy = mark.isClaimed(now) ? mark.claimedBy : std::nullopt;
            found->second.snoozedUntil = mark.isSnoozed(now) ? mark.snoozedUntil : std::nullopt;
        }
    }
}

Result<> AlertWatch::checkStands(const QString& key, Time now)
{
    gather(now);
    if (!m_alerts.contains(key))
        return Error{ErrorCode::NotFound, AlertText::tr("That alert has cleared.")};
    return {};
}

AlertList AlertWatch::rank(const ListAlerts& query, Time now)
{
    gather(now);
    AlertList list;
    std::vector<AlertRank> ranked;
    for (const auto& [key, alert] : m_alerts) {
        ++(alert.snoozedUntil ? list.snoozed : list.open);
        if (alert.snoozedUntil.has_value() != query.snoozed)
            continue;
        AlertRank rank{alert.urgency, m_standings.at(key).size, alert.since, key};
        if (query.after && !outranks(*query.after, rank))
            ++list.above;
        else
            ranked.push_back(std::move(rank));
    }
    std::ranges::sort(ranked, outranks);
    if (std::ssize(ranked) > query.limit) {
        ranked.resize(static_cast<std::size_t>(query.limit));
        list.next = ranked.back();
    }
    list.items.reserve(ranked.size());
    for (const auto& rank : ranked)
        list.items.push_back(m_alerts.at(rank.key));
    return list;
}

Result<AlertList> AlertWatch::list(const ListAlerts& query, Time now)
{
    if (query.limit < 1 || query.limit > ListAlerts::longest)
        return Error{ErrorCode::Invalid,
                     AlertText::tr("The limit must be from 1 to %1.").arg(ListAlerts::longest)};
    auto list = rank(query, now);
    addRemedies(list.items, now);
    for (auto& alert : list.items) {
        alert.orderIds.resize(std::min(alert.orderIds.size(), mostIdsListed));
        alert.courierIds.resize(std::min(alert.courierIds.size(), mostIdsListed));
    }
    return list;
}

bool AlertWatch::hasMovedOn(const Remedy& remedy, const Alert& alert, Time now) const
{
    return std::ranges::any_of(remedy.orders, [&](const OrderVersion& seen) {
        const auto* order = m_known.city.view().orders().find(seen.id);
        return !order || order->version != seen.version ||
               (remedy.kind != RemedyKind::HandOver && order->pickedUpAt) ||
               (remedy.kind == RemedyKind::Accept && order->acceptedAt) ||
               (remedy.kind == RemedyKind::Cancel && std::ranges::count(alert.orderIds, seen.id) == 0) ||
               (remedy.kind == RemedyKind::PushBack && order->promisedReadyAt > now) ||
               ((remedy.kind == RemedyKind::PushBack || remedy.kind == RemedyKind::Hold) && order->readyAt);
    });
}

void AlertWatch::addRemedies(std::vector<Alert>& alerts, Time now)
{
    const auto seen = evidence();
    RemedyFinder finder({m_known, m_estimator, seen, m_messagedAt}, now);

    // The longest unrenewed first, so that each gets its turn.
    std::vector<Alert*> turns(alerts.size());
    std::ranges::transform(alerts, turns.begin(), [](Alert& alert) { return &alert; });
    std::ranges::stable_sort(turns, {},
                             [this](const Alert* alert) { return m_standings.at(alert->key).remediedAt; });
    int renewalsLeft = mostRemediesRenewed;
    for (auto* alert : turns) {
        auto& standing = m_standings.at(alert->key);
        const bool wrong =
            !standing.remediedAt || std::ranges::any_of(standing.remedies, [&](const auto& each) {
                return hasMovedOn(each, *alert, now);
            });
        if (wrong || (*standing.remediedAt + remediesLast <= now && renewalsLeft-- > 0)) {
            standing.remedies = finder.remediesFor(*alert, standing.remedies);
            standing.remediedAt = now;
        }
        alert->remedies = standing.remedies;
    }
}

} // namespace tiffin::service
