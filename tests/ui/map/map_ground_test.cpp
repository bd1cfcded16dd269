#include "core/random.h"
#include "formats/osm.h"
#include "geo/road_graph.h"
#include "scenarios/simulated_day.h"
#include "simulation/rush.h"
#include "tests/support/suite.h"
#include "tests/ui/map/map_user.h"
#include "ui/map/crowds.h"
#include "ui/map/overlay.h"
#include "ui/map/street_layer.h"

namespace tiffin::test {

using namespace ui::map;

namespace {

/// Named streets 200 m apart around the origin, with a lake in one block and a park in another.
std::shared_ptr<geo::StreetMap> gridTown()
{
    constexpr std::uint32_t side = 21;
    auto map = std::make_shared<geo::StreetMap>();
    map->bounds = {{-2000, -2000}, {2000, 2000}};
    for (std::uint32_t line = 0; line < side; ++line) {
        const auto rank = line % 5 == 0 ? geo::RoadRank::Primary : geo::RoadRank::Residential;
        geo::Street street{QString("Street %1").arg(line), rank},
            avenue{QString("Avenue %1").arg(line), rank};
        for (std::uint32_t along = 0; along < side; ++along) {
            map->nodes.push_back(map->bounds.min + geo::Point{along * 200.0, line * 200.0});
            street.nodes.push_back(line * side + along);
            avenue.nodes.push_back(along * side + line);
        }
        map->streets.insert(map->streets.end(), {street, avenue});
    }
    map->areas = {{geo::AreaKind::Water, {}, {{{410, 410}, {590, 410}, {590, 590}, {410, 590}}}},
                  {geo::AreaKind::Park, {}, {{{-410, 410}, {-590, 410}, {-590, 590}, {-410, 590}}}}};
    return map;
}

geo::Point anyPointWithin(Random& random, double reach)
{
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

} // namespace

class MapGroundTest : public QObject {
    Q_OBJECT

private slots:
    void waterParksAndStreetsFollowTheTheme()
    {
        MapUser user({}, gridTown());
        for (const auto kind : {ui::ThemeKind::Dark, ui::ThemeKind::Light}) {
            ui::applyTheme(kind);
            user.look();
            const auto& colours = groundColours(kind);
            QVERIFY(user.seesAt({500, 500}, colours.water));
            QVERIFY(user.seesAt({-500, 500}, colours.park));
            QVERIFY(user.seesAt({1000, -1000}, colours.roads[static_cast<int>(geo::RoadRank::Primary)]));
        }
    }

    void creditIsShownWhereTheMapAsksForOne()
    {
        const auto cornerOf = [](const QString& attribution) {
            auto streets = gridTown();
            streets->attribution = attribution;
            return MapUser({}, streets).map.grab({700, 560, 200, 40}).toImage();
        };
        QCOMPARE(cornerOf({}), cornerOf({}));
        QVERIFY(cornerOf("© OpenStreetMap contributors") != cornerOf({}));
    }

    void routeFollowsTheStreets()
    {
        const auto world = simulation::makeGeneratedRush({.couriers = 10});
        const auto day = scenarios::SimulatedDay::start(**world);
        auto& client = (*day)->client();
        const auto isWaiting = [](const Order& order) { return order.isDelivery() && !order.courierId; };
        while (std::ranges::none_of(client.view().orders(), isWaiting))
            QVERIFY((*day)->step());
        const auto order = *std::ranges::find_if(client.view().orders(), isWaiting);

        ui::Selection selection;
        selection.selectOrder(order.id);
        Overlay overlay(client, selection);
        const auto stops = overlay.focusPoints();
        QTRY_VERIFY(!overlay.isWaiting());
        const auto way = overlay.focusPoints();
        QVERIFY(way.size() > stops.size() + 4);
        const geo::RoadGraph roads(*client.streetMap());
        for (const auto point : way)
            QVERIFY(std::ranges::count(stops, point) > 0 || roads.snap(point, Vehicle::Bicycle, 1_m));
    }

