#include "simulation/replay/replay_journal.h"

namespace tiffin::simulation {

ReplayJournal::ReplayJournal(ReplayStage& stage) : m_stage(stage)
{
    QObject::connect(&stage.client, &Client::eventApplied, &stage.context, [this](const Event& event) {
        event.forEachPut<Order>([this](const Order& order) {
            if (order.status == Status::PickedUp && !m_tripInBag.contains(order.id))
                notePickup(order);
            else if (isFinal(order.status) && m_tripInBag.contains(order.id))
                noteEnd(order);
        });
        event.forEachPut<Route>([this](const Route& route) { noteLists(route); });
    });
}

void ReplayJournal::noteMove(CourierId courier, formats::Solution::Move move)
{
    m_couriers[courier].moves.push_back(std::move(move));
}

void ReplayJournal::noteLists(const Route& route)
{
    auto& known = m_couriers[route.id].lists;
    std::vector<TripList> lists;
    for (auto& orders : tripsOf(route.stops)) {
        const auto same = std::ranges::find(known, orders, &TripList::orders);
        lists.push_back({std::move(orders), same == known.end() ? m_stage.now() : same->since});
    }
    known = std::move(lists);
}

void ReplayJournal::notePickup(const Order& order)
{
    if (!order.courierId || !m_stage.orders.contains(order.id))
        return;
    auto& courier = m_couriers[*order.courierId];
    const auto now = m_stage.now();
    if (!courier.lastTrip || m_trips[*courier.lastTrip].trip.pickedUpAt != now) {
        courier.lastTrip = m_trips.size();
        m_trips.push_back({{.courier = courier.name, .pickedUpAt = now}});
    }
    auto& page = m_trips[*courier.lastTrip];
    const auto list = std::ranges::find_if(
        courier.lists, [&](const TripList& each) { return std::ranges::count(each.orders, order.id) > 0; });
    page.trip.assignedAt = std::max(page.trip.assignedAt, list == courier.lists.end() ? now : list->since);
    ++page.inBag;
    m_tripInBag[order.id] = *courier.lastTrip;
}

void ReplayJournal::noteEnd(const Order& order)
{
    auto& page = m_trips[m_tripInBag.at(order.id)];
    m_tripInBag.erase(order.id);
    --page.inBag;
    if (order.status == Status::Delivered) {
        const auto& record = *m_stage.orders.at(order.id);
        page.trip.deliveries.push_back({record.name, record.placedAt, record.readyAt, m_stage.now()});
    }
}

formats::Solution ReplayJournal::solution() const
{
    formats::Solution solution;
    for (const auto& page : m_trips) {
        if (page.inBag == 0 && !page.trip.deliveries.empty())
            solution.trips.push_back(page.trip);
    }
    for (const auto& courier : m_couriers)
        solution.moves.insert(solution.moves.end(), courier.moves.begin(), courier.moves.end());
    return solution;
}

} // namespace tiffin::simulation
