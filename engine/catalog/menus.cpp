#include "catalog/menus.h"

#include "catalog/menu_days.h"
#include "core/stock_names.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

StationId stationNamed(store::Transaction& tx, RestaurantId restaurant, const QString& given)
{
    const auto name = given.trimmed().isEmpty() ? stored(StockName::Kitchen) : given.simplified();
    for (const auto& known :
         tx.select<Station>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant)) {
        if (known.name.compare(name, Qt::CaseInsensitive) == 0)
            return known.id;
    }
    return tx.add(Station{.restaurantId = restaurant, .name = name}).id;
}

Result<> checkGroup(const OptionGroup& group, const QString& dish)
{
    const auto unnamed = [](const auto& named) { return named.name.trimmed().isEmpty(); };
    if (unnamed(group) || std::ranges::any_of(group.options, unnamed))
        return Error{ErrorCode::Invalid,
                     MenuText::tr("Each option of %1 needs a name, and so does its group.").arg(dish)};
    if (group.least < 0 || group.least > group.most || group.least > std::ssize(group.options)) {
        return Error{
            ErrorCode::Invalid,
            MenuText::tr("No choice can meet the least and most of %1 for %2.").arg(group.name, dish)};
    }
    return {};
}

Result<> checkDish(const Dish& dish)
{
    if (dish.name.isEmpty())
        return Error{ErrorCode::Invalid, MenuText::tr("A dish needs a name.")};
    if (dish.stock.value_or(0) < 0 || dish.dailyStock.value_or(0) < 0)
        return Error{ErrorCode::Invalid, MenuText::tr("The stock of %1 cannot be negative.").arg(dish.name)};
    if (dish.stock > Dish::mostStock || dish.dailyStock > Dish::mostStock)
        return Error{ErrorCode::Invalid,
                     MenuText::tr("The stock of %1 must be under a million.").arg(dish.name)};
    // An order names its options without their groups.
    std::set<QString> names;
    for (const auto& group : dish.optionGroups) {
        TIFFIN_TRY(checkGroup(group, dish.name));
        for (const auto& option : group.options) {
            if (!names.insert(option.name).second)
                return Error{ErrorCode::Invalid,
                             MenuText::tr("%1 has two options named %2. Give each its own name.")
                                 .arg(dish.name, option.name)};
        }
    }
    return {};
}

/// A dish that is stocked each day is counted from today.
Dish withDailyStock(Dish dish)
{
    if (dish.dailyStock == 0)
        dish.dailyStock.reset();
    if (!dish.stock)
        dish.stock = dish.dailyStock;
    return dish;
}

Dish withEdits(Dish dish, const EditDish& edit)
{
    dish.name = edit.name.value_or(dish.name).trimmed();
    dish.price = edit.price.value_or(dish.price);
    dish.soldOut = edit.soldOut.value_or(dish.soldOut);
    if (edit.soldOut)
        dish.soldOutUntil.reset();
    dish.description = edit.description.value_or(dish.description).trimmed();
    dish.category = edit.category.value_or(dish.category).trimmed();
    dish.taxRate = edit.taxRate.value_or(dish.taxRate);
    dish.allergens = edit.allergens.value_or(dish.allergens);
    dish.optionGroups = edit.optionGroups.value_or(dish.optionGroups);
    if (edit.stock || edit.unlimited)
        dish.stock = edit.stock;
    if (edit.dailyStock || edit.unlimited)
        dish.dailyStock = edit.dailyStock;
    return withDailyStock(std::move(dish));
}

void rewriteDish(store::Transaction& tx, Dish& locked, Dish wanted)
{
    retimeDish(tx, locked, wanted);
    tx.change(locked, [&](Dish& edited) { edited = std::move(wanted); });
}

} // namespace

