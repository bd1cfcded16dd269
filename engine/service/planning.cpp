#include "service/planning.h"

#include "core/random.h"
#include "core/thread_priority.h"

namespace tiffin::service {

Planning::~Planning()
{
    m_stopping = true;
}

void Planning::start()
{
    const auto now = m_clock.now();
    const auto& settings = m_known.city.settings().dispatch;
    const auto label = static_cast<std::uint64_t>(now.time_since_epoch().count());
    dispatch::PlanOptions options{.seed = Random(m_seed).fork(label).next(), .threads = m_threads};
    if (!m_clock.isSimulated()) {
        // The older its snapshot, the more of a plan's trips are stale when they reach the door.
        const auto deadline = std::chrono::steady_clock::now() + Millis(settings.tick) / 5;
        options.outOfTime = [this, deadline] {
            return m_stopping || std::chrono::steady_clock::now() >= deadline;
        };
    }
    m_running = std::async(m_clock.isSimulated() ? std::launch::deferred : std::launch::async,
                           [this, snapshot = snapshotToPlan(now), settings, options] {
                               // A search takes every core that it can get.
                               if (options.outOfTime)
                                   yieldToCommands(Niceness::Background);
                               return dispatch::plan(snapshot, settings, m_last, options);
                           });
}

const dispatch::Plan* Planning::collect()
{
    if (!isRunning() || m_running.wait_for(0s) == std::future_status::timeout)
        return nullptr;
    m_last = m_running.get();
    const auto& city = m_known.city;
    std::erase_if(m_last.suggestions, [&](const SuggestWaiting& suggestion) {
        const auto* restaurant = city.view().restaurants().find(suggestion.restaurantId);
        // A courier who works by voice would not hear it.
        return city.voicePlaces().contains(suggestion.courierId) || !restaurant ||
               !city.detoursOf(suggestion.courierId).empty() ||
               city.zones().dispatchModeAt(restaurant->location) != DispatchMode::Automatic;
    });
    const auto held = std::ranges::stable_partition(
        m_last.trips, [this](const AssignTrip& trip) { return modeOf(trip) == DispatchMode::Automatic; });
    m_proposals.assign(std::make_move_iterator(held.begin()), std::make_move_iterator(held.end()));
    m_last.trips.erase(held.begin(), held.end());
    return &m_last;
}

void Planning::abandon()
{
    m_stopping = true;
    m_running = {};
    m_stopping = false;
}

void Planning::adopt(dispatch::Plan plan)
{
    m_proposals = std::exchange(plan.trips, {});
    m_last = std::move(plan);
}

std::vector<AssignTrip> Planning::proposals() const
{
    std::vector<AssignTrip> current;
    std::ranges::copy_if(m_proposals, std::back_inserter(current), [this](const AssignTrip& trip) {
        return isCurrent(trip) && modeOf(trip) == DispatchMode::SuggestOnly;
    });
    return current;
}

DispatchMode Planning::modeOf(const Order& order) const
{
    const auto& city = m_known.city;
    return city.zones().dispatchModeAt(city.view().restaurants().at(order.restaurantId).location);
}

DispatchMode Planning::modeOf(const AssignTrip& trip) const
{
    auto mode = DispatchMode::Automatic;
    for (const auto seen : trip.orders) {
        if (const auto* order = m_known.city.view().orders().find(seen.id))
            mode = std::max(mode, modeOf(*order));
    }
    return mode;
}

bool Planning::isCurrent(const AssignTrip& trip) const
{
    const auto& view = m_known.city.view();
    const auto* route = view.routes().find(trip.courierId);
    return route && route->version == trip.routeVersion &&
           std::ranges::all_of(trip.orders, [&](OrderVersion seen) {
               const auto* order = view.orders().find(seen.id);
               return order && order->version == seen.version;
           });
}

dispatch::Snapshot Planning::snapshotToPlan(Time now) const
{
    auto snapshot = takeSnapshot(m_known, now);
    const auto& view = m_known.city.view();
    const auto isOff = [](const Zone& zone) { return zone.dispatchMode == DispatchMode::Off; };
    if (m_known.city.settings().dispatchMode != DispatchMode::Off &&
        std::ranges::none_of(view.rows<Zone>(), isOff))
        return snapshot;
    for (auto& order : snapshot.orders)
        order.pinned = order.pinned || modeOf(view.orders().at(order.id)) == DispatchMode::Off;
    return snapshot;
}

std::vector<EscalateOrder> Planning::escalations() const
{
    constexpr auto top = static_cast<std::int64_t>(Escalation::SupplyMeasures);
    const auto now = m_clock.now();
    std::vector<EscalateOrder> due;
    for (const auto& order : m_known.city.view().orders()) {
        if (!order.needsCourier() || order.pinned)
            continue;
        // An order that was held for want of a courier ages as if it had been cooked at once.
        const auto held = m_known.kitchens.holdOf(order);
        // Food that is still cooking needs no courier yet, but a kitchen may never say that it is ready.
        if (m_known.kitchens.readyAt(order, now) - held > now + 1min)
            continue;
        const auto readyAt = order.readyAt.value_or(m_known.kitchens.expectedAt(order)) - held;
        const auto overdue = now - dueOutAt(order, readyAt, m_known.city.settings(), now);
        const auto steps = std::clamp<std::int64_t>(overdue / m_known.city.settings().escalateEvery, 0, top);
        if (const auto step = static_cast<Escalation>(steps); step > order.escalation)
            due.push_back({order.id, step});
    }
    return due;
}

std::vector<UnassignOrders> Planning::recalls() const
{
    const auto& city = m_known.city;
    const auto silentAfter = city.settings().dispatch.silentAfter;
    if (!silentAfter)
        return {};
    // Long enough for a tunnel or a basement. With no fix at all, it may be the engine that has just started.
    const auto heardBy = m_clock.now() - *silentAfter * 5 / 2;
    std::vector<UnassignOrders> due;
    for (const auto& fix : city.positions().all()) {
        if (fix.takenAt > heardBy)
            continue;
        UnassignOrders recall;
        for (const auto& stop : city.view().routes().at(fix.courierId).stops) {
            const auto& order = city.view().orders().at(stop.orderId);
            if (stop.kind == StopKind::Pickup && !order.pinned && modeOf(order) == DispatchMode::Automatic)
                recall.orders.push_back({order.id, order.version});
        }
        if (!recall.orders.empty())
            due.push_back(std::move(recall));
    }
    return due;
}

} // namespace tiffin::service
