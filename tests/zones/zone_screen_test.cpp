#include "tests/support/suite.h"
#include "tests/ui/dispatcher.h"
#include "tests/zones/plots.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/forms/form_dialog.h"
#include "ui/map/map_view.h"
#include "ui/widgets/console_settings.h"
#include "ui/zones/conditions_bar.h"
#include "ui/zones/map_layers.h"
#include "ui/zones/zone_files.h"

#include <QAction>
#include <QLabel>
#include <QTemporaryDir>

namespace tiffin::test {

class ZoneScreenTest : public QObject {
    Q_OBJECT

    struct Console : Dispatcher {
        using Dispatcher::Dispatcher;

        ui::DispatchView& screen() const { return *window.findChild<ui::DispatchView*>(); }
        ui::MapView& map() const { return screen().map(); }
        QString bar() const { return window.findChild<ui::ConditionsBar*>()->texts().join('\n'); }
        QString label(const QString& name) const { return dynamic_cast<QLabel&>(widget(name)).text(); }
        QString legend() const
        {
            return find("layerLegend") ? widget("layerLegend").accessibleDescription() : QString();
        }
        QString inscriptions() const
        {
            QStringList words;
            for (const auto& inscription : window.findChild<ui::MapLayers*>()->picture().inscriptions)
                words << inscription.chip.text;
            return words.join('\n');
        }
        QPoint pixelOf(geo::Point point) const { return map().camera().toScreen(point).toPoint(); }
        void fill(const QStringList& fields)
        {
            for (const auto& text : fields) {
                if (&text != &fields.front())
                    press(Qt::Key_Tab);
                type(text);
            }
        }
        void pressEach(std::initializer_list<Qt::Key> keys)
        {
            for (const auto key : keys)
                press(key);
        }
    };

    static constexpr auto controlShift = Qt::ControlModifier | Qt::ShiftModifier;

    static Zone onlyZone(const Town& town)
    {
        return town.view().rows<Zone>().size() == 1 ? *town.view().rows<Zone>().begin() : Zone();
    }

private slots:
    void cleanup() { ui::consoleSettings().remove("layers"); }

    void aConditionIsSetExtendedAndLiftedByKeyboard()
    {
        Town town;
        const auto north = addZone(town, northZone(town));
        const auto order = town.addAcceptedOrder();
        Console console(town);
        console.select(order);
        QVERIFY(!console.find("conditionsBar"));
        console.press(Qt::Key_C, controlShift);
        console.pressEach({Qt::Key_Down, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Tab});
        console.fill({"40", "soon", "Rain"});
        console.press(Qt::Key_Return);
        TIFFIN_SAYS(
            dynamic_cast<ui::FormDialog&>(console.widget("conditionDialog")).form().errors().join(' '),
            "45 min");
        console.type("45");
        console.press(Qt::Key_Return);

        const auto rain = *town.view().rows<Condition>().begin();
        QCOMPARE(rain.zoneId, north);
        QCOMPARE(rain.until, town.now() + 45min);
        TIFFIN_SAYS(console.bar(), "Travel +40% · North · Rain · until ");
        TIFFIN_SAYS(console.inscriptions(), "North · Travel +40%");

        console.press(Qt::Key_N, Qt::AltModifier);
        console.press(Qt::Key_Plus);
        QCOMPARE(town.view().rows<Condition>().at(rain.id).until, town.now() + 1h);
        console.press(Qt::Key_Return);
        console.type("2 h");
        console.press(Qt::Key_Return);
        QCOMPARE(town.view().rows<Condition>().at(rain.id).until, town.now() + 2h);
        console.press(Qt::Key_Delete);
        QVERIFY(town.view().rows<Condition>().empty());
        QVERIFY(!console.find("conditionsBar"));
        QCOMPARE(town.order(order).status, Status::Accepted);
    }

    void conditionsThatDoNotFitAreCounted()
    {
        Town town;
        for (int count = 0; count < 20; ++count) {
            auto zone = northZone(town);
            zone.name = QString("A zone with a long name, number %1").arg(count);
            town.must(Actor::dispatcher(), PauseZone{addZone(town, zone), town.now() + 1h});
        }
        Console console(town);
        QVERIFY(console.widget("conditionsBar").height() < 100);
        QVERIFY(console.widget("conditionsBar").rect().contains(console.widget("moreConditions").geometry()));
        town.skip(1h);
        console.look();
        QVERIFY(!console.find("conditionsBar"));
    }

    void aRoadIsClosedByNameAndByClick()
    {
        Town town({}, std::make_shared<geo::StreetMap>(riverTown()));
        town.addRestaurant("Far Corner", {1400, 2000});
        Console console(town);
        console.press(Qt::Key_R, controlShift);
        console.type("near br");
        console.press(Qt::Key_Return);
        QTest::mouseClick(&console.map(), Qt::LeftButton, {}, console.pixelOf({0, 800}));
        TIFFIN_SAYS(console.label("picked"), "Near Bridge, Avenue 0 · 1.0 km");
        console.pressEach({Qt::Key_Space, Qt::Key_Return, Qt::Key_Return});

        QCOMPARE(town.view().rows<Condition>().begin()->roads.size(), 1);
        TIFFIN_SAYS(console.bar(), "Near Bridge closed");
        TIFFIN_SAYS(console.inscriptions(), "Near Bridge closed");
    }

