#include "formats/solution.h"
#include "tests/formats/day_folder.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class SolutionTest : public QObject {
    Q_OBJECT

    /// The first two orders in one trip, and the third left undelivered.
    static formats::Solution oneBatch()
    {
        return {{{"c1", 12min, 21min, {{"o2", 12min, 21min, 26min}, {"o1", 10min, 20min, 30min}}}},
                {{"c1", 15min, {}, "r1", 1min},
                 {"c1", 23min, "r1", "o2", 2min},
                 {"c1", 27min, "o2", "o1", 2min}}};
    }

private slots:
    void writesTheBenchmarksThreeFiles()
    {
        const DayFolder folder;
        QVERIFY(formats::writeSolution(folder.path("out/today"), oneBatch()));
        QCOMPARE(folder.contents("out/today/solution_info_assignments.txt"),
                 "assignment_time pickup_time courier orders\n12 21 c1 o2 o1\n");
        QCOMPARE(folder.contents("out/today/solution_info_orders.txt"),
                 "order placement_time ready_time pickup_time dropoff_time courier\n"
                 "o2 12 21 21 26 c1\no1 10 20 21 30 c1\n");
        QCOMPARE(folder.contents("out/today/solution_info_couriers.txt"),
                 "courier departure_time origin destination\nc1 15 0 r1\nc1 23 r1 o2\nc1 27 o2 o1\n");
    }

    void writesNoFileIfOneCannotBeWritten()
    {
        const DayFolder folder;
        const auto blocked = folder.path("out/solution_info_couriers.txt");
        QVERIFY(QDir().mkpath(blocked));
        const auto written = formats::writeSolution(folder.path("out"), oneBatch());
        QVERIFY(!written);
        QVERIFY(written.error().message.startsWith(blocked + " cannot be written"));
        QCOMPARE(QDir(folder.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void anUndeliveredOrderCountsTwoHours()
    {
        const auto figures = formats::figuresOf(*DayFolder().read(), oneBatch());
        QCOMPARE(figures.undelivered, 1);
        QCOMPARE(figures.score, (14 + 20 + 120) / 3.0);
        QCOMPARE(figures.floor, (15 + 14 + 20) / 3.0);
        QCOMPARE(figures.clickToDoorMean, 17);
        QCOMPARE(figures.clickToDoorP90, 20);
        QCOMPARE(figures.readyToPickupMean, 0.5);
        QCOMPARE(figures.ordersPerTrip, 2);
        QCOMPARE(figures.rideMinutesPerOrder, 2.5);
    }
};

TIFFIN_TEST(SolutionTest)

} // namespace tiffin::test

#include "solution_test.moc"
