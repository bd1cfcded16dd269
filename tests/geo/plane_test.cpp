#include "geo/along_path.h"
#include "geo/plane_travel.h"
#include "geo/s2_cell.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class PlaneTest : public QObject {
    Q_OBJECT

private slots:
    void projectionKeepsDistances()
    {
        // Helsinki's cathedral and its Olympic stadium, which the haversine formula puts 2,297 m apart.
        const geo::Projection projection({60.1704, 24.9522});
        const auto apart = distance({}, projection.toPlane({60.1869, 24.9272}));
        QVERIFY(std::abs(apart.value - 2297) < 5);
    }

    void cellsAreNumberedAsS2Does()
    {
        // One place on each of the cube's six faces, with the token that the S2 library gives it.
        const std::vector<std::pair<GeoPoint, QString>> places{
            {{6.5244, 3.3792}, "103b8daaac"},   {{12.9716, 77.5946}, "3bae16773c"},
            {{60.1699, 24.9384}, "46920bccec"}, {{-36.8485, 174.7633}, "6d0d47faa4"},
            {{40.7128, -74.006}, "89c25a220c"}, {{-54.8019, -68.303}, "bc4c22dec4"}};
        for (const auto& [place, token] : places) {
            QCOMPARE(geo::S2Cell::at(place, 17).token(), token);
            QVERIFY(geo::S2Cell::fromToken(token)->parent(9) == geo::S2Cell::at(place, 9));
        }
        for (const char* wrong : {"", "X", "0", "2", "d", "0x1", "89c25a220c89c25a220c"})
            QVERIFY(!geo::S2Cell::fromToken(wrong));
    }

    void cityMayStraddleTheDateLine()
    {
        const geo::Projection projection({-16.8, 179.99});
        const auto east = projection.toPlane({-16.8, -179.99});
        QVERIFY(east.x > 2100 && east.x < 2160);
        QCOMPARE(projection.toGlobe(east).lon, -179.99);
    }

    void recordedDaysRoundUpToWholeMinutes()
    {
        constexpr double speed = 320.0 / 60;
        const geo::PlaneTravel travel(geo::Projection({41, -87}), {{speed, speed, speed}, 1min});
        const auto timeFor = [&](double metres) {
            // The engine keeps places in degrees.
            const auto place = [&](double x) { return travel.locate(travel.projection().toGlobe({x, 777})); };
            return travel.between(place(1234), place(1234 + metres), Vehicle::Car);
        };
        QCOMPARE(timeFor(0), 0s);
        QCOMPARE(timeFor(1), 60s);
        for (int minutes = 1; minutes < 60; ++minutes) {
            QCOMPARE(timeFor(320 * minutes), minutes * 60s);
            QCOMPARE(timeFor(320 * minutes + 1), (minutes + 1) * 60s);
        }
    }

    void riderMovesAlongAPathAndStopsAtItsEnds()
    {
        const geo::Path path{{{0, 0}, {100, 0}, {100, 300}}, {0, 20, 50}};
        QCOMPARE(pointAlong(path, -5s), (geo::Point{0, 0}));
        QCOMPARE(pointAlong(path, 5s), (geo::Point{25, 0}));
        QCOMPARE(pointAlong(path, 35s), (geo::Point{100, 150}));
        QCOMPARE(pointAlong(path, 1h), (geo::Point{100, 300}));
        QCOMPARE(lengthOf(path), 400_m);
    }
};

TIFFIN_TEST(PlaneTest)

} // namespace tiffin::test

#include "plane_test.moc"
