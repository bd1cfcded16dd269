#include "formats/osm.h"
#include "geo/line_spot.h"
#include "geo/road_travel.h"
#include "geo/street_stretches.h"
#include "tests/geo/made_up_maps.h"
#include "tests/support/suite.h"
#include "tests/zones/plots.h"

namespace tiffin::test {

class ClosuresTest : public QObject {
    Q_OBJECT

    struct Streets {
        explicit Streets(geo::StreetMap given) : map(std::move(given)) {}

        void close(const std::vector<geo::StreetStretch>& stretches)
        {
            std::vector<std::vector<GeoPoint>> lines;
            for (const auto& stretch : stretches) {
                for (const auto& line : stretch.lines)
                    lines.push_back(map.projection.lineToGlobe(line));
            }
            travel.setClosedRoads(lines);
        }
        geo::StreetStretch named(const QString& name) const { return geo::streetsNamed(map, name).at(0); }
        Seconds exact(geo::Point from, geo::Point to) const
        {
            return travel.route(from, to, Vehicle::Scooter).duration();
        }
        Seconds rough(geo::Point from, geo::Point to) const
        {
            return travel.between(travel.locate(from), travel.locate(to), Vehicle::Scooter);
        }

        geo::StreetMap map;
        std::shared_ptr<const geo::RoadGraph> graph = std::make_shared<geo::RoadGraph>(map);
        geo::RoadTravel travel{graph};
    };

private slots:
    void theMatrixGoesRoundAndComesBackExactly()
    {
        Streets streets(riverTown());
        const geo::Point west{-400, 0};
        const geo::Point east{1400, 0};
        const auto open = streets.rough(west, east);
        streets.close({streets.named("Near Bridge")});
        QVERIFY(streets.exact(west, east) > 2 * open);
        QVERIFY(std::abs(toSeconds(streets.rough(west, east)) / toSeconds(streets.exact(west, east)) - 1) <
                0.15);
        streets.close({});
        QCOMPARE(streets.rough(west, east), open);
    }

    void streetsThatOnlyCrossAClosureStayOpen()
    {
        Streets streets(riverTown());
        const auto open = streets.exact({-400, 400}, {400, 400});
        streets.close({streets.named("Avenue 0")});
        QCOMPARE(streets.exact({-400, 400}, {400, 400}), open);
    }

    void aDoorOnAClosedStreetIsWalkedTo()
    {
        Streets streets(riverTown());
        streets.close({streets.named("Avenue 0")});
        QCOMPARE(streets.exact({0, 400}, {0, 550}), 100s);
    }

    void theLastWayAcrossIsWalked()
    {
        Streets streets(riverTown());
        streets.close({streets.named("Near Bridge"), streets.named("Far Bridge")});
        const auto quickest =
            std::min(streets.exact({400, 0}, {600, 0}), streets.exact({400, 2000}, {600, 2000}));
        QCOMPARE(quickest, 133s);
    }

    void everyJunctionStaysReachableWhateverIsClosed()
    {
        Random random(5);
        for (int trial = 0; trial < 10; ++trial) {
            const geo::RoadGraph graph(tangledTown(10, random));
            std::vector<std::uint32_t> closed;
            for (std::uint32_t road = 0; road < graph.roads().size(); ++road) {
                if (random.chance(0.1 * (trial + 1)))
                    closed.push_back(road);
            }
            const auto diverted = graph.withClosed(closed);
            for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Car}) {
                const auto parts = diverted.network(vehicle).strongParts();
                std::set<std::uint32_t> used;
                for (const auto& road : graph.roads()) {
                    if (road.isOpenTo(vehicle))
                        used.insert({parts[road.from], parts[road.to]});
                }
                QCOMPARE(used.size(), 1);
            }
        }
    }

    void aClickTakesABlockOrAWholeBridge()
    {
        const auto map = riverTown();
        QCOMPARE(geo::stretchAt(map, {5, 700}, 30_m)->length(), 800_m);
        QCOMPARE(geo::stretchAt(map, {500, 10}, 30_m)->name, "Near Bridge");
        QVERIFY(!geo::stretchAt(map, {500, 1000}, 30_m));
    }

    void noRideCrossesARealBridgeThatIsClosed()
    {
        TIFFIN_NEEDS_DATA();
        Streets streets(formats::readOsm(dataPath("osm/helsinki.osm.pbf")).value());
        int tried = 0;
        for (const auto& street : streets.map.streets) {
            const auto from = streets.map.nodes[street.nodes[0]];
            const auto middle = (from + streets.map.nodes[street.nodes[1]]) * 0.5;
            const auto way = (middle - from) * (150 / geo::distance(from, middle).value);
            const auto passes = [&] {
                return geo::spotOn(streets.travel.route(middle - way, middle + way, Vehicle::Bicycle).points,
                                   middle)
                           .away < 3_m;
            };
            if (!street.bridge || street.rank > geo::RoadRank::Tertiary ||
                geo::distance(from, middle) < 10_m || !passes())
                continue;
            streets.close({geo::stretchAt(streets.map, middle, 5_m).value()});
            QVERIFY2(!passes(), qPrintable(street.name));
            streets.close({});
            if (++tried == 4)
                break;
        }
        QVERIFY(tried > 0);
    }
};

TIFFIN_TEST(ClosuresTest)

} // namespace tiffin::test

#include "closures_test.moc"