    void tileIsTheSameWhateverWasPaintedBefore()
    {
        const auto map = gridTown();
        TilePainter fresh(map, {}), travelled(map, {});
        for (int column = 3; column > 0; --column)
            travelled.paint({28, column, column - 1});
        const auto tile = fresh.paint({28, 0, 0});
        QVERIFY(!tile.lettering.empty());
        QCOMPARE(tile.image, travelled.paint({28, 0, 0}).image);
    }

    void namesKeepClearOfOneAnother()
    {
        const Atlas atlas(gridTown());
        for (const int zoom : {20, 26, 30}) {
            const auto names = NameLayout(atlas, zoom, {}).namesIn({-500, -500, 1000, 1000});
            QVERIFY(names.size() > 5);
            for (const auto& name : names) {
                const auto touches = [&](const PlacedName& other) {
                    return std::ranges::any_of(name.spine, [&](QPointF at) { return other.isNear(at, 14); });
                };
                QCOMPARE(std::ranges::count_if(names, touches), 1);
            }
        }
    }

    void tilesStayWithinTheirMemoryOnALongPan()
    {
        StreetLayer layer(gridTown());
        for (int step = -5; step <= 5; ++step) {
            const Camera camera({step * 800.0, 0}, 36, {1600, 900}, 1);
            layer.prepare(camera);
            QVERIFY(QTest::qWaitFor([&] { return layer.isReady(camera); }, 30'000));
        }
        QVERIFY(layer.cachedBytes() <= 32 << 20);
    }

    void boxIndexAgreesWithBruteForce()
    {
        Random random(1);
        const auto anyBox = [&] {
            const auto corner = anyPointWithin(random, 4000);
            return geo::including({corner, corner}, corner + anyPointWithin(random, 900));
        };
        BoxIndex index({{-3000, -3000}, {3000, 3000}});
        std::vector<geo::Box> boxes;
        for (std::uint32_t number = 0; number < 500; ++number)
            index.add(number, boxes.emplace_back(anyBox()));
        for (int query = 0; query < 200; ++query) {
            const auto box = anyBox();
            std::vector<std::uint32_t> expected;
            std::ranges::copy_if(std::views::iota(0U, 500U), std::back_inserter(expected),
                                 [&](std::uint32_t number) { return overlap(boxes[number], box); });
            QCOMPARE(index.overlapping(box), expected);
        }
    }

    void everyMarkerIsDrawnOrCountedOnce()
    {
        Random random(2);
        for (int zoom = 8; zoom < 30; ++zoom) {
            Crowds crowds;
            crowds.begin({anyPointWithin(random, 500), static_cast<double>(zoom), {900, 600}, 1}, 72);
            std::vector<std::uint32_t> cells;
            for (int marker = 0; marker < 3000; ++marker) {
                if (const auto point = anyPointWithin(random, 3000); crowds.ground().contains(point))
                    cells.push_back(crowds.add(point, &Census::couriers, 1));
            }
            int counted = 0;
            for (const auto& cluster : crowds.finish())
                counted += cluster.census.couriers;
            QCOMPARE(counted,
                     std::ranges::count_if(cells, [&](auto cell) { return crowds.isCrowded(cell); }));
        }
    }

    void realMapsHaveNamedStreetsAndACredit_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto* name : {"baltimore", "helsinki", "porto-alegre"})
            QTest::newRow(name) << QString(name);
    }

    void realMapsHaveNamedStreetsAndACredit()
    {
        TIFFIN_NEEDS_DATA();
        QFETCH(QString, name);
        auto map = formats::readOsm(dataPath("osm/" + name + ".osm.pbf"));
        QVERIFY(map);
        const Camera camera(map->bounds.centre(), 26, {900, 600}, 1);
        StreetLayer layer(std::make_shared<geo::StreetMap>(std::move(*map)));
        layer.prepare(camera);
        QTRY_VERIFY_WITH_TIMEOUT(layer.isReady(camera), 30'000);
        QVERIFY(layer.lettering(camera).size() > 50);
        QVERIFY(layer.attribution().contains("OpenStreetMap"));
    }
};

TIFFIN_TEST(MapGroundTest)

} // namespace tiffin::test

#include "map_ground_test.moc"
