#include "catalog/menus.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

StationId stationNamed(store::Transaction& tx, RestaurantId restaurant, const QString& given)
{
    const auto name = given.trimmed().isEmpty() ? MenuText::tr("Kitchen") : given.trimmed();
    const auto known = tx.select<Station>("restaurant_id = ? AND name = ?", restaurant, name);
    return known.empty() ? tx.add(Station{.restaurantId = restaurant, .name = name}).id : known.front().id;
}

Result<> checkDishName(const QString& name)
{
    if (name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, MenuText::tr("A dish needs a name.")};
    return {};
}

} // namespace

Result<Dish> addDish(store::Transaction& tx, RestaurantId restaurant, const NewDish& dish)
{
    TIFFIN_TRY(checkDishName(dish.name));
    if (dish.stock.value_or(0) < 0)
        return Error{ErrorCode::Invalid, MenuText::tr("The stock of %1 cannot be negative.").arg(dish.name)};
    for (const auto& group : dish.optionGroups) {
        if (group.least < 0 || group.least > group.most || group.least > std::ssize(group.options)) {
            return Error{ErrorCode::Invalid,
                         MenuText::tr("No choice can meet the least and most of %1 for %2.")
                             .arg(group.name, dish.name)};
        }
    }
    return tx.add(Dish{.restaurantId = restaurant,
                       .stationId = stationNamed(tx, restaurant, dish.station),
                       .name = dish.name.trimmed(),
                       .category = dish.category,
                       .price = dish.price,
                       .taxRate = dish.taxRate,
                       .allergens = dish.allergens,
                       .optionGroups = dish.optionGroups,
                       .stock = dish.stock});
}

Result<Dish> editDish(store::Transaction& tx, const EditDish& command)
{
    auto dish = tx.lock<Dish>(command.dishId);
    if (!dish)
        return Error{ErrorCode::NotFound, MenuText::tr("There is no such dish.")};
    if (tx.actsForAnother(Role::Restaurant, dish->restaurantId))
        return Error{ErrorCode::Forbidden, MenuText::tr("That dish is on another restaurant's menu.")};
    TIFFIN_TRY(checkDishName(command.name.value_or(dish->name)));
    tx.change(*dish, [&](Dish& edited) {
        edited.name = command.name.value_or(edited.name).trimmed();
        edited.price = command.price.value_or(edited.price);
        edited.soldOut = command.soldOut.value_or(edited.soldOut);
    });
    return std::move(*dish);
}

Result<Dish> takePortions(store::Transaction& tx, RestaurantId restaurant, DishId id, int portions)
{
    auto dish = tx.lock<Dish>(id);
    if (!dish || dish->restaurantId != restaurant)
        return Error{ErrorCode::NotFound,
                     MenuText::tr("One of the dishes is not on this restaurant's menu.")};
    if (!dish->isAvailable())
        return Error{ErrorCode::SoldOut, MenuText::tr("%1 is sold out.").arg(dish->name)};
    if (dish->stock && *dish->stock < portions) {
        return Error{ErrorCode::SoldOut, MenuText::tr("%1 is nearly sold out: only %2 left.")
                                             .arg(dish->name, QString::number(*dish->stock))};
    }
    if (dish->stock)
        tx.change(*dish, [&](Dish& edited) { *edited.stock -= portions; });
    return std::move(*dish);
}

void returnPortions(store::Transaction& tx, DishId id, int portions)
{
    if (auto dish = tx.lock<Dish>(id); dish && dish->stock)
        tx.change(*dish, [&](Dish& edited) { *edited.stock += portions; });
}

Result<Money> priceWith(const Dish& dish, const std::vector<QString>& options)
{
    auto price = dish.price;
    auto unmatched = options;
    for (const auto& group : dish.optionGroups) {
        int chosen = 0;
        for (const auto& option : group.options) {
            if (const auto match = std::ranges::find(unmatched, option.name); match != unmatched.end()) {
                unmatched.erase(match);
                price += option.price;
                ++chosen;
            }
        }
        if (chosen < group.least || chosen > group.most) {
            return Error{ErrorCode::Invalid, MenuText::tr("%1 takes from %2 to %3 choices of %4.")
                                                 .arg(dish.name, QString::number(group.least),
                                                      QString::number(group.most), group.name)};
        }
    }
    // The option is not quoted: it is a customer's text, and refusals are stored.
    if (!unmatched.empty())
        return Error{ErrorCode::Invalid,
                     MenuText::tr("%1 does not have one of the chosen options.").arg(dish.name)};
    if (price.minor > Money::limit)
        return Error{ErrorCode::Invalid, MenuText::tr("The price of %1 is too large.").arg(dish.name)};
    return price;
}

} // namespace tiffin::catalog
