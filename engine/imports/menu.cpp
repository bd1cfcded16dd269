#include "catalog/menus.h"
#include "catalog/restaurants.h"
#include "imports/kinds.h"
#include "imports/restaurant_names.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct DishRowText {
    Q_DECLARE_TR_FUNCTIONS(ImportedMenu)
};

/// More are some other column under that heading, and each dish would be compared with all of them.
constexpr std::size_t mostStationsInTable = 100;

using DishKey = std::pair<RestaurantId, QString>;

struct DishRow {
    Row* row;
    DishKey key;
    NewDish dish;
    std::optional<Dish> stored;
};

/// The menus that the table is about, as they were before it.
struct Menus {
    Unmatched<DishKey, Dish> unmatched;
    std::map<StationId, QString> stationNames;
    std::map<std::pair<Column, DishKey>, QString> spellings;
    std::set<RestaurantId> loaded;
    std::map<RestaurantId, std::set<QString>> stationsGiven;

    /// As it was first written, so that "grill" and "Grill" are one station or category.
    QString spelled(Column column, RestaurantId restaurant, const QString& word)
    {
        const auto key = nameKey(word.endsWith(u'.') ? word.chopped(1) : word);
        return spellings.try_emplace({column, {restaurant, key}}, word).first->second;
    }

    void load(store::Transaction& tx, RestaurantId restaurant)
    {
        if (!loaded.insert(restaurant).second || !catalog::lockRestaurant(tx, restaurant))
            return;
        for (auto& dish : tx.select<Dish>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant)) {
            unmatched.add({restaurant, nameKey(dish.name)}, dish);
            spelled(Column::Category, restaurant, dish.category);
        }
        for (const auto& station : tx.select<Station>("restaurant_id = ? ORDER BY id", restaurant)) {
            stationNames[station.id] = station.name;
            spelled(Column::Station, restaurant, station.name);
        }
    }
};

DishRow readDish(Import& import, Row& row, const RestaurantNames& names, Menus& menus)
{
    row.require(Column::Name);
    DishRow read{.row = &row,
                 .dish = {.name = row.name(Column::Name),
                          .category = row.name(Column::Category),
                          .station = row.name(Column::Station),
                          .price = row.price().value_or(Money()),
                          .stock = row.count(Column::Stock)}};
    if (const auto* restaurant = names.of(row, import.table)) {
        menus.load(import.tx, restaurant->id);
        read.key = {restaurant->id, nameKey(read.dish.name)};
        read.dish.station = menus.spelled(Column::Station, restaurant->id, read.dish.station);
        read.dish.category = menus.spelled(Column::Category, restaurant->id, read.dish.category);
        auto& stations = menus.stationsGiven[restaurant->id];
        if (!stations.contains(read.dish.station) && stations.size() == mostStationsInTable) {
            row.fail(Column::Station,
                     DishRowText::tr("A table can name at most %1 stations of one restaurant.")
                         .arg(mostStationsInTable));
        } else {
            stations.insert(read.dish.station);
        }
        row.show(Column::Station, read.dish.station);
        row.show(Column::Category, read.dish.category);
    }
    return read;
}

/// One name may be on a menu twice, as a starter and as a main.
void matchDishes(std::vector<DishRow>& rows, Menus& menus)
{
    for (const int likeness : {2, 1, 0}) {
        for (auto& read : rows) {
            if (read.stored || read.row->isBad())
                continue;
            read.stored = menus.unmatched.claim(read.key, [&](const Dish& stored) {
                const bool category = !read.row->has(Column::Category) ||
                                      nameKey(stored.category) == nameKey(read.dish.category);
                return (category ? (stored.price == read.dish.price ? 2 : 1) : 0) >= likeness;
            });
        }
    }
}

void updateDish(store::Transaction& tx, const DishRow& read, Menus& menus)
{
    auto& row = *read.row;
    const auto& stored = *read.stored;
    EditDish edit{.dishId = stored.id, .name = row.revised(Column::Name, read.dish.name, stored.name)};
    if (row.has(Column::Category) &&
        read.dish.category != menus.spelled(Column::Category, stored.restaurantId, stored.category))
        edit.category = read.dish.category;
    if (stored.price != read.dish.price)
        edit.price = read.dish.price;
    if (!read.dish.station.isEmpty() &&
        nameKey(read.dish.station) != nameKey(menus.stationNames.at(stored.stationId)))
        edit.station = read.dish.station;
    if (row.has(Column::Stock) && stored.stock != read.dish.stock) {
        edit.stock = read.dish.stock;
        edit.unlimited = !read.dish.stock;
    }
    if (edit.name || edit.category || edit.price || edit.station || edit.stock || edit.unlimited)
        row.settle(RowOutcome::Changed, catalog::editDish(tx, edit));
    else
        row.settle(RowOutcome::Unchanged);
}

} // namespace

void importMenu(Import& import)
{
    const RestaurantNames names(import.tx);
    Menus menus;
    std::vector<DishRow> rows;
    rows.reserve(import.rows.size());
    for (auto& row : import.rows)
        rows.push_back(readDish(import, row, names, menus));
    matchDishes(rows, menus);

    std::map<std::pair<DishKey, QString>, const Row*> written;
    for (const auto& read : rows) {
        if (read.stored) {
            updateDish(import.tx, read, menus);
            written.try_emplace({read.key, nameKey(read.dish.category)}, read.row);
        }
    }
    for (const auto& read : rows) {
        if (read.stored || read.row->isBad())
            continue;
        const auto [twin, isNew] = written.try_emplace({read.key, nameKey(read.dish.category)}, read.row);
        if (isNew)
            read.row->settle(RowOutcome::Added, catalog::addDish(import.tx, read.key.first, read.dish));
        else
            read.row->repeat(
                *twin->second,
                DishRowText::tr(
                    "Line %1 has the same dish with other details. Keep one, or give each its own name."));
    }
}

} // namespace tiffin::imports
