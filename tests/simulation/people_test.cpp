#include "simulation/phone_numbers.h"
#include "simulation/rush/agenda.h"
#include "simulation/rush/congestion.h"
#include "simulation/rush/phone.h"
#include "tests/support/suite.h"

#include <QSet>

namespace tiffin::test {

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void peopleLookUpByTimeAndOnceEach()
    {
        simulation::Agenda agenda(3);
        agenda.wake(0, Time(9s));
        agenda.wake(2, Time(5s));
        agenda.wake(0, Time(7s));
        QVERIFY(!agenda.nextDue(Time(4s)));
        QCOMPARE(agenda.nextDue(Time(10s)), 2U);
        QCOMPARE(agenda.nextDue(Time(10s)), 0U);
        QVERIFY(!agenda.nextDue(Time(10s)));
    }

    void aSenderWaitsForTheReplyAndPausesIfRefused()
    {
        simulation::Agenda agenda(1);
        const Time now(1min);
        agenda.noteSent(0);
        agenda.wake(0, now);
        QVERIFY(!agenda.nextDue(now));
        agenda.noteReply(0, true, now);
        QVERIFY(!agenda.nextDue(now));
        QCOMPARE(agenda.nextDue(now + 5s), 0U);
    }

    void aRideFollowsItsPathAndThenStands()
    {
        simulation::Ride ride({{{0, 0}, {0, 100}, {50, 100}}, {0, 20, 25}}, Time(0s));
        QCOMPARE(ride.at(Time(10s)).point, (geo::Point{0, 50}));
        const auto turned = ride.at(Time(21s));
        QCOMPARE(turned.speed, 10);
        QCOMPARE(turned.heading, 90);
        QCOMPARE(ride.at(Time(60s)).point, (geo::Point{50, 100}));
        QCOMPARE(ride.at(Time(60s)).speed, 0);
    }

    void aPhoneUploadsWhatItBufferedAfterItsNewestFix()
    {
        simulation::Phone phone(Random(1), Time());
        std::vector<Fix> upload;
        std::size_t taken = 0;
        for (Time now; now < Time(24h) || phone.hasSignalFrom(now - 4s) > now - 4s; now += 4s, ++taken) {
            const auto before = upload.size();
            phone.report({1}, {}, geo::Projection(), now, upload);
            QCOMPARE(upload.size() == before, phone.hasSignalFrom(now) > now);
        }
        QCOMPARE(upload.size(), taken);
        QVERIFY(!std::ranges::is_sorted(upload, {}, &Fix::takenAt));
    }

    void trafficThickensAndHoldsUpCarsMost()
    {
        const simulation::Congestion congestion({}, Random(1));
        const auto slowdown = [&](Millis time, Vehicle vehicle) {
            return congestion.slowdown({}, time, vehicle);
        };
        QVERIFY(slowdown(0min, Vehicle::Car) > 1);
        QVERIFY(slowdown(60min, Vehicle::Car) > 1.25 * slowdown(0min, Vehicle::Car));
        QVERIFY(slowdown(60min, Vehicle::Bicycle) < slowdown(60min, Vehicle::Scooter));
    }

    void everyPhoneNumberIsFictionalAndItsOwn()
    {
        QSet<QString> numbers;
        for (std::size_t index = 0; index < simulation::phoneNumberCount; ++index) {
            const auto number = simulation::phoneNumber(index);
            QCOMPARE(number.sliced(5, 5), "55501");
            numbers << number;
        }
        QCOMPARE(static_cast<std::size_t>(numbers.size()), simulation::phoneNumberCount);
    }
};

TIFFIN_TEST(PeopleTest)

} // namespace tiffin::test

#include "people_test.moc"
