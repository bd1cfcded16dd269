#include "geo/along_path.h"
#include "tests/geo/made_up_maps.h"
#include "tests/geo/yardsticks.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class TrafficTest : public QObject {
    Q_OBJECT

    static constexpr geo::Box west{{0, 0}, {1200, 1200}};
    static constexpr geo::Box east{{4800, 0}, {6000, 1200}};

    /// A town whose true traffic only its couriers know.
    struct Streets {
        /// Couriers ride within the box, taking so many times longer than in free-flowing traffic.
        void ride(const geo::Box& box, double slowdown, Vehicle vehicle = Vehicle::Scooter, double noise = 0)
        {
            for (int ride = 0; ride < 40; ++ride) {
                const auto path = router.route(*graph->snap(pointIn(box, random), vehicle),
                                               *graph->snap(pointIn(box, random), vehicle), vehicle);
                const CourierId courier{++couriers};
                const auto fixAt = [&](Seconds since) {
                    const auto point =
                        pointAlong(path, Millis(std::lround(toSeconds(since) * 1000 / slowdown)));
                    const geo::Point error{random.normal(0, noise), random.normal(0, noise)};
                    return Fix{courier, graph->projection().toGlobe(point + error), now + since};
                };
                auto last = fixAt(0s);
                for (auto since = 4s; toSeconds(since) < path.elapsed.back() * slowdown; since += 4s) {
                    const auto fix = fixAt(since);
                    travel.observe(std::exchange(last, fix), fix, vehicle);
                }
            }
        }

        void pass(Seconds time) { travel.correct(now += time); }

        void rideForMinutes(int minutes, const geo::Box& box, double slowdown, double noise = 0)
        {
            for (int minute = 0; minute < minutes; ++minute) {
                ride(box, slowdown, Vehicle::Scooter, noise);
                pass(1min);
            }
        }

        /// Of the matrix's time across the box, against a matrix that has learned nothing.
        double slowdownAcross(const geo::Box& box, Vehicle vehicle = Vehicle::Scooter) const
        {
            const auto from = travel.locate(box.min);
            const auto to = travel.locate(box.max);
            return toSeconds(travel.between(from, to, vehicle)) / toSeconds(free.between(from, to, vehicle));
        }

        std::shared_ptr<const geo::RoadGraph> graph = std::make_shared<geo::RoadGraph>(chessboardTown(60));
        geo::RoadTravel travel{graph};
        geo::RoadTravel free{graph};
        geo::Router router{*graph};
        Random random{1};
        Time now = std::chrono::sys_days(std::chrono::year(2026) / 3 / 14) + 19h;
        std::int64_t couriers = 0;
    };

    static bool isAbout(double value, double expected) { return std::abs(value / expected - 1) < 0.1; }