Result<Dish> lockDish(store::Transaction& tx, DishId id)
{
    auto dish = tx.lock<Dish>(id);
    if (!dish)
        return Error{ErrorCode::NotFound, MenuText::tr("There is no such dish.")};
    if (tx.actsForAnother(Role::Restaurant, dish->restaurantId))
        return Error{ErrorCode::Forbidden, MenuText::tr("That dish is on another restaurant's menu.")};
    if (dish->removed)
        return Error{ErrorCode::NotFound, MenuText::tr("%1 is no longer on the menu.").arg(dish->name)};
    return std::move(*dish);
}

Result<Dish> addDish(store::Transaction& tx, RestaurantId restaurant, const NewDish& dish)
{
    auto added = withDailyStock({.restaurantId = restaurant,
                                 .name = dish.name.trimmed(),
                                 .category = dish.category.trimmed(),
                                 .price = dish.price,
                                 .taxRate = dish.taxRate,
                                 .allergens = dish.allergens,
                                 .optionGroups = dish.optionGroups,
                                 .stock = dish.stock,
                                 .description = dish.description.trimmed(),
                                 .dailyStock = dish.dailyStock});
    TIFFIN_TRY(checkDish(added));
    added.stationId = stationNamed(tx, restaurant, dish.station);
    added = tx.add(std::move(added));
    retimeDish(tx, {}, added);
    return added;
}

Result<Dish> editDish(store::Transaction& tx, const EditDish& command)
{
    auto dish = lockDish(tx, command.dishId);
    TIFFIN_TRY(dish);
    auto wanted = withEdits(*dish, command);
    TIFFIN_TRY(checkDish(wanted));
    if (command.station)
        wanted.stationId = stationNamed(tx, dish->restaurantId, *command.station);
    rewriteDish(tx, *dish, std::move(wanted));
    return dish;
}

Result<Dish> sellOut(store::Transaction& tx, const SellOut& command)
{
    auto dish = lockDish(tx, command.dishId);
    TIFFIN_TRY(dish);
    auto wanted = withEdits(*dish, {.soldOut = command.soldOut});
    if (command.soldOut && command.untilTomorrow)
        wanted.soldOutUntil = nextBusinessDay(tx, dish->restaurantId);
    rewriteDish(tx, *dish, std::move(wanted));
    return dish;
}

void removeDish(store::Transaction& tx, Dish& locked)
{
    retimeDish(tx, locked, {.id = locked.id});
    tx.change(locked, [](Dish& edited) { edited.removed = true; });
}

Result<> checkPortions(const Dish& dish, RestaurantId restaurant, int portions)
{
    if (dish.restaurantId != restaurant)
        return Error{ErrorCode::NotFound,
                     MenuText::tr("One of the dishes is not on this restaurant's menu.")};
    if (dish.removed)
        return Error{ErrorCode::SoldOut, MenuText::tr("%1 is no longer on the menu.").arg(dish.name)};
    if (!dish.isAvailable())
        return Error{ErrorCode::SoldOut, MenuText::tr("%1 is sold out.").arg(dish.name)};
    if (dish.stock && *dish.stock < portions) {
        return Error{ErrorCode::SoldOut, MenuText::tr("%1 is nearly sold out: only %2 left.")
                                             .arg(dish.name, QString::number(*dish.stock))};
    }
    return {};
}

Result<Dish> takePortions(store::Transaction& tx, RestaurantId restaurant, DishId id, int portions)
{
    auto dish = tx.lock<Dish>(id);
    TIFFIN_TRY(checkPortions(dish.value_or(Dish()), restaurant, portions));
    if (dish->stock)
        tx.change(*dish, [&](Dish& edited) { *edited.stock -= portions; });
    return std::move(*dish);
}

void returnPortions(store::Transaction& tx, DishId id, int portions)
{
    if (auto dish = tx.lock<Dish>(id); dish && dish->stock)
        tx.change(*dish,
                  [&](Dish& edited) { edited.stock = std::min(*edited.stock + portions, Dish::mostStock); });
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
