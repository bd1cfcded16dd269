#include "simulation/replay/replay_orders.h"

#include "simulation/phone_numbers.h"

namespace tiffin::simulation {

ReplayOrders::ReplayOrders(ReplayStage& stage) : m_stage(stage), m_restaurants(stage.day.restaurants.size())
{
    for (const auto& order : stage.day.orders)
        m_orders.push_back({&order});
    std::ranges::stable_sort(m_orders, {}, [](const Entry& entry) { return entry.record->placedAt; });

    QObject::connect(&stage.client, &Client::eventApplied, &stage.context, [this](const Event& event) {
        event.forEachPut<Dish>([this](const Dish& dish) { m_meals[dish.restaurantId] = dish.id; });
    });
    const NewDish meal{
        .name = "Meal", .category = "Meals", .price = {2000, stage.client.view().city().currency}};
    for (std::size_t index = 0; index < m_restaurants.size(); ++index) {
        const auto* record = &stage.day.restaurants[index];
        const AddRestaurant command{.name = "Restaurant " + record->name,
                                    .location = stage.projection.toGlobe(record->point),
                                    .menu = {meal}};
        stage.send(m_opening, Actor::administrator(), command, [this, index, record](const Restaurant& row) {
            m_restaurants[index] = row.id;
            m_stage.restaurants[row.id] = record;
        });
    }
}

void ReplayOrders::act()
{
    if (m_opening.unanswered > 0)
        return;
    for (; hasOrdersToCome() && m_orders[m_placed].record->placedAt <= m_stage.now(); ++m_placed)
        place(m_orders[m_placed], m_placed);
    std::erase_if(m_cooking, [this](Entry* entry) { return cook(*entry); });
}

void ReplayOrders::place(Entry& entry, std::size_t customer)
{
    const auto restaurant = m_restaurants[entry.record->restaurant];
    const auto door = m_stage.projection.toGlobe(entry.record->dropoff);
    PlaceOrder command{.restaurantId = restaurant,
                       .customer = {"Customer " + entry.record->name, phoneNumber(customer)},
                       .dropoff = PlaceOrder::Dropoff{door.lat, door.lon},
                       .lines = {{m_meals[restaurant]}}};
    m_stage.send(entry.turn, Actor::customer(), std::move(command), [this, &entry](const Order& order) {
        entry.id = order.id;
        m_stage.orders[order.id] = entry.record;
        m_cooking.push_back(&entry);
    });
}

bool ReplayOrders::cook(Entry& entry)
{
    const auto* order = m_stage.client.view().orders().find(entry.id);
    if (!order || order->status >= Status::Ready)
        return true;
    const auto now = m_stage.now();
    if (!entry.turn.isFree(now) || m_takenOver[order->restaurantId])
        return false;

    const auto staff = Actor::restaurant(order->restaurantId);
    const auto left = std::max(entry.record->readyAt - now, Minutes());
    if (order->status == Status::Placed) {
        m_stage.send(entry.turn, staff,
                     MoveOrder{.orderId = order->id, .to = Status::Accepted, .readyIn = left});
    } else if (left == Minutes()) {
        m_stage.send(entry.turn, staff, MoveOrder{order->id, order->status, Status::Ready});
    }
    return false;
}

} // namespace tiffin::simulation