private slots:
    void slowGroundIsNotCountedAgainWhenCouriersConfirmIt()
    {
        Streets streets;
        const std::array rain{geo::SlowGround{.factor = 1.5}};
        streets.travel.setSlowGround(rain);
        QVERIFY(isAbout(streets.slowdownAcross(west), 1.5));
        streets.rideForMinutes(15, west, 1.5);
        QVERIFY(isAbout(streets.slowdownAcross(west), 1.5));
        streets.rideForMinutes(25, west, 2.2);
        QVERIFY(isAbout(streets.slowdownAcross(west), 2.2));
    }

    void slowGroundHoldsThoughCouriersAreNotSlowed()
    {
        Streets streets;
        const std::array caution{geo::SlowGround{.factor = 1.5}};
        streets.travel.setSlowGround(caution);
        streets.rideForMinutes(15, west, 1);
        QVERIFY(isAbout(streets.slowdownAcross(west), 1.5));
        streets.travel.setSlowGround({});
        QVERIFY(isAbout(streets.slowdownAcross(west), 1));
    }

    void nothingChangesUntilTheCorrection()
    {
        Streets streets;
        streets.pass(1min);
        streets.ride(west, 2);
        QCOMPARE(streets.slowdownAcross(west), 1.0);
        streets.pass(1min);
        QVERIFY(streets.slowdownAcross(west) > 1.5);
    }

    void jamIsLearnedWhereItIs()
    {
        Streets streets;
        for (int minute = 0; minute < 5; ++minute) {
            streets.ride(west, 2);
            streets.ride(east, 1);
            streets.pass(1min);
        }
        QVERIFY(isAbout(streets.slowdownAcross(west), 2));
        QVERIFY(isAbout(streets.slowdownAcross(east), 1));
    }

    void exactRoutesFeelTheJamToo()
    {
        Streets streets;
        streets.rideForMinutes(5, west, 1.6);
        const auto seconds = [](const geo::RoadTravel& travel) {
            return toSeconds(travel.route(west.min, west.max, Vehicle::Car).duration());
        };
        QVERIFY(isAbout(seconds(streets.travel) / seconds(streets.free), 1.6));
    }

    void partWithNoCouriersFollowsTheCity()
    {
        Streets streets;
        streets.rideForMinutes(5, west, 1.5);
        QVERIFY(isAbout(streets.slowdownAcross(east), 1.5));
    }

    void jamOfMotorsDoesNotSlowBicycles()
    {
        Streets streets;
        streets.rideForMinutes(3, west, 2);
        QCOMPARE(streets.slowdownAcross(west, Vehicle::Bicycle), 1.0);
    }

    void phonesErrorsAverageOut()
    {
        Streets streets;
        streets.rideForMinutes(5, west, 1.4, 8);
        QVERIFY(isAbout(streets.slowdownAcross(west), 1.4));
    }

    void jamThatClearsIsUnlearned()
    {
        Streets streets;
        streets.rideForMinutes(5, west, 2);
        streets.rideForMinutes(20, west, 1);
        QVERIFY(isAbout(streets.slowdownAcross(west), 1));
    }

    void lastNightsJamIsForgotten()
    {
        Streets streets;
        streets.rideForMinutes(3, west, 2);
        streets.pass(8h);
        QCOMPARE(streets.slowdownAcross(west), 1.0);
        QVERIFY(streets.travel.learned().regions.empty());
    }

    void standingJumpingAndSilentCouriersTeachNothing()
    {
        Streets streets;
        const auto report = [&](Seconds every, geo::Point step) {
            const CourierId courier{++streets.couriers};
            const auto fix = [&](int count) {
                return Fix{courier, streets.graph->projection().toGlobe(step * count),
                           streets.now + count * every};
            };
            for (int count = 0; count < 10; ++count)
                streets.travel.observe(fix(count), fix(count + 1), Vehicle::Scooter);
        };
        report(4s, {0, 0});
        report(4s, {500, 0});
        report(2min, {500, 0});
        report(-4s, {20, 0});
        streets.pass(1min);
        QVERIFY(streets.travel.learned().regions.empty());

        report(4s, {20, 0});
        streets.pass(1min);
        QCOMPARE(streets.travel.learned().regions.size(), 1U);
    }

    void learningSurvivesARestart()
    {
        Streets before;
        before.rideForMinutes(3, west, 1.8);
        Streets after;
        after.travel.restore(before.travel.learned());
        QCOMPARE(after.travel.learned(), before.travel.learned());
        QCOMPARE(after.slowdownAcross(west), before.slowdownAcross(west));

        // It goes on fading from when it was learned.
        before.pass(30min);
        after.travel.correct(before.now);
        QCOMPARE(after.slowdownAcross(west), before.slowdownAcross(west));
    }

    void damagedLearningIsPassedOver()
    {
        Streets streets;
        streets.rideForMinutes(1, west, 2);
        const auto region = streets.travel.learned().regions.front().region;
        streets.travel.restore({streets.now,
                                {{"no token", true, 900, 300},
                                 {region, true, -900, 300},
                                 {region, true, 900, 0},
                                 {region, true, geo::impassable, 300}}});
        QCOMPARE(streets.slowdownAcross(west), 1.0);
    }
};

TIFFIN_TEST(TrafficTest)

} // namespace tiffin::test

#include "traffic_test.moc"
