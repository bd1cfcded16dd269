#include "geo/excess_scale.h"
#include "geo/plane_travel.h"
#include "tests/geo/made_up_maps.h"
#include "tests/geo/yardsticks.h"
#include "tests/support/suite.h"

#include <thread>

namespace tiffin::test {

class MatrixTest : public QObject {
    Q_OBJECT

    using Graph = std::shared_ptr<const geo::RoadGraph>;

    static Graph graphOf(const geo::StreetMap& map) { return std::make_shared<geo::RoadGraph>(map); }

    static Seconds estimate(const geo::RoadTravel& travel, geo::Point from, geo::Point to,
                            Vehicle vehicle = Vehicle::Scooter)
    {
        return travel.between(travel.locate(from), travel.locate(to), vehicle);
    }

    static bool isClose(const geo::RoadTravel& travel, geo::Point from, geo::Point to)
    {
        const auto exact = travel.route(from, to, Vehicle::Scooter).duration();
        return std::chrono::abs(estimate(travel, from, to) - exact) <= std::max(45s, exact / 10);
    }

private slots:
    void estimatesAreCloseToExactRoutes()
    {
        Random random(1);
        const auto graph = graphOf(tangledTown(30, random));
        const geo::RoadTravel travel(graph);
        const auto doors = doorsOn(*graph, 500, random);
        for (const auto vehicle : everyVehicle) {
            const auto accuracy = accuracyOf(travel, travel, doors, vehicle, 500);
            QVERIFY2(accuracy.shareClose >= 0.75, qPrintable(QString::number(accuracy.shareClose)));
            QVERIFY2(std::abs(accuracy.bias) < 15, qPrintable(QString::number(accuracy.bias)));
        }
    }

    void ridesAcrossAWideCityAreCloseToo()
    {
        const geo::RoadTravel travel(graphOf(chessboardTown(110)));
        Random random(2);
        for (int ride = 0; ride < 40; ++ride) {
            const auto west = pointIn({{0, 0}, {1500, 11'000}}, random);
            const auto east = pointIn({{9500, 0}, {11'000, 11'000}}, random);
            QVERIFY(isClose(travel, west, east));
            QVERIFY(isClose(travel, east, west));
        }
    }

    void riverIsCrossedByItsBridge()
    {
        auto map = chessboardTown(20);
        std::erase_if(map.streets, [&](const geo::Street& street) {
            const auto from = map.nodes[street.nodes.front()];
            return from.y == 1000 && map.nodes[street.nodes.back()].y == 1100 && from.x > 0;
        });
        const geo::RoadTravel travel(graphOf(map));
        for (int x = 1050; x < 2000; x += 100) {
            QVERIFY(estimate(travel, {1.0 * x, 1000}, {1.0 * x, 1100}) > 4min);
            QVERIFY(isClose(travel, {1.0 * x, 1000}, {1.0 * x, 1100}));
        }
    }

    void matrixIsDirected()
    {
        geo::StreetMap map;
        std::vector<geo::Point> ring;
        for (int degrees = 0; degrees <= 360; degrees += 5) {
            const double angle = (degrees % 360) * std::numbers::pi / 180;
            ring.push_back({1000 * std::cos(angle), 1000 * std::sin(angle)});
        }
        addStreet(map, ring).oneWay = true;
        const geo::RoadTravel travel(graphOf(map));
        QVERIFY(estimate(travel, {0, 1000}, {1000, 0}) > 2 * estimate(travel, {1000, 0}, {0, 1000}));
    }

    void eachVehicleHasItsOwnTimes()
    {
        const geo::RoadTravel travel(graphOf(chessboardTown(20)));
        QVERIFY(estimate(travel, {0, 0}, {2000, 2000}, Vehicle::Bicycle) >
                estimate(travel, {0, 0}, {2000, 2000}, Vehicle::Scooter) + 3min);
    }

    void placeIsNoTimeFromItselfAndLittleFromNextDoor()
    {
        const geo::RoadTravel travel(graphOf(chessboardTown(10)));
        Random random(3);
        for (int door = 0; door < 200; ++door) {
            const auto point = pointIn({{0, 0}, {1000, 1000}}, random);
            QCOMPARE(estimate(travel, point, point), 0s);
            QVERIFY(estimate(travel, point, point + geo::Point{3, 0}) <= 45s);
        }
    }

    void placeOffTheMapIsTimedByTheStraightLine()
    {
        const geo::Point far{30'000, 0};
        const auto straight = geo::PlaneTravel().between({}, {far}, Vehicle::Scooter);
        for (const auto& map : {chessboardTown(5), geo::StreetMap()}) {
            const geo::RoadTravel travel(graphOf(map));
            QCOMPARE(estimate(travel, {}, far), straight);
            QCOMPARE(travel.route({}, far, Vehicle::Scooter).duration(), straight);
        }
    }

    void entryOfOneByteLosesLittle()
    {
        const geo::ExcessScale scale;
        const auto stored = [&](double seconds) { return scale.seconds(scale.stepNearest(seconds)); };
        for (int seconds = -7000; seconds <= 7000; ++seconds)
            QVERIFY(std::abs(stored(seconds) - seconds) <= 1 + 0.025 * std::abs(seconds));
        QVERIFY(stored(1e6) > 7000 && stored(-1e6) < -7000);
    }

    void tablesAreBuiltOnlyWhenAsked()
    {
        const geo::RoadTravel travel(graphOf(chessboardTown(20)));
        QCOMPARE(travel.matrixBytes(), 0U);
        estimate(travel, {0, 0}, {900, 900});
        const auto afterOneRide = travel.matrixBytes();
        QVERIFY(afterOneRide > 0);
        estimate(travel, {0, 0}, {500, 900});
        QCOMPARE(travel.matrixBytes(), afterOneRide);
        travel.warmAll(2);
        QVERIFY(travel.matrixBytes() > 10 * afterOneRide);
    }

    void answersDoNotDependOnOrderOrThreads()
    {
        Random random(4);
        const auto graph = graphOf(tangledTown(25, random));
        const auto doors = doorsOn(*graph, 60, random);
        const auto askAll = [&](const geo::RoadTravel& travel) {
            std::vector<Seconds> answers;
            for (const auto from : doors) {
                answers.push_back(travel.route(from, doors.front(), Vehicle::Car).duration());
                for (const auto to : doors)
                    answers.push_back(estimate(travel, from, to));
            }
            return answers;
        };
        const geo::RoadTravel warm(graph);
        warm.warmAll(2);

        const geo::RoadTravel shared(graph);
        std::array<std::vector<Seconds>, 3> answers;
        {
            std::vector<std::jthread> threads;
            threads.reserve(answers.size());
            for (auto& own : answers)
                threads.emplace_back([&] { own = askAll(shared); });
        }
        for (const auto& own : answers)
            QCOMPARE(own, askAll(warm));
    }
};

TIFFIN_TEST(MatrixTest)

} // namespace tiffin::test

#include "matrix_test.moc"
