#include "geo/plane_travel.h"
#include "protocol/nightly_check.h"
#include "service/engine.h"
#include "tests/points/points_town.h"
#include "tests/points/wound_clock.h"

#include <thread>

namespace tiffin::test {

class NightlyCheckTest : public QObject {
    Q_OBJECT

    static NightlyCheck lastCheck(Town& town) { return town.must(Actor::administrator(), GetLastCheck{}); }

private slots:
    void eachSumOfPointsIsHeldAgainstTheEntries()
    {
        for (const auto* damage : {"UPDATE point_balances SET points = 21 WHERE period = '2026-03'",
                                   "DELETE FROM point_balances WHERE period = '2026-W10'",
                                   "UPDATE point_days SET done = 2", "DELETE FROM point_entries"}) {
            Town town;
            town.must(town.staff(), CheckIn{town.restaurant()});
            connectTo(town)->run(damage);
            QVERIFY2(problemsIn(town).contains("balance of points is not the sum of its entries"), damage);
        }
    }

    void theUpkeepHasOneServerCheckOnAnotherThreadAndTheNightAlsoMakesTheBoards()
    {
        Town town;
        town.must(town.staff(), CheckIn{town.restaurant()});
        connectTo(town)->run("UPDATE point_days SET points = 7");
        WoundClock clock(town.now());
        std::atomic<int> checksElsewhere = 0;
        const auto openReader = [&, here = std::this_thread::get_id()] {
            checksElsewhere += std::this_thread::get_id() == here ? 0 : 1;
            return store::connect(town.database().location(), store::IfMissing::Refuse);
        };
        const auto startServer = [&](const QString& name) {
            return service::Engine::start(connectTo(town), town.view().city().id, clock,
                                          std::make_unique<geo::PlaneTravel>(geo::Projection({18.52, 73.85})),
                                          {.name = name, .openReader = openReader})
                .value();
        };
        const std::array servers{startServer("one"), startServer("two")};
        const auto isDone = [&] {
            for (const auto& server : servers)
                server->advance();
            return lastCheck(town).finishedAt && countRows(town, "board_rows") == 2;
        };
        QVERIFY(!isDone());
        clock.advance(9h + 1min);
        QTRY_VERIFY_WITH_TIMEOUT(isDone(), 60'000);
        QCOMPARE(checksElsewhere, 1);
        QCOMPARE(lastCheck(town).problems.size(), 1U);
        QVERIFY(lastCheck(town).problems.front().contains("balance of points"));
        QVERIFY(!lastCheck(town).dueAt);
    }

    void aCheckWhoseServerHasGoneIsTakenOnAgain()
    {
        Town town;
        town.must(Actor::administrator(), AskForCheck{});
        const auto abandoned = town.must(Actor::system(), BeginCheck{});
        town.skip(BeginCheck::longest - 1min);
        QVERIFY(!lastCheck(town).finishedAt);
        town.skip(1min);
        QCOMPARE(lastCheck(town).finishedAt, town.now());
        QVERIFY(lastCheck(town).problems.empty() && lastCheck(town).events > 0);
        QCOMPARE(outcomeOf(town.send(Actor::system(), FinishCheck{*abandoned.startedAt})), "stale");
    }
};

TIFFIN_TEST(NightlyCheckTest)

} // namespace tiffin::test

#include "nightly_check_test.moc"
