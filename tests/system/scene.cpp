#include "tests/system/scene.h"

#include "protocol/guests.h"

namespace tiffin::test {
namespace {

template <class T>
void keepLatest(std::vector<T>& kept, const T& item, std::size_t most)
{
    if (kept.size() == most)
        kept.erase(kept.begin());
    kept.push_back(item);
}

} // namespace

Rate Scene::rate()
{
    constexpr std::array rates{Rate{}, 5_percent, 10_percent, Rate{88'750}, Rate{255'000}};
    return m_random.pick(rates);
}

GeoPoint Scene::place()
{
    return m_rig.projection().toGlobe({m_random.between(-1200, 1200), m_random.between(-1200, 1200)});
}

Actor Scene::signedIn(Actor actor, AccountKind kind) const
{
    for (const auto& account : view().rows<Account>()) {
        const auto worksFor = account.restaurantId.value_or(RestaurantId()).value +
                              account.courierId.value_or(CourierId()).value;
        if (account.kind == kind && worksFor == actor.id)
            return {actor.role, actor.id, account.name, account.id};
    }
    return actor;
}

Actor Scene::stranger()
{
    const auto role = anyOf<Role>();
    return {role, role >= Role::Restaurant ? number(1, 4) : 0};
}

PlaceOrder::Line Scene::lineAt(RestaurantId restaurant)
{
    const bool heedless = chance(0.1);
    const auto& dish = any<Dish>([&](const Dish& listed) {
        return listed.restaurantId == restaurant && (heedless || listed.isAvailable());
    });
    PlaceOrder::Line line{
        dish.id, chance(0.6) ? 1 : number(2, 4), {}, chance(0.1) ? personal("No nuts") : ""};
    for (const auto& group : dish.optionGroups) {
        if (!group.options.empty() && (group.least > 0 || chance(0.5)))
            line.options.push_back(m_random.pick(group.options).name);
    }
    return line;
}

void Scene::remember(const Event& event)
{
    event.forEachPut<Order>([this](const Order& order) {
        if (!order.isLive())
            keepLatest(m_ended[order.status], order, 5);
    });
    event.forEachPut<Bill>([this](const Bill& bill) {
        if (bill.state == BillState::Paid)
            keepLatest(m_paidBills, bill, 3);
    });
}

void Scene::remember(const std::any& reply)
{
    if (const auto* undo = std::any_cast<UndoOverride>(&reply); undo && !undo->orders.empty())
        keepLatest(m_undos, *undo, 1);
    if (const auto* issued = std::any_cast<TabletCode>(&reply))
        keepLatest(m_tabletCodes, issued->code, 1);
}

} // namespace tiffin::test
