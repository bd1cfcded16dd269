#include "tests/simulation/watched_day.h"

namespace tiffin::test {

WatchedDay::WatchedDay(simulation::World& world, scenarios::DayOptions options)
{
    if (TestDatabase::isPostgres())
        options.database = m_database.location();
    m_day = granted(scenarios::SimulatedDay::start(world, options));
    for (const auto& order : view().orders())
        orders[order.id] = order;
    QObject::connect(&m_day->client(), &Client::eventApplied, &m_context, [this](const Event& event) {
        events.push_back(event);
        event.forEachPut<Order>([this](const Order& order) { orders[order.id] = order; });
        event.forEachPut<Offer>([this](const Offer& offer) { offers[offer.id] = offer; });
    });
}

scenarios::DaySummary WatchedDay::finish()
{
    granted(m_day->runToEnd());
    return granted(m_day->summary());
}

Order WatchedDay::awaitOrder(const std::function<bool(const Order&)>& fits)
{
    for (const auto end = now() + 1h; now() < end; granted(m_day->step())) {
        for (const auto& order : view().orders()) {
            if (fits(order))
                return order;
        }
    }
    throw std::runtime_error("no such order came within an hour");
}

} // namespace tiffin::test
