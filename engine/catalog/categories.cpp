#include "catalog/categories.h"

#include "catalog/restaurants.h"

#include <QCoreApplication>

#include <map>

namespace tiffin::catalog {
namespace {

struct CategoryText {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

} // namespace

Result<Done> arrangeMenu(store::Transaction& tx, const ArrangeMenu& command)
{
    TIFFIN_TRY(lockRestaurant(tx, command.restaurantId));
    std::map<DishId, std::size_t> ranks;
    for (const auto id : command.dishIds) {
        if (!ranks.try_emplace(id, ranks.size()).second)
            return Error{ErrorCode::Invalid, CategoryText::tr("The list names one dish twice.")};
    }
    auto dishes = tx.lockAll<Dish>("restaurant_id = ? AND removed = 0 ORDER BY id", command.restaurantId);
    const auto isNamed = [&](const Dish& dish) { return ranks.contains(dish.id); };
    if (std::ranges::count_if(dishes, isNamed) != std::ssize(ranks))
        return Error{ErrorCode::NotFound,
                     CategoryText::tr("One of the dishes is not on this restaurant's menu.")};

    std::ranges::stable_sort(dishes, {}, [&](const Dish& dish) {
        return std::pair(isNamed(dish) ? ranks.at(dish.id) : ranks.size(), dish.position);
    });
    // Positions count up to zero, which is a new dish's, so that it goes last.
    auto position = -static_cast<int>(dishes.size());
    for (auto& dish : dishes)
        tx.change(dish, [&](Dish& moved) { moved.position = position++; });
    return Done{};
}

Result<Done> renameCategory(store::Transaction& tx, const RenameCategory& command)
{
    TIFFIN_TRY(lockRestaurant(tx, command.restaurantId));
    auto dishes = tx.lockAll<Dish>("restaurant_id = ? AND removed = 0 AND category = ? ORDER BY id",
                                   command.restaurantId, command.category);
    if (dishes.empty())
        return Error{ErrorCode::NotFound, CategoryText::tr("No dish is in that category.")};
    for (auto& dish : dishes)
        tx.change(dish, [&](Dish& renamed) { renamed.category = command.name.trimmed(); });
    return Done{};
}

} // namespace tiffin::catalog
