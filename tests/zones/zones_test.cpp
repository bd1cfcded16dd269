#include "client/suggested_zones.h"
#include "client/zone_map.h"
#include "core/random.h"
#include "protocol/tables.h"
#include "service/check.h"
#include "store/migrations.h"
#include "tests/engine/expect.h"
#include "tests/support/suite.h"
#include "tests/zones/plots.h"

namespace tiffin::test {

class ZonesTest : public QObject {
    Q_OBJECT

    static Result<Order> place(Town& town, geo::Point dropoff = {0, 1000})
    {
        return town.send(Actor::customer(), town.draftOrder(dropoff));
    }
    static QString feeAt(Town& town, geo::Point dropoff)
    {
        const auto placed = town.record(town.placeOrder(dropoff)).receipt.deliveryFee;
        return placed == quoteFor(town, dropoff).receipt.deliveryFee ? placed.toDecimal()
                                                                     : "quoted otherwise";
    }

private slots:
    void aZonesFeeReplacesTheCitys()
    {
        Town town({.deliveryFee = {3000, *Currency::fromCode(u"INR")}});
        auto north = northZone(town);
        north.deliveryFee = town.money("45");
        const auto zone = addZone(town, north);
        addZone(town, {"Free", {ringAround(town, {2000, 0}, {3000, 1000})}, town.money("0")});
        addZone(town, {"Plain", {ringAround(town, {4000, 0}, {5000, 1000})}});

        QCOMPARE(feeAt(town, {0, 1000}), "45.00");
        QCOMPARE(feeAt(town, {2500, 500}), "0.00");
        QCOMPARE(feeAt(town, {4500, 500}), "30.00");
        QCOMPARE(feeAt(town, {0, -1000}), "30.00");
        QCOMPARE(place(town)->zoneId, zone);
        QVERIFY(!place(town, {0, -1000})->zoneId);
    }

    void theSmallestZoneSetsTheTermsAndAHoleIsOutside()
    {
        Town town;
        const auto small =
            addZone(town, {"Campus", {ringAround(town, {-200, 800}, {200, 1200})}, town.money("10")});
        auto north = northZone(town);
        north.deliveryFee = town.money("45");
        north.dispatchMode = DispatchMode::Off;
        north.rings.push_back(ringAround(town, {-200, 2000}, {200, 2400}));
        addZone(town, north);

        QCOMPARE(feeAt(town, {0, 1000}), "10.00");
        QCOMPARE(feeAt(town, {500, 1000}), "45.00");
        QCOMPARE(feeAt(town, {0, 2200}), "0.00");
        ZoneMap zones(town.view());
        zones.reset();
        QCOMPARE(zones.zoneAt(town.locationOf({0, 1000}))->id, small);
        QCOMPARE(zones.dispatchModeAt(town.locationOf({0, 1000})), DispatchMode::Off);
        QCOMPARE(zones.dispatchModeAt(town.locationOf({0, 2200})), DispatchMode::Automatic);
    }

    void anOrderUnderTheMinimumIsToldWhatItLacks()
    {
        Town town;
        auto north = northZone(town);
        north.minimumOrder = town.money("520");
        addZone(town, north);

        const auto refused = place(town);
        QCOMPARE(outcomeOf(refused), "below_minimum");
        QCOMPARE(refused.error().message,
                 "The least order for delivery to North is 520.00 INR. Add 260.00 INR more.");
        QCOMPARE(quoteFor(town).objections.at(0).error.message, refused.error().message);

        auto order = town.draftOrder();
        order.kind = OrderKind::Collection;
        QVERIFY(town.send(Actor::customer(), order));
        order.kind = OrderKind::Meal;
        order.lines[0].quantity = 2;
        order.discount = 10_percent;
        QVERIFY(town.send(Actor::dispatcher(), order));
    }

    void aPauseCoversSmallerZonesAndEndsByItself()
    {
        Town town;
        const auto north = addZone(town, northZone(town));
        addZone(town, {"Campus", {ringAround(town, {-200, 800}, {200, 1200})}});
        town.must(Actor::dispatcher(), PauseZone{north, town.now() + 30min});

        QVERIFY(place(town).error().message.startsWith("Deliveries to North are paused until "));
        QCOMPARE(quoteFor(town).objections.at(0).part, OrderPart::Dropoff);
        QVERIFY(place(town, {0, -1000}));
        auto later = town.draftOrder();
        later.due = town.now() + 3h;
        QVERIFY(town.send(Actor::customer(), later));
        town.skip(30min);
        QVERIFY(place(town));
    }

    void anImportedOrderMeetsTheSameTerms()
    {
        Town town;
        town.must(Actor::dispatcher(), PauseZone{addZone(town, northZone(town)), town.now() + 30min});
        const auto door = town.locationOf({0, 1000});
        GivenTable table{.kind = TableKind::Orders};
        table.columns = {Column::Restaurant, Column::Customer, Column::Phone,
                         Column::Lat,        Column::Lon,      Column::Items};
        table.rows.push_back({2,
                              {"Spice Route", "Asha", "9876543210", QString::number(door.lat, 'f', 6),
                               QString::number(door.lon, 'f', 6), "Paneer tikka"}});
        const auto report = town.must(Actor::dispatcher(), PreviewImport{table});
        QVERIFY(report.errors.at(0).message.contains("Deliveries to North are paused"));
    }

