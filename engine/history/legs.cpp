#include "history/legs.h"

#include <map>
#include <set>

namespace tiffin::history {
namespace {

constexpr Seconds usualAcceptance = 1min;

bool isBefore(Time time, std::optional<Time> step)
{
    return !step || time < *step;
}

/// Says what an order was waiting for at any time.
class Waiting {
public:
    Waiting(const OrderStory& story, const Waypoints& waypoints, const DispatchSettings& settings)
        : m_story(story), m_waypoints(waypoints), m_readyAt(story.order.readyAt)
    {
        const auto& order = story.order;
        // Nobody said when it was ready. Unless the courier had to wait, the restaurant's word stands.
        const bool waited = story.courierArrivedAt && order.pickedUpAt &&
                            *order.pickedUpAt - *story.courierArrivedAt > settings.pickupService;
        if (order.readyInferred && order.isDelivery() && !waited && order.promisedReadyAt)
            m_readyAt = std::min(m_readyAt, order.promisedReadyAt);
    }

    LegKind at(Time time) const
    {
        const auto& order = m_story.order;
        if (isBefore(time, order.acceptedAt))
            return LegKind::Acceptance;
        if (isBefore(time, m_readyAt))
            return LegKind::Kitchen;
        if (isBefore(time, order.pickedUpAt))
            return beforePickup(time);
        if (m_waypoints.lastOtherStopAt > time)
            return LegKind::OtherStops;
        return isBefore(time, m_waypoints.atDoorAt) ? LegKind::LastRide : LegKind::AtDoor;
    }

    /// Every time at which the answer may change.
    std::set<Time> turns() const
    {
        const auto& order = m_story.order;
        std::vector<std::optional<Time>> times{order.acceptedAt,    m_readyAt,
                                               order.pickedUpAt,    m_story.courierArrivedAt,
                                               m_waypoints.freeAt,  m_waypoints.lastOtherStopAt,
                                               m_waypoints.atDoorAt};
        for (const auto& spell : m_story.assignments)
            times.insert(times.end(), {spell.madeAt, spell.acceptedAt, spell.endedAt});
        for (const auto& intervention : m_story.interventions)
            times.emplace_back(intervention.at);
        std::set<Time> within;
        for (const auto time : times) {
            if (time > order.startAt && time < m_story.endedAt)
                within.insert(*time);
        }
        return within;
    }

private:
    LegKind beforePickup(Time time) const
    {
        if (const auto* fetching = fetchingSpellOf(m_story); fetching && fetching->acceptedAt <= time) {
            if (!isBefore(time, m_story.courierArrivedAt))
                return LegKind::AtRestaurant;
            return m_waypoints.freeAt > time ? LegKind::EarlierStops : LegKind::RideToRestaurant;
        }
        bool refused = false;
        for (const auto& spell : m_story.assignments) {
            if (!isBefore(time, spell.acceptedAt) && isBefore(time, spell.endedAt))
                return LegKind::FormerCourier;
            refused = refused || (spell.madeAt <= time && (spell.outcome == AssignmentEnd::Declined ||
                                                           spell.outcome == AssignmentEnd::Lapsed));
        }
        if (isHeld(time))
            return LegKind::OnHold;
        return refused ? LegKind::Offers : LegKind::AwaitingCourier;
    }

    bool isHeld(Time time) const
    {
        using enum InterventionKind;
        bool held = false;
        for (const auto& step : m_story.interventions) {
            // The kinds up to Approve say who has the order.
            if (step.at <= time && step.kind <= Approve && step.kind != Reorder)
                held = step.kind == Hold || step.kind == Unassign;
        }
        return held;
    }

    const OrderStory& m_story;
    const Waypoints& m_waypoints;
    std::optional<Time> m_readyAt;
};

/// A courier is sent to arrive as the food is ready, so no time is allowed for finding or fetching one.
Seconds allowedFor(const OrderLeg& leg, const OrderStory& story, const Waypoints& waypoints,
                   const DispatchSettings& settings)
{
    const auto took = std::chrono::ceil<Seconds>(leg.until - leg.from);
    switch (leg.kind) {
    case LegKind::Acceptance:
        return usualAcceptance;
    case LegKind::Kitchen:
        return std::max(0s,
                        std::chrono::ceil<Seconds>(waypoints.promisedReadyAt.value_or(leg.until) - leg.from));
    case LegKind::RideToRestaurant:
        // Without word of the arrival, the hand-over is part of the ride.
        return story.courierArrivedAt ? 0s : settings.pickupService / 2;
    case LegKind::AtRestaurant:
        return settings.pickupService / 2;
    case LegKind::LastRide: {
        const auto planned = std::max(0s, waypoints.plannedRide.value_or(took) -
                                              (waypoints.atDoorAt ? settings.dropoffService / 2 : 0s));
        // A batch's plan covers its other stops too.
        return waypoints.lastOtherStopAt ? std::min(planned, took) : planned;
    }
    case LegKind::AtDoor:
        return settings.dropoffService / 2;
    default:
        return 0s;
    }
}

void findCause(OrderStory& story)
{
    if (!story.isLate())
        return;
    std::map<LegKind, Millis> overruns;
    Millis worst = story.order.startAt - story.order.targetAt;
    for (const auto& leg : story.legs) {
        overruns[leg.kind] += leg.overrun();
        worst += leg.allowed;
    }
    for (const auto& [kind, overrun] : overruns) {
        if (overrun > worst) {
            worst = overrun;
            story.cause = kind;
        }
    }
    story.overrun = std::chrono::round<Seconds>(worst);
}

} // namespace

const AssignmentSpell* lastingSpellOf(const OrderStory& story)
{
    const auto* last = story.assignments.empty() ? nullptr : &story.assignments.back();
    const bool lasted = last && last->acceptedAt &&
                        (!last->outcome || last->outcome == AssignmentEnd::Completed ||
                         last->outcome == AssignmentEnd::OrderEnded);
    return lasted ? last : nullptr;
}

const AssignmentSpell* fetchingSpellOf(const OrderStory& story)
{
    const auto first =
        std::ranges::find(story.assignments, AssignmentEnd::HandedOver, &AssignmentSpell::outcome);
    const bool hadIt = first != story.assignments.end() && story.order.pickedUpAt &&
                       story.order.pickedUpAt <= first->endedAt;
    return hadIt ? &*first : lastingSpellOf(story);
}

void splitIntoLegs(OrderStory& story, const Waypoints& waypoints, const DispatchSettings& settings)
{
    if (story.endedAt <= story.order.startAt)
        return;
    const Waiting waiting(story, waypoints, settings);
    auto ends = waiting.turns();
    ends.insert(story.endedAt);
    auto from = story.order.startAt;
    for (const auto until : ends) {
        const auto kind = waiting.at(from);
        if (story.legs.empty() || story.legs.back().kind != kind)
            story.legs.push_back({kind, from});
        story.legs.back().until = from = until;
    }
    for (auto& leg : story.legs)
        leg.allowed = allowedFor(leg, story, waypoints, settings);
    findCause(story);
}

} // namespace tiffin::history
