#include "catalog/restaurants.h"

#include "geo/globe.h"
#include "hours/opening_hours.h"
#include "imports/kinds.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct RestaurantRowText {
    Q_DECLARE_TR_FUNCTIONS(ImportedRestaurants)
};

constexpr Metres sameSpot{0.05};
constexpr auto sameDoor = 25_m;
constexpr auto sameBlock = 150_m;

struct RestaurantRow {
    Row* row;
    QString name;
    QString key;
    std::optional<GeoPoint> place;
    QString address;
    QString phone;
    QString hours;
    std::optional<Restaurant> stored;

    bool isWithin(Metres reach, GeoPoint other) const
    {
        return place && geo::distanceBetween(*place, other) <= reach;
    }
};

RestaurantRow readRestaurant(Row& row)
{
    row.require(Column::Name);
    RestaurantRow read{&row,
                       row.name(Column::Name),
                       nameKey(row.text(Column::Name)),
                       row.place(),
                       row.name(Column::Address),
                       row.phone().value_or(QString()),
                       row.text(Column::OpeningHours).replace(u'\n', "; ").replace(";; ", "; ")};
    row.show(Column::OpeningHours, read.hours);
    if (const auto hours = hours::OpeningHours::parse(read.hours); !hours) {
        row.warn(Column::OpeningHours,
                 RestaurantRowText::tr("The hours are not understood, so they are kept and flagged. %1")
                     .arg(hours.error().message));
    }
    return read;
}

/// The surest matches are made first, so that a branch never takes its neighbour's row.
void matchRestaurants(std::vector<RestaurantRow>& rows, Unmatched<QString, Restaurant>& unmatched)
{
    using Fits = bool (*)(const RestaurantRow&, const Restaurant&);
    static constexpr Fits tests[]{
        [](const RestaurantRow& read, const Restaurant& stored) {
            return read.isWithin(sameSpot, stored.location) && read.phone == stored.phone &&
                   read.hours == stored.openingHours && read.address == stored.address;
        },
        [](const RestaurantRow& read, const Restaurant& stored) {
            return read.isWithin(sameSpot, stored.location);
        },
        [](const RestaurantRow& read, const Restaurant& stored) {
            return read.isWithin(sameDoor, stored.location);
        },
        [](const RestaurantRow& read, const Restaurant& stored) {
            return !read.address.isEmpty() && nameKey(read.address) == nameKey(stored.address);
        },
        [](const RestaurantRow& read, const Restaurant& stored) {
            return (read.address.isEmpty() || stored.address.isEmpty()) &&
                   read.isWithin(sameBlock, stored.location);
        }};
    for (const auto fits : tests) {
        for (auto& read : rows) {
            if (!read.stored && !read.row->isBad())
                read.stored =
                    unmatched.claim(read.key, [&](const Restaurant& stored) { return fits(read, stored); });
        }
    }
}

void updateRestaurant(store::Transaction& tx, const RestaurantRow& read)
{
    auto& row = *read.row;
    const auto& stored = *read.stored;
    EditRestaurant edit{.restaurantId = stored.id,
                        .name = row.revised(Column::Name, read.name, stored.name),
                        .address = row.revised(Column::Address, read.address, stored.address),
                        .phone = row.revised(Column::Phone, read.phone, stored.phone),
                        .openingHours = row.revised(Column::OpeningHours, read.hours,
                                                    QString(stored.openingHours).replace(u'\n', "; "))};
    // A pin that was put right by hand stays, unless the row gives coordinates or another address.
    const bool placed = !row.text(Column::Lat).isEmpty() || nameKey(read.address) != nameKey(stored.address);
    if (placed && read.place && !read.isWithin(sameSpot, stored.location))
        edit.location = read.place;
    row.show(Column::Lat, writeDegrees(edit.location.value_or(stored.location).lat));
    row.show(Column::Lon, writeDegrees(edit.location.value_or(stored.location).lon));
    if (edit.name || edit.address || edit.phone || edit.openingHours || edit.location)
        row.settle(RowOutcome::Changed, catalog::editRestaurant(tx, edit));
    else
        row.settle(RowOutcome::Unchanged);
}

} // namespace

void importRestaurants(Import& import)
{
    auto usual = import.table.centre;
    Unmatched<QString, Restaurant> unmatched;
    for (auto& stored : import.tx.select<Restaurant>("gone = 0 ORDER BY id")) {
        usual = usual.value_or(stored.location);
        unmatched.add(nameKey(stored.name), stored);
    }
    std::vector<RestaurantRow> rows;
    std::ranges::transform(import.rows, std::back_inserter(rows), readRestaurant);
    matchRestaurants(rows, unmatched);

    std::multimap<QString, const RestaurantRow*> written;
    for (auto& read : rows) {
        if (!read.stored)
            continue;
        updateRestaurant(import.tx, read);
        read.place = read.place.value_or(read.stored->location);
        written.emplace(read.key, &read);
    }
    for (const auto& read : rows) {
        auto& row = *read.row;
        if (!read.stored && !read.place)
            row.missPlace();
        else if (!read.stored && usual)
            row.checkNear(*read.place, *usual);
        if (read.stored || row.isBad())
            continue;
        const auto [first, last] = written.equal_range(read.key);
        const auto twin = std::find_if(
            first, last, [&](const auto& other) { return read.isWithin(sameDoor, *other.second->place); });
        if (twin != last) {
            row.repeat(*twin->second->row,
                       RestaurantRowText::tr(
                           "Line %1 has the same name and place, and other details. Keep one of the two."));
            continue;
        }
        if (unmatched.count(read.key) > 0) {
            row.warn(Column::Name,
                     RestaurantRowText::tr("There is a %1 somewhere else, so this one is added as another "
                                           "branch. If it has moved, edit it instead.")
                         .arg(read.name));
        }
        written.emplace(read.key, &read);
        usual = usual.value_or(*read.place);
        row.settle(RowOutcome::Added, catalog::addRestaurant(import.tx, {.name = read.name,
                                                                         .location = *read.place,
                                                                         .address = read.address,
                                                                         .phone = read.phone,
                                                                         .openingHours = read.hours}));
    }
}

} // namespace tiffin::imports
