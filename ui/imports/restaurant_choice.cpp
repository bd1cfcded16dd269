#include "ui/imports/restaurant_choice.h"

namespace tiffin::ui {

RestaurantChoice::RestaurantChoice(const Client& client, const QString& none, QWidget* parent)
    : QComboBox(parent)
{
    setObjectName("restaurant");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    const auto own = client.caller().restaurantId;
    std::vector<std::pair<QString, qint64>> choices;
    std::map<QString, int> branches;
    for (const auto& restaurant : client.view().restaurants())
        ++branches[restaurant.name];
    for (const auto& restaurant : client.view().restaurants()) {
        const bool plain = branches[restaurant.name] == 1 || restaurant.address.isEmpty();
        if (!own || own == restaurant.id)
            choices.emplace_back(plain ? restaurant.name : restaurant.name + ", " + restaurant.address,
                                 restaurant.id.value);
    }
    std::ranges::stable_sort(choices, [](const auto& one, const auto& other) {
        return one.first.localeAwareCompare(other.first) < 0;
    });
    if (!own)
        addItem(none);
    for (const auto& [name, id] : choices)
        addItem(name, id);
}

std::optional<RestaurantId> RestaurantChoice::chosen() const
{
    const RestaurantId id{currentData().toLongLong()};
    return id ? std::optional(id) : std::nullopt;
}

void RestaurantChoice::choose(RestaurantId restaurant)
{
    setCurrentIndex(std::max(0, findData(qint64{restaurant.value})));
}

bool isOfARestaurant(TableKind kind)
{
    return kind == TableKind::Menu || kind == TableKind::Orders;
}

Actor actorForTables(const Client& client, TableKind kind)
{
    const auto caller = client.caller();
    if (caller.restaurantId)
        return Actor::restaurant(*caller.restaurantId);
    return kind == TableKind::Orders || caller.kind == AccountKind::Dispatcher ? Actor::dispatcher()
                                                                               : Actor::administrator();
}

} // namespace tiffin::ui
