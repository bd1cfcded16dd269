#include "simulation/rush/customers.h"

#include "core/stock_names.h"
#include "simulation/phone_numbers.h"
#include "simulation/rush/chance.h"

#include <QCoreApplication>

namespace tiffin::simulation {
namespace {

constexpr std::array doorNotes{"Leave it at the door, please", "Ring twice, the bell is quiet",
                               "Third floor, no lift",         "Side entrance, by the bicycles",
                               "Baby asleep, please knock",    "Call when you are outside"};
constexpr std::array dishNotes{"No onions", "Sauce on the side", "Light on the salt", "No coriander"};

PlaceOrder::Line lineOf(const Dish& dish, Random& luck)
{
    PlaceOrder::Line line{dish.id, luck.chance(0.18) ? 2 : 1};
    for (const auto& group : dish.optionGroups) {
        if (!group.options.empty() && (group.least > 0 || luck.chance(0.2)))
            line.options.push_back(luck.pick(group.options).name);
    }
    if (!dish.optionGroups.empty() && luck.chance(0.08))
        line.note = luck.pick(dishNotes);
    return line;
}

Seconds patienceOf(Random& luck)
{
    const double kind = luck.unit();
    if (kind < 0.01)
        return spanBetween(luck, 5s, 45s);
    return kind < 0.016 ? spanBetween(luck, 1min, 20min) : spanBetween(luck, 90min, 120min);
}

} // namespace

Customers::Customers(RushStage& stage, Random random)
    : m_stage(stage), m_random(random), m_surgeLuck(random.fork(1))
{
    drawNextArrival();
}

void Customers::drawNextArrival()
{
    m_nextAt += Millis(std::llround(m_random.exponential(3'600'000.0 / m_stage.sitting.ordersPerHour)));
}

void Customers::startSurge(Drill cause, Surge surge)
{
    surge.nextAt = m_stage.now();
    m_surges[cause] = std::move(surge);
}

void Customers::follow(Surge& surge)
{
    while (surge.nextAt <= m_stage.now() && surge.nextAt < surge.until) {
        const auto venue =
            surge.venues.empty() ? std::nullopt : std::optional(m_surgeLuck.pick(surge.venues));
        order(Random(m_surgeLuck.next()), 0, venue);
        surge.nextAt += Millis(std::llround(m_surgeLuck.exponential(3'600'000.0 / surge.ordersPerHour)));
    }
}

void Customers::act()
{
    const auto now = m_stage.now();
    for (; hasOrdersToCome() && m_nextAt <= now; drawNextArrival())
        order(Random(m_random.next()), 2);
    for (auto& [cause, surge] : m_surges)
        follow(surge);
    for (; !m_givingUp.empty() && m_givingUp.begin()->first <= now; m_givingUp.erase(m_givingUp.begin()))
        cancel(m_givingUp.begin()->second);
}

void Customers::order(Random luck, int triesLeft, std::optional<std::size_t> venue)
{
    auto command = draftOrder(venue ? *venue : m_stage.setting.drawVenue(luck), luck);
    m_stage.client.send(Actor::customer(), std::move(command), &m_stage.context,
                        [this, luck, triesLeft](const Result<Order>& placed) mutable {
                            if (placed)
                                m_givingUp.emplace(placed->startAt + patienceOf(luck), placed->id);
                            else if (triesLeft > 0)
                                order(luck, triesLeft - 1);
                        });
}

PlaceOrder Customers::draftOrder(std::size_t venue, Random& luck) const
{
    const auto& setting = m_stage.setting;
    const auto person = luck.below(phoneNumberCount);
    PlaceOrder command{.restaurantId = m_stage.restaurantOf(venue),
                       .customer = {m_stage.names[person], phoneNumber(person)},
                       .lines = chooseDishes(venue, luck),
                       .payment = luck.chance(0.1) ? Payment::CashDue : Payment::Paid};
    if (luck.chance(0.02)) {
        using FiveMinutes = std::chrono::duration<std::int64_t, std::ratio<300>>;
        command.due = std::chrono::ceil<FiveMinutes>(m_stage.now() + spanBetween(luck, 50min, 70min));
    }
    if (luck.chance(0.03)) {
        command.kind = OrderKind::Collection;
        return command;
    }
    const auto& home = setting.drawHome(setting.venues[venue], luck);
    const auto door = setting.map->projection.toGlobe(home.point);
    command.dropoff = {door.lat, door.lon, addressLine(home)};
    command.tip = {100 * static_cast<std::int64_t>(luck.below(6)), m_stage.view().city().currency};
    if (luck.chance(0.2))
        command.notes = luck.pick(doorNotes);
    return command;
}

std::vector<PlaceOrder::Line> Customers::chooseDishes(std::size_t venue, Random& luck) const
{
    const auto restaurant = m_stage.restaurantOf(venue);
    if (!restaurant)
        return {};
    const auto& menu = m_stage.dishesOf(restaurant);
    const auto recipes = m_stage.setting.venues[venue].cuisine->recipes;
    std::vector<std::size_t> liked(menu.size());
    std::iota(liked.begin(), liked.end(), 0);
    luck.shuffle(liked);

    // By Course.
    std::array wanted{luck.chance(0.3) ? 2 : 1, luck.chance(0.5) ? 1 : 0, luck.chance(0.25) ? 1 : 0};
    std::vector<PlaceOrder::Line> lines;
    for (const auto index : liked) {
        const auto* dish = m_stage.view().dishes().find(menu[index]);
        if (dish && dish->isAvailable() && wanted[static_cast<std::size_t>(recipes[index].course)]-- > 0)
            lines.push_back(lineOf(*dish, luck));
    }
    std::ranges::sort(lines, {}, &PlaceOrder::Line::itemId);
    return lines;
}

void Customers::cancel(OrderId id)
{
    const auto* order = m_stage.view().orders().find(id);
    if (!order || order->status > Status::Ready)
        return;
    // Once an order is accepted its customer cannot cancel it, and has to ring someone who can.
    const auto actor = order->status == Status::Placed ? Actor::customer(order->customerId)
                                                       : Actor::dispatcher(stored(StockName::CustomerCare));
    m_stage.client.send(actor, MoveOrder{id, order->status, Status::Cancelled, EndReason::CustomerRequest});
}

} // namespace tiffin::simulation