    void ofTwoEditsOfOneVersionTheSecondIsTold()
    {
        Town town;
        auto north = northZone(town);
        const auto zone = addZone(town, north);
        north.rings = {ringAround(town, {-1000, -3000}, {1000, -500})};
        QVERIFY(town.send(Actor::dispatcher("Ana"), SaveZone{zone, 1, north}));
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher("Ben"), SaveZone{zone, 1, northZone(town)})), "stale");
        QCOMPARE(place(town, {0, -1000})->zoneId, zone);
        QVERIFY(!place(town)->zoneId);
    }

    void aRepeatGetsTheFirstAnswer()
    {
        Town town;
        const SetCondition stop{.kind = ConditionKind::NoIntake, .until = town.now() + 1h};
        const auto zone = town.send(Actor::dispatcher(), SaveZone{.zone = northZone(town)}, "zone");
        const auto condition = town.send(Actor::dispatcher(), stop, "stop");
        town.restart();
        QCOMPARE(town.send(Actor::dispatcher(), SaveZone{.zone = northZone(town)}, "zone").value().id,
                 zone->id);
        QCOMPARE(town.send(Actor::dispatcher(), stop, "stop").value().id, condition->id);
    }

    void badZonesAreRefusedWithTheirCause()
    {
        Town town;
        addZone(town, northZone(town));
        const auto refusalOf = [&](const ZoneDraft& zone) {
            return town.send(Actor::dispatcher(), SaveZone{.zone = zone}).error().message;
        };
        auto bowTie = ringAround(town, {}, {900, 900});
        std::swap(bowTie[0], bowTie[1]);
        QVERIFY(refusalOf({"Bow", {bowTie}}).startsWith("Bow: The outline crosses itself at "));
        QVERIFY(refusalOf({"Two", {{bowTie[0], bowTie[1], bowTie[0]}}}).contains("three different corners"));
        QVERIFY(refusalOf({"None", {}}).contains("three different corners"));
        QVERIFY(
            refusalOf({"Flat", {{town.locationOf({}), town.locationOf({50, 0}), town.locationOf({99, 0})}}})
                .contains("less than 100"));
        QVERIFY(refusalOf({" ", northZone(town).rings}).contains("needs a name"));
        QCOMPARE(refusalOf({"NORTH", northZone(town).rings}), "There is already a zone named North.");
    }

    void anImportIsAllOrNothingAndReplacesByName()
    {
        Town town;
        auto north = northZone(town);
        north.dispatchMode = DispatchMode::SuggestOnly;
        const auto zone = addZone(town, north);
        ImportZones file{{{"north", northZone(town).rings, town.money("20")},
                          {"East", {ringAround(town, {1000, 0}, {2000, 900})}},
                          {"Broken", {{}}}}};
        QVERIFY(!town.send(Actor::dispatcher(), file));
        QCOMPARE(town.view().rows<Zone>().size(), 1);

        file.zones.pop_back();
        const auto outcome = town.must(Actor::dispatcher(), file);
        QCOMPARE(std::pair(outcome.added, outcome.replaced), std::pair(1, 1));
        QCOMPARE(town.view().rows<Zone>().at(zone).dispatchMode, DispatchMode::SuggestOnly);
        QCOMPARE(feeAt(town, {0, 1000}), "20.00");
        const auto first = town.must(Actor::dispatcher(), ListZones{.limit = 1});
        QCOMPARE(town.must(Actor::dispatcher(), ListZones{1, first.next}).items.at(0).id, zone);
    }

    void removingAZoneEndsItsConditionsAndKeepsItsOrders()
    {
        Town town;
        const auto zone = addZone(town, northZone(town));
        const auto order = town.placeOrder();
        town.must(Actor::dispatcher(),
                  SetCondition{.kind = ConditionKind::NoIntake, .zoneId = zone, .until = town.now() + 1h});
        town.must(Actor::dispatcher(), RemoveZone{zone});

        QVERIFY(town.view().rows<Condition>().empty());
        QCOMPARE(town.order(order).zoneId, zone);
        QVERIFY(!place(town)->zoneId);
        addZone(town, northZone(town));
        town.must(Actor::dispatcher(),
                  SetCondition{.kind = ConditionKind::NoIntake, .until = town.now() + 1h});
        QCOMPARE(service::check(**store::open(town.database().location(), store::IfMissing::Refuse))
                     ->problems.size(),
                 0);
    }

    void suggestedZonesLeaveNoGap()
    {
        Town town;
        Random random(3);
        for (int count = 0; count < 20; ++count)
            town.addRestaurant(QString("Place %1").arg(count),
                               {random.between(-3000, 3000), random.between(-3000, 3000)});
        QVERIFY(town.must(Actor::dispatcher(), suggestedZones(town.directClient())).added >= 3);
        ZoneMap zones(town.view());
        zones.reset();
        for (int trial = 0; trial < 500; ++trial) {
            const auto point = town.locationOf({random.between(-4000, 4000), random.between(-4000, 4000)});
            QCOMPARE(std::ranges::count_if(town.view().rows<Zone>(),
                                           [&](const Zone& zone) { return zones.covers(zone.id, point); }),
                     1);
        }
    }
};

TIFFIN_TEST(ZonesTest)

} // namespace tiffin::test

#include "zones_test.moc"
