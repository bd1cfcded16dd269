// What the city is made of: settings, restaurants, menus, customers, accounts, zones, points and imports.

#include "protocol/access.h"
#include "protocol/counter.h"
#include "protocol/directory.h"
#include "protocol/nightly_check.h"
#include "protocol/points.h"
#include "protocol/tables.h"
#include "protocol/zones.h"
#include "tests/system/repertoire.h"

#include <QTimeZone>

namespace tiffin::test {
namespace {

Deed<ChangeSettings> changeTheSettings(Scene& s)
{
    CitySettings settings;
    // The genetic search would take most of a life's time.
    settings.dispatch.policy =
        s.chance(0.05) ? Policy::Genetic : s.oneOf<Policy>({Policy::Nearest, Policy::Matching});
    settings.dispatch.divertCouriers = s.chance(0.7);
    settings.offers = s.chance(0.85);
    settings.offersBeforePool = s.number(1, 3);
    settings.escalateEvery = s.minutes(1, 3);
    settings.escalationBonus = s.money(200);
    settings.acceptWithin = s.minutes(1, 5);
    settings.trustReadyTimes = s.chance(0.3);
    settings.deliveryFee = s.money(400);
    if (s.chance(0.8))
        settings.pay = {s.money(300), s.money(200), s.money(100), s.money(20), s.minutes(0, 2), s.money(700)};
    return {Actor::administrator(), {settings}};
}

NewDish newDish(Scene& s)
{
    NewDish dish{s.label("Dish"), s.label("Course", 3), s.label("Station", 2), s.money(3000), s.rate()};
    if (s.chance(0.4))
        dish.optionGroups = {{"Size", s.number(0, 1), 1, {{"Small", s.money(0)}, {"Large", s.money(300)}}}};
    dish.stock = s.maybe(0.7, s.number(0, 60));
    dish.dailyStock = s.maybe(0.3, s.number(5, 60));
    return dish;
}

Deed<AddRestaurant> openARestaurant(Scene& s)
{
    s.need(s.view().restaurants().size() < 3);
    return {Actor::administrator(),
            {s.label("Bistro"),
             s.place(),
             "1 Market Street",
             "Indian",
             s.minutes(1, 10),
             s.chance(0.3),
             s.chance(0.4),
             s.money(150),
             {newDish(s), newDish(s), newDish(s), newDish(s)}}};
}

Deed<EditRestaurant> editARestaurant(Scene& s)
{
    const auto hours = s.oneOf<QString>({"", "", "24/7", "Mo-Su 03:00-02:30", "Mo-Sa 09:00-01:00"});
    return {Actor::administrator(),
            {.restaurantId = s.any<Restaurant>().id,
             .location = s.maybe(0.1, s.place()),
             .prepTime = s.maybe(0.3, s.minutes(1, 10)),
             .autoAccept = s.maybe(0.3, s.chance(0.4)),
             .taxIncluded = s.maybe(0.3, s.chance(0.4)),
             .packagingFee = s.maybe(0.3, s.money(150)),
             .openingHours = s.maybe(0.5, hours),
             .serviceCharge = s.maybe(0.3, s.rate()),
             .dayStartsAt = s.maybe(0.3, Seconds(1800 * s.number(0, 12)))}};
}

void addRestaurants(Repertoire& deeds)
{
    deeds.add(1, changeTheSettings);
    deeds.add(2, openARestaurant);
    deeds.add(2, editARestaurant);
    deeds.add(
        0.7, [](Scene& s) { return Deed{Actor::administrator(), RemoveRestaurant{s.any<Restaurant>().id}}; });
    deeds.add(1, [](Scene& s) {
        const auto at = s.any<Restaurant>().id;
        return Deed{s.cook(at), PauseRestaurant{at, s.maybe(0.5, s.inMinutes(1, 5))}};
    });
    deeds.add(1, [](Scene& s) {
        const auto at = s.any<Restaurant>().id;
        return Deed{s.cook(at), SetBusy{at, s.minutes(1, 15), s.maybe(0.6, s.inMinutes(1, 20))}};
    });
}

Deed<EditDish> editADish(Scene& s)
{
    const auto& dish = s.any<Dish>();
    return {s.manager(dish.restaurantId),
            {.dishId = dish.id,
             .price = s.maybe(0.3, s.money(3000)),
             .soldOut = s.maybe(0.5, false),
             .station = s.maybe(0.2, s.label("Station", 3)),
             .taxRate = s.maybe(0.2, s.rate()),
             .stock = s.maybe(0.6, s.number(0, 60)),
             .unlimited = s.chance(0.05),
             .dailyStock = s.maybe(0.15, s.number(0, 40))}};
}

void addMenus(Repertoire& deeds)
{
    deeds.add(6, editADish);
    deeds.add(1.5, [](Scene& s) {
        s.need(s.view().dishes().size() < 16);
        const auto at = s.any<Restaurant>().id;
        return Deed{s.manager(at), AddDish{at, newDish(s)}};
    });
    deeds.add(1, [](Scene& s) { return Deed{Actor::administrator(), RemoveDish{s.any<Dish>().id}}; });
    deeds.add(2, [](Scene& s) {
        const auto& dish = s.any<Dish>();
        return Deed{s.cook(dish.restaurantId), SellOut{dish.id, !dish.soldOut, s.chance(0.5)}};
    });
    deeds.add(0.5, [](Scene& s) {
        const auto& dish = s.any<Dish>();
        return Deed{s.manager(dish.restaurantId), ArrangeMenu{dish.restaurantId, {dish.id}}};
    });
    deeds.add(0.5, [](Scene& s) {
        const auto& dish = s.any<Dish>();
        return Deed{s.manager(dish.restaurantId),
                    RenameCategory{dish.restaurantId, dish.category, s.label("Course", 4)}};
    });
}

Deed<AddAccount> addAnAccount(Scene& s)
{
    s.need(s.view().rows<Account>().size() < 14);
    AddAccount account{s.anyOf<AccountKind>(), s.label("Sam")};
    if (worksInRestaurant(*account.kind))
        account.restaurantId = s.any<Restaurant>().id;
    if (account.kind == AccountKind::Courier)
        account.courierId = s.any<Courier>().id;
    return {Actor::administrator(), account};
}

void addPeople(Repertoire& deeds)
{
    deeds.add(1, addAnAccount);
    deeds.add(0.5, [](Scene& s) {
        return Deed{Actor::administrator(),
                    EditAccount{.accountId = s.any<Account>().id, .name = s.label("Kim")}};
    });
    deeds.add(0.5, [](Scene& s) { return Deed{Actor::administrator(), RemoveAccount{s.any<Account>().id}}; });
    deeds.add(0.5,
              [](Scene& s) { return Deed{Actor::administrator(), PairRestaurant{s.any<Restaurant>().id}}; });
    deeds.add(1, [](Scene& s) {
        return Deed{s.dispatcher(),
                    AddCustomer{s.personal("Asha"), s.phone(), s.personal("Mill Lane"), s.place()}};
    });
    deeds.add(1, [](Scene& s) {
        return Deed{s.dispatcher(),
                    EditCustomer{s.any<Order>().customerId, s.personal("Noor"), s.maybe(0.5, s.phone())}};
    });
}

/// A square that holds the middle of the city, and often all of it.
ZoneDraft anyZone(Scene& s)
{
    const auto middle = s.place();
    const double reach = s.random().between(0.015, 0.06);
    const auto corner = [&](int north, int east) {
        return GeoPoint{middle.lat + north * reach, middle.lon + east * reach};
    };
    return {s.label("Zone", 3),
            {{corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)}},
            s.maybe(0.6, s.money(500)),
            s.money(500)};
}

void addZones(Repertoire& deeds)
{
    deeds.add(0.7, [](Scene& s) {
        const auto id = s.maybeAny<Zone>(0.5);
        return Deed{s.dispatcher(), SaveZone{id, id ? s.row<Zone>(*id).version : 0, anyZone(s)}};
    });
    deeds.add(0.4, [](Scene& s) { return Deed{s.dispatcher(), ImportZones{{anyZone(s)}}}; });
    deeds.add(0.7, [](Scene& s) { return Deed{s.dispatcher(), RemoveZone{s.any<Zone>().id}}; });
    deeds.add(0.7, [](Scene& s) {
        return Deed{s.dispatcher(), PauseZone{s.any<Zone>().id, s.maybe(0.5, s.inMinutes(1, 4))}};
    });
    deeds.add(1.5, [](Scene& s) {
        return Deed{s.dispatcher(), SetCondition{s.anyOf<ConditionKind>(),
                                                 s.maybeAny<Zone>(0.5),
                                                 "Rain",
                                                 s.minutes(1, 10),
                                                 25_percent,
                                                 1500_m,
                                                 {{s.place(), s.place()}},
                                                 s.inMinutes(1, 6)}};
    });
    deeds.add(1, [](Scene& s) {
        return Deed{s.dispatcher(), ExtendCondition{s.any<Condition>().id, s.inMinutes(1, 6)}};
    });
    deeds.add(1, [](Scene& s) { return Deed{s.dispatcher(), LiftCondition{s.any<Condition>().id}}; });
}

Deed<ReportTask> reportATask(Scene& s)
{
    const auto order = s.ended(Status::Delivered);
    const auto task = s.anyOf<PointTask>();
    const auto at = QDateTime::fromMSecsSinceEpoch(s.now().time_since_epoch().count(),
                                                   QTimeZone(s.view().city().timeZone.toUtf8()));
    return {s.integration(),
            {order.restaurantId, task, at.date().addDays(-s.number(0, 1)).toString(Qt::ISODate),
             s.maybe(isAboutOrder(task) ? 1 : 0, order.id)}};
}

void addPoints(Repertoire& deeds)
{
    deeds.add(2, reportATask);
    deeds.add(1, [](Scene& s) {
        const auto at = s.any<Restaurant>().id;
        return Deed{s.chance(0.7) ? s.waiter(at) : s.dispatcher(), CheckIn{at}};
    });
    deeds.add(0.4, [](Scene& s) {
        return Deed{s.dispatcher(), SetPointRules{{.foodReady = {s.number(1, 5), s.number(5, 30)}}}};
    });
}

/// A merchant's parcel, or a dish that may be on the menu already.
GivenTable anyTable(Scene& s)
{
    const auto& dish = s.any<Dish>();
    const auto place = s.place();
    GivenTable table{
        TableKind::Orders,
        {Column::Customer, Column::Phone, Column::Lat, Column::Lon},
        {{2, {s.personal("Asha"), s.phone(), QString::number(place.lat), QString::number(place.lon)}}}};
    if (s.chance(0.5)) {
        table = {TableKind::Menu,
                 {Column::Name, Column::Price, Column::Stock},
                 {{2, {dish.name, QString::number(s.number(1, 30)), QString::number(s.number(0, 60))}}}};
    }
    table.restaurantId = dish.restaurantId;
    return table;
}

} // namespace

void addOfficeDeeds(Repertoire& deeds)
{
    addRestaurants(deeds);
    addMenus(deeds);
    addPeople(deeds);
    addZones(deeds);
    addPoints(deeds);
    deeds.add(1.5, [](Scene& s) { return Deed{Actor::administrator(), ImportTable{anyTable(s)}}; });
    deeds.add(0.5, [](Scene& s) { return Deed{Actor::administrator(), PreviewImport{anyTable(s)}}; });
    deeds.add(0.1, [](Scene&) { return Deed{Actor::administrator(), AskForCheck{}}; });
}

} // namespace tiffin::test
