#include "hours/opening_hours.h"
#include "service/check.h"
#include "store/migrations.h"
#include "tests/setup/made_up_region.h"
#include "tests/ui/setup/owner.h"
#include "ui/imports/import_dialog.h"
#include "ui/shell/main_window.h"

#include <QTreeWidget>

namespace tiffin::test {

/// A co-operative's first day, by the widgets alone: from the welcome page to a delivered order.
class FirstDayTest : public QObject {
    Q_OBJECT

    struct Setting {
        QString city;
        QString country;
        QString mapFile;
        geo::Eatery kitchen;
        geo::Address door;
        GeoPoint doorLocation;
        /// As people there write them: two couriers' and the customer's.
        std::array<QByteArray, 3> phones;
    };

    /// An eatery whose own hours are open at Wednesday's lunch, and a door some blocks away.
    static Setting settingOn(const QString& city, const QString& country, const QString& mapFile)
    {
        const auto map = formats::readOsm(mapFile).value();
        const hours::CityHours hours({.timeZone = "UTC"});
        const auto isOpenAt = [&](const geo::Eatery& eatery, std::chrono::hours hour) {
            const Time time = std::chrono::sys_days(std::chrono::year(2026) / 3 / 4) + hour;
            return hours.state({.openingHours = eatery.openingHours}, time) == hours::Availability::Open;
        };
        const auto kitchen = *std::ranges::find_if(map.eateries, [&](const geo::Eatery& eatery) {
            return !eatery.openingHours.isEmpty() && isOpenAt(eatery, 12h) && isOpenAt(eatery, 14h) &&
                   std::ranges::count(map.eateries, eatery.name, &geo::Eatery::name) == 1;
        });
        const auto door = std::ranges::min(map.addresses, {}, [&](const geo::Address& address) {
            return std::abs(geo::distance(address.point, kitchen.point).value - 600);
        });
        return {city, country, mapFile, kitchen, door, map.projection.toGlobe(door.point)};
    }

    static void runTheWizard(const Owner& owner, const Setting& setting)
    {
        owner.describeCity(setting.city, setting.country);
        owner.type("mapFile", setting.mapFile);
        owner.click("next");
        owner.type("eaterySearch", setting.kitchen.name);
        auto& eateries = owner.find<QTreeWidget>("eateries");
        eateries.setCurrentItem(eateries.findItems(setting.kitchen.name, Qt::MatchExactly).at(0));
        owner.press("eateries", Qt::Key_Space);
        owner.click("next");
        owner.saveAs("coop.db");
    }

    static void import(const Owner& owner, const QString& button, const QString& file)
    {
        owner.click("dispatchView");
        owner.click("nextStep");
        owner.click(button);
        owner.await("the import dialog", [] { return QApplication::activeModalWidget() != nullptr; });
        dynamic_cast<ui::ImportDialog&>(*QApplication::activeModalWidget()).openFile(file);
        owner.click("import");
        owner.await("the import's end", [] { return !QApplication::activeModalWidget(); });
    }

    static void typeAndTake(const Owner& owner, const QString& field, const QString& text)
    {
        owner.type(field, text);
        owner.find(field + "Suggestions");
        owner.press(field, Qt::Key_Return);
    }

    static void takeTheOrder(const Owner& owner, const Setting& setting)
    {
        owner.click("newOrder");
        owner.type("phone", setting.phones[2]);
        owner.type("customerName", "Anna Mäkelä");
        typeAndTake(owner, "address", (setting.door.street + u' ' + setting.door.number).toLower());
        typeAndTake(owner, "dish", "2 salmon");
        // Two soups at 12,50 and the fee.
        owner.awaitText("28.50");
        owner.click("place");
        owner.await("the form's end", [] { return !QApplication::activeModalWidget(); });
    }

    static OrderRecord recordOf(const Owner& owner, OrderId order)
    {
        std::optional<Result<OrderRecord>> record;
        auto& client = owner.session().client();
        client.send(Actor::dispatcher(), GetOrder{order}, &client,
                    [&](auto reply) { record = std::move(reply); });
        owner.await("the order's record", [&] { return record.has_value(); });
        return record->value();
    }