    void aZoneIsDrawnReshapedPausedAndRemovedByKeyboard()
    {
        Town town;
        Console console(town);
        console.press(Qt::Key_Z, controlShift);
        console.pressEach({Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up,
                           Qt::Key_Space, Qt::Key_Return, Qt::Key_Return});
        console.fill({"Old Town", "25", "100"});
        console.press(Qt::Key_Return);
        const auto drawn = onlyZone(town);
        QCOMPARE(drawn.name, "Old Town");
        QCOMPARE(drawn.deliveryFee, town.money("25"));
        QCOMPARE(drawn.minimumOrder, town.money("100"));
        QCOMPARE(drawn.rings.at(0).size(), 3);

        console.press(Qt::Key_Z, Qt::AltModifier);
        console.press(Qt::Key_Return);
        console.pressEach({Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return});
        console.pressEach(
            {Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_Return, Qt::Key_Return});
        const auto reshaped = onlyZone(town).rings.at(0);
        QCOMPARE(
            std::ranges::count_if(
                reshaped, [&](GeoPoint corner) { return std::ranges::count(drawn.rings[0], corner) == 1; }),
            2);

        console.pressEach({Qt::Key_Space, Qt::Key_Return});
        TIFFIN_SAYS(console.bar(), "Old Town paused");
        console.press(Qt::Key_Delete);
        console.click("confirm");
        QVERIFY(town.view().rows<Zone>().empty());
    }

    void goingToTheZonesChoosesOneThatCameMeanwhile()
    {
        Town town;
        Console console(town);
        console.press(Qt::Key_Z, Qt::AltModifier);
        addZone(town, northZone(town));
        console.look();
        console.press(Qt::Key_Z, Qt::AltModifier);
        console.pressEach({Qt::Key_Space, Qt::Key_Return});
        TIFFIN_SAYS(console.bar(), "North paused");
    }

    void theMouseDrawsAndACrossingIsShownAndUndone()
    {
        Town town;
        Console console(town);
        console.press(Qt::Key_Z, controlShift);
        auto* map = &console.map();
        for (const auto pixel : {QPoint(100, 100), {300, 100}, {300, 250}, {100, 250}, {102, 101}})
            QTest::mouseClick(map, Qt::LeftButton, {}, pixel);
        const auto drag = [&](QPoint from, QPoint to) {
            QTest::mousePress(map, Qt::LeftButton, {}, from);
            QTest::mouseMove(map, to);
            QTest::mouseRelease(map, Qt::LeftButton, {}, to);
        };
        drag({100, 100}, {380, 180});
        TIFFIN_SAYS(console.label("outline"), "crosses itself");
        console.press(Qt::Key_Return);
        console.type("Docks");
        console.press(Qt::Key_Return);
        TIFFIN_SAYS(console.label("refusal"), "Docks: The outline crosses itself");

        console.click("reshape");
        console.press(Qt::Key_Z, Qt::ControlModifier);
        drag({200, 100}, {200, 70});
        console.click("confirm");
        QCOMPARE(onlyZone(town).rings.at(0).size(), 5);
    }

    void zonesGoOutToAFileAndComeBack()
    {
        Town town;
        auto north = northZone(town);
        north.deliveryFee = town.money("45");
        const auto zone = addZone(town, north);
        Console console(town);
        const QTemporaryDir folder;
        ui::exportZonesTo(console.screen(), folder.filePath("zones.geojson"));
        town.must(Actor::dispatcher(), RemoveZone{zone});
        ui::importZonesFrom(console.screen(), folder.filePath("zones.geojson"));
        console.click("confirm");
        QCOMPARE(onlyZone(town).rings, north.rings);
        QCOMPARE(onlyZone(town).deliveryFee, north.deliveryFee);

        ui::importZonesFrom(console.screen(), folder.filePath("missing.geojson"));
        console.look();
        TIFFIN_SAYS(console.label("refusal"), "cannot be read");
    }

    void eachLayerHasAKeyAndALegendAndIsRemembered()
    {
        Town town;
        addZone(town, northZone(town));
        town.addCourier(200_m, "Ravi");
        town.addReadyOrder();
        town.advance(15s);
        town.addAcceptedOrder();
        {
            Console console(town);
            QCOMPARE(console.legend(), QString());
            const std::array legends{"Zones",   "due / 0 free", "Next half hour", "0 late / 2 live",
                                     "flowing", "1 cell",       "accepted"};
            for (int layer = 0; layer < std::ssize(legends); ++layer) {
                console.press(static_cast<Qt::Key>(Qt::Key_1 + layer), Qt::AltModifier);
                TIFFIN_SAYS(console.legend(), legends[layer]);
            }
            QVERIFY(!console.legend().contains("Lateness"));
            TIFFIN_SAYS(console.inscriptions(), "#1 · Ravi");
            console.press(Qt::Key_7, Qt::AltModifier);
        }
        const Console again(town);
        TIFFIN_SAYS(again.legend(), "Traffic");
        TIFFIN_SAYS(again.inscriptions(), "North");
        QVERIFY(!again.legend().contains("Offers"));
    }
};

TIFFIN_TEST(ZoneScreenTest)

} // namespace tiffin::test

#include "zone_screen_test.moc"
