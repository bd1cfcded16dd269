#include "scenarios/simulated_day.h"
#include "simulation/rush.h"
#include "tests/servers/server.h"

namespace tiffin::test {

class SameDayTest : public QObject {
    Q_OBJECT

    static scenarios::DaySummary eveningOn(const QString& database)
    {
        const auto world = simulation::makeGeneratedRush({.minutes = 15, .ordersPerHour = 100}).value();
        const auto day = scenarios::SimulatedDay::start(*world, {.database = database, .threads = 1}).value();
        if (const auto done = day->runToEnd(); !done)
            throw std::runtime_error(done.error().message.toStdString());
        return day->summary().value();
    }

private slots:
    void oneSeedGivesOneLogOnBothDatabases()
    {
        NEED_POSTGRES();
        const TestDatabase database;
        const auto onPostgres = eveningOn(database.location());
        QVERIFY(onPostgres.placed > 10);
        QCOMPARE(onPostgres.logDigest, eveningOn({}).logDigest);
        const auto report =
            service::check(*store::open(database.location(), store::IfMissing::Refuse).value());
        QVERIFY(report.value().problems.empty());
    }
};

TIFFIN_TEST(SameDayTest)

} // namespace tiffin::test

#include "same_day_test.moc"
