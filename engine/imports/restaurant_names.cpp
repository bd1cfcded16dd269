#include "imports/restaurant_names.h"

#include "core/search_key.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct NamingText {
    Q_DECLARE_TR_FUNCTIONS(RestaurantNames)
};

} // namespace

RestaurantNames::RestaurantNames(store::Transaction& tx)
    : m_tx(tx), m_restaurants(tx.select<Restaurant>("id > 0 ORDER BY gone, id"))
{
    std::map<QString, int> branches;
    for (const auto& restaurant : m_restaurants)
        branches[nameKey(restaurant.name)] += restaurant.gone ? 0 : 1;
    std::map<QString, int> counted;
    for (const auto& restaurant : m_restaurants) {
        const auto key = nameKey(restaurant.name);
        const int branch = ++counted[key];
        const auto numbered = QString("%1 (branch %2)").arg(restaurant.name, QString::number(branch));
        m_labels[restaurant.id] = branches[key] > 1 || branch > 1 ? numbered : restaurant.name;
        if (!restaurant.gone || branch == 1)
            m_byKey[key].push_back(&restaurant);
        m_byKey[nameKey(numbered)].push_back(&restaurant);
        if (!restaurant.gone)
            m_withoutAccents.emplace(searchKey(restaurant.name), &restaurant);
        if (!restaurant.gone && !restaurant.address.isEmpty())
            m_byKey[nameKey(restaurant.name + ", " + restaurant.address)].push_back(&restaurant);
    }
}

Result<const Restaurant*> RestaurantNames::named(const QString& name) const
{
    const auto found = m_byKey.find(nameKey(name));
    if (found == m_byKey.end()) {
        if (const auto loose = searchKey(name); m_withoutAccents.count(loose) == 1)
            return m_withoutAccents.find(loose)->second;
        return Error{
            ErrorCode::NotFound,
            NamingText::tr("No restaurant is named \"%1\". Correct the name, or add the restaurant first.")
                .arg(name)};
    }
    auto fitting = found->second;
    if (m_tx.actor().role == Role::Restaurant && fitting.size() > 1)
        std::erase_if(fitting,
                      [&](const Restaurant* one) { return m_tx.actsForAnother(Role::Restaurant, one->id); });
    if (fitting.size() == 1)
        return fitting.front();
    QStringList choices;
    for (const auto* branch : found->second | std::views::take(5))
        choices.push_back(u'"' + labelOf(branch->id) + u'"' +
                          (branch->address.isEmpty() ? "" : NamingText::tr(" for %1").arg(branch->address)));
    return Error{ErrorCode::Conflict, NamingText::tr("Several restaurants are named \"%1\". Write %2.")
                                          .arg(name, choices.join(NamingText::tr(", or ")))};
}

const Restaurant* RestaurantNames::of(Row& row, const GivenTable& table, bool evenIfGone) const
{
    auto name = row.name(Column::Restaurant);
    const auto chosen = table.restaurantId
                            ? std::ranges::find(m_restaurants, *table.restaurantId, &Restaurant::id)
                            : m_restaurants.end();
    const Restaurant* restaurant = nullptr;
    if (chosen != m_restaurants.end() && (name.isEmpty() || nameKey(name) == nameKey(chosen->name)))
        restaurant = &*chosen;
    else if (!table.restaurant.isEmpty() || row.require(Column::Restaurant))
        restaurant =
            row.take(Column::Restaurant, named(name.isEmpty() ? table.restaurant : name)).value_or(nullptr);
    if (!restaurant)
        return nullptr;
    if (m_tx.actsForAnother(Role::Restaurant, restaurant->id))
        row.fail(Column::Restaurant, NamingText::tr("A restaurant can import only for itself."));
    else if (restaurant->gone && !evenIfGone)
        row.fail(Column::Restaurant, NamingText::tr("%1 has closed for good.").arg(restaurant->name));
    else
        row.show(Column::Restaurant, labelOf(restaurant->id));
    return m_tx.actsForAnother(Role::Restaurant, restaurant->id) ? nullptr : restaurant;
}

} // namespace tiffin::imports