    static void liveTheDay(Owner& owner, const Setting& setting)
    {
        owner.launch();
        runTheWizard(owner, setting);
        QCOMPARE(owner.view().restaurants().begin()->openingHours, setting.kitchen.openingHours);
        import(owner, "importMenu",
               owner.save("menu.csv",
                          "Name;Price;Category\r\nSalmon soup;12,50;Soups\r\nRye bread;3,00;Sides\r\n"));
        import(owner, "importCouriers",
               owner.save("couriers.csv",
                          "name,phone\nAino," + setting.phones[0] + "\nBruno," + setting.phones[1] + '\n'));
        owner.click("dispatchView");
        QVERIFY(!owner.sees("nextStep"));
        owner.click("signOnCourier");
        owner.click("confirm");
        owner.await("the shift", [&] { return owner.view().couriers().begin()->onShift; });
        takeTheOrder(owner, setting);
        const auto order = owner.view().orders().begin()->id;
        owner.click("answerCall");
        QTRY_COMPARE(owner.view().orders().at(order).status, Status::Accepted);

        // Halfway, the laptop is shut down, and the map's file is no longer needed.
        const auto streets = owner.session().client().streetMap()->streets.size();
        QVERIFY(!owner.session().window().close());
        owner.click("confirm");
        QTRY_VERIFY(!owner.session().window().isVisible());
        owner.quit();
        QVERIFY(QFile::remove(setting.mapFile));
        owner.launch();
        owner.wait(1min);
        QCOMPARE(owner.session().client().streetMap()->streets.size(), streets);
        QCOMPARE(owner.view().dishes().size(), 2);
        QCOMPARE(owner.view().couriers().size(), 2);
        QCOMPARE(owner.view().orders().at(order).status, Status::Accepted);

        for (int minute = 0; minute < 30 && !owner.view().orders().at(order).courierId; ++minute)
            owner.wait(1min);
        owner.awaitText("Read a new trip out to Aino");
        owner.click("showCall");
        owner.click("told");
        owner.click("picked_up");
        QTRY_COMPARE(owner.view().orders().at(order).status, Status::PickedUp);
        owner.wait(5min);
        owner.click("delivered");
        QTRY_VERIFY(owner.view().orders().empty());

        const auto record = recordOf(owner, order);
        QCOMPARE(record.order.status, Status::Delivered);
        QCOMPARE(record.order.total.toDecimal(), "28.50");
        QCOMPARE(record.details.customerName, "Anna Mäkelä");
        QVERIFY(geo::distance(geo::Projection(setting.doorLocation).toPlane(*record.details.dropoff), {}) <
                1_m);
        QVERIFY(owner.session().window().close());
        owner.quit();
        QVERIFY(service::check(*store::open(owner.path("coop.db"), store::IfMissing::Refuse).value())
                    ->problems.empty());
    }

private slots:
    void inAMadeUpTown()
    {
        Owner owner;
        OsmSketch sketch;
        drawMillbrook(sketch);
        auto setting =
            settingOn("Millbrook", "Austria", owner.save("millbrook.osm.pbf", sketch.encoded("pbf")));
        setting.phones = {"0664 1234561", "0664/123 45 62", "0664 1234567"};
        liveTheDay(owner, setting);
    }

    void inHelsinki()
    {
        TIFFIN_NEEDS_DATA();
        Owner owner;
        QVERIFY(QFile::copy(dataPath("osm/helsinki.osm.pbf"), owner.path("helsinki.osm.pbf")));
        auto setting = settingOn("Helsinki", "Finland", owner.path("helsinki.osm.pbf"));
        setting.phones = {"040 123 4561", "+358 40 1234562", "040 1234567"};
        liveTheDay(owner, setting);
    }
};

TIFFIN_TEST(FirstDayTest)

} // namespace tiffin::test

#include "first_day_test.moc"
