#include "service/report_recorder.h"

#include "protocol/integration.h"
#include "reports/archive.h"

#include <set>

namespace tiffin::service {
namespace {

/// What is expected now says nothing of what was shown at an event that is followed late.
bool isRecent(const Event& event, Time now)
{
    return now - event.at <= 30s;
}

bool isRecentOverride(const Event& event, Time now)
{
    constexpr std::array kinds{AssignTrip::info.name, AssignOrder::info.name, UnassignOrders::info.name,
                               UndoOverride::info.name};
    return event.actor.role != Role::Planner && std::ranges::count(kinds, event.kind) > 0 &&
           isRecent(event, now);
}

} // namespace

std::optional<Time> ReportRecorder::arrivalOf(OrderId order) const
{
    const auto* estimate = m_feed.estimates.find(order);
    return estimate ? estimate->expectedArrival() : std::nullopt;
}

void ReportRecorder::before(const Event& event, Time now)
{
    if (!isRecentOverride(event, now))
        return;
    auto& given = m_overrides.emplace_back(reports::GivenOverride{event.at});
    std::set<OrderId> touched;
    event.forEachPut<Order>([&](const Order& order) { touched.insert(order.id); });
    event.forEachPut<Route>([&](const Route& route) {
        for (const auto& stop : route.stops)
            touched.insert(stop.orderId);
    });
    for (const auto order : touched)
        given.arrivals.push_back({order, arrivalOf(order)});
}

void ReportRecorder::after(const Event& event, Time now)
{
    if (isRecentOverride(event, now)) {
        for (auto& arrival : m_overrides.back().arrivals)
            arrival.after = arrivalOf(arrival.orderId);
    }
    if (!isRecent(event, now))
        return;
    event.forEachPut<Order>([&](const Order& order) {
        const auto* estimate = m_feed.estimates.find(order.id);
        if (!estimate || order.dueAt)
            return;
        if (order.acceptedAt == event.at && !order.readyAt)
            m_estimates.push_back({order.id, estimate->readyAt, estimate->expectedArrival()});
        else if (order.pickedUpAt == event.at)
            m_estimates.push_back({.orderId = order.id, .arrivalAtPickup = estimate->expectedArrival()});
    });
}

Result<> ReportRecorder::save(store::Connection& connection, const City& city, Time now, bool filing)
{
    store::Transaction tx(connection, city, now);
    if (filing)
        TIFFIN_TRY(
            store::transact(connection, store::Access::Read, [&] { filing = reports::isFilingDue(tx); }));
    if (!m_estimates.empty() || !m_overrides.empty()) {
        TIFFIN_TRY(store::transact(connection, store::Access::Write, [&] {
            for (const auto& estimate : m_estimates)
                reports::keepEstimate(tx, estimate);
            for (const auto& given : m_overrides)
                reports::keepOverride(tx, given);
        }));
        m_estimates.clear();
        m_overrides.clear();
    }
    if (!filing)
        return {};
    return store::transact(connection, store::Access::Write, [&] { reports::fileDue(tx); });
}

} // namespace tiffin::service
