#include "protocol/alerts.h"
#include "tests/points/points_town.h"

namespace tiffin::test {

class CheckInTest : public QObject {
    Q_OBJECT

    static QDate saturday() { return {2026, 3, 7}; }

    /// With these hours, on Saturday at that time.
    static void open(Town& town, const QString& hours, QTime time)
    {
        setHours(town, hours);
        skipTo(town, saturday(), time);
    }
    static Result<PointEntry> checkIn(Town& town)
    {
        return town.send(town.staff(), CheckIn{town.restaurant()});
    }
    static std::vector<Alert> alertsIn(Town& town)
    {
        return town.must(Actor::dispatcher(), ListAlerts{}).items;
    }

private slots:
    void onTimeEarnsOnceADay()
    {
        Town town;
        open(town, "11:00-14:00,18:00-22:00; Su off", {10, 29});
        QCOMPARE(refusalOf(checkIn(town)), "Spice Route opens at 11:00. Check in from 10:30.");
        skipTo(town, saturday(), {11, 15});
        QCOMPARE(checkIn(town)->points, 20);
        skipTo(town, saturday(), {18, 0});
        QCOMPARE(checkIn(town)->number, 1);
        QVERIFY(alertsIn(town).empty());
        skipTo(town, saturday().addDays(1), {12, 0});
        QCOMPARE(refusalOf(checkIn(town)), "Spice Route does not open today.");
        QVERIFY(alertsIn(town).empty());
        QCOMPARE(historyOf(town), "check_in 20 seen");
    }

    void aMissedOneAlertsTheDispatcherUntilItComes()
    {
        Town town;
        open(town, "11:00-22:00", {11, 15});
        QVERIFY(alertsIn(town).empty());
        town.restart(1min);
        const auto alerts = alertsIn(town);
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(alerts[0].kind, AlertKind::NotCheckedIn);
        QCOMPARE(alerts[0].restaurantId, town.restaurant());
        QCOMPARE(alerts[0].span, 16min);
        QCOMPARE(alerts[0].remedies.front().kind, RemedyKind::CheckIn);
        QVERIFY(checkIn(town));
        QVERIFY(alertsIn(town).empty());
        QCOMPARE(historyOf(town), "check_in 0 checked_in_late");
    }

    void aCrowdIsOneAlertWhichADispatcherWorksThroughOrTurnsOff()
    {
        Town town;
        for (int each = 0; each < 5; ++each)
            setHours(town, "12:00-22:00", town.addRestaurant(QString("Stall %1").arg(each), {}));
        open(town, "11:00-22:00", {12, 30});
        QCOMPARE(alertsIn(town).size(), 1U);
        QCOMPARE(alertsIn(town)[0].restaurantCount, 6);
        QCOMPARE(town.must(Actor::dispatcher(), CheckIn{*alertsIn(town)[0].restaurantId}).points, 0);
        QCOMPARE(historyOf(town), "check_in 0 checked_in_by_dispatcher");
        QCOMPARE(alertsIn(town).size(), 5U);
        town.must(Actor::dispatcher(), SetPointRules{{.alertsMissedCheckIns = false}});
        QVERIFY(alertsIn(town).empty());
    }

    void anOpeningJustBeforeMidnightKeepsItsDay()
    {
        Town town;
        open(town, "23:55-04:00", {0, 5});
        QCOMPARE(checkIn(town)->date, "2026-03-06");
        QCOMPARE(historyOf(town), "check_in 20 seen");
    }

    void roundTheClockAnyTimeIsOnTimeAndNobodyIsAlerted()
    {
        for (const auto* hours : {"", "24/7"}) {
            Town town;
            open(town, hours, {15, 0});
            QVERIFY(alertsIn(town).empty());
            QCOMPARE(checkIn(town)->points, 20);
        }
    }

    void shuttingAgainAtOnceTakesItBack()
    {
        Town town;
        const auto pauseFor = [&](Seconds span) {
            town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + span});
        };
        open(town, "11:00-22:00; Su off", {10, 40});
        QVERIFY(checkIn(town));
        pauseFor(25min);
        QCOMPARE(historyOf(town), "check_in 20 seen");
        pauseFor(4h);
        QCOMPARE(historyOf(town), "check_in 20 seen, check_in -20 turned_away");

        skipTo(town, saturday().addDays(1), {12, 0});
        setHours(town, "12:00-22:00");
        QCOMPARE(checkIn(town)->points, 20);
        setHours(town, "11:00-22:00; Su off");
        QCOMPARE(pointsOf(town).balance, 0);

        skipTo(town, saturday().addDays(2), {11, 0});
        QVERIFY(checkIn(town));
        town.skip(15min);
        pauseFor(1h);
        QCOMPARE(pointsOf(town).balance, 20);
    }

    void neitherNewHoursNorAPauseNorAnEmptyKitchenEarnsIt()
    {
        Town town;
        open(town, "11:00-22:00", {13, 0});
        setHours(town, "13:00-22:00");
        QCOMPARE(checkIn(town)->points, 0);

        skipTo(town, saturday().addDays(1), {13, 0});
        town.must(town.staff(), PauseRestaurant{town.restaurant(), town.now() + 1min});
        QCOMPARE(outcomeOf(checkIn(town)), "closed");
        town.skip(1min);
        QCOMPARE(checkIn(town)->points, 20);
        town.placeOrder();
        town.skip(6min);
        QVERIFY(historyOf(town).endsWith("check_in -20 unanswered"));
        QCOMPARE(checkIn(town)->points, -20);
        QCOMPARE(pointsOf(town).balance, 0);
    }
};

TIFFIN_TEST(CheckInTest)

} // namespace tiffin::test

#include "check_in_test.moc"
