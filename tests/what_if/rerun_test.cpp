#include "client/what_if_comparison.h"
#include "protocol/json.h"
#include "scenarios/simulated_day.h"
#include "scenarios/what_if.h"
#include "simulation/rush.h"
#include "store/city_tables.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/what_if/worked_day.h"
#include "workspaces/workspace.h"

#include <QDir>

namespace tiffin::test {
namespace {

template <class T>
T granted(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    return std::move(*result);
}

WhatIfAnswer answerFor(WorkedDay& town, const QString& day, const WhatIfChange& change = {})
{
    return granted(
        scenarios::runWhatIf({std::make_shared<PastDay>(town.read(day)), town.client().streetMap(), change}));
}

store::CityDigest contentOf(const QString& database)
{
    const auto connection = granted(store::connect(database, store::IfMissing::Refuse));
    store::CityDigest digest;
    if (!store::transact(*connection, store::Access::Read,
                         [&] { digest = store::digestOf(*connection, {1}); }))
        throw std::runtime_error("The database cannot be read.");
    return digest;
}

} // namespace

class RerunTest : public QObject {
    Q_OBJECT

    DayFigures changedBy(const WhatIfChange& change) const
    {
        auto question = m_rush;
        question.change = change;
        return *granted(scenarios::runWhatIf(question)).changed;
    }

    TestDatabase m_database;
    scenarios::DaySummary m_summary;
    /// Of a simulated half hour, with its baseline.
    WhatIfQuestion m_rush;

private slots:
    void initTestCase()
    {
        const auto world =
            granted(simulation::makeGeneratedRush({.seed = 4, .minutes = 30, .ordersPerHour = 90}));
        const auto day = granted(scenarios::SimulatedDay::start(
            *world, {.database = m_database.location(), .policy = Policy::Matching}));
        QVERIFY(day->runToEnd());
        m_summary = granted(day->summary());
        m_rush = granted(scenarios::askAbout(m_database.location(), day->client().view().city(), {}));
        m_rush.baseline = granted(scenarios::runWhatIf(m_rush)).baseline;
    }

    void realColumnAgreesWithTheDaysOwnSummary()
    {
        const auto& real = m_rush.baseline->real;
        QCOMPARE(std::pair(real.orders, real.delivered), std::pair(m_summary.placed, m_summary.delivered));
        QCOMPARE(*real.clickToDoorMean, *m_summary.clickToDoorMean);
        QCOMPARE(*real.clickToDoorP90, *m_summary.clickToDoorP90);
        QVERIFY(m_rush.day->couriers.front().shifts.front().place);
    }

    void unchangedRerunIsCloseToTheRealDay()
    {
        const auto& [real, unchanged, again] = *m_rush.baseline;
        QCOMPARE(std::pair(unchanged.orders, unchanged.couriers), std::pair(real.orders, real.couriers));
        QVERIFY(std::abs(unchanged.delivered - real.delivered) <= 1);
        QVERIFY(std::abs(*unchanged.clickToDoorMean / *real.clickToDoorMean - 1) < 0.07);
        QVERIFY(unchanged.clickToDoorMean != again.clickToDoorMean);
    }

    void fewerCouriersAndMoreOrdersAreSlower()
    {
        const auto& unchanged = m_rush.baseline->unchanged;
        const auto fewer = changedBy({.couriers = -unchanged.couriers / 2});
        QCOMPARE(fewer.couriers, unchanged.couriers - unchanged.couriers / 2);
        QVERIFY(*fewer.clickToDoorMean > *unchanged.clickToDoorMean + 3);
        QVERIFY(fewer.ordersPerTrip > unchanged.ordersPerTrip);

        const auto busier = changedBy({.demand = 100});
        QCOMPARE(busier.orders, 2 * unchanged.orders);
        QVERIFY(*busier.clickToDoorMean > *unchanged.clickToDoorMean + 3);
        const auto quieter = changedBy({.couriers = 5, .demand = -50});
        QCOMPARE(std::pair(quieter.orders, quieter.couriers),
                 std::pair(unchanged.orders / 2, unchanged.couriers + 5));
    }

    void settingsReachTheEngine()
    {
        const auto alone =
            changedBy({.settings = {{"batching", "false"}, {"offers", "false"}, {"per_order", "11.50"}}});
        QCOMPARE(alone.ordersPerTrip, 1.0);
        QVERIFY(alone.payPerOrder->minor > m_rush.baseline->unchanged.payPerOrder->minor + 900);
    }

    void oneSeedGivesOneAnswerOnAnyThreads()
    {
        auto question = m_rush;
        question.change = {.couriers = -2, .demand = 10};
        const auto first = json::encode(granted(scenarios::runWhatIf(question)).changed);
        question.threads = 2;
        question.day =
            std::make_shared<PastDay>(granted(json::decode<PastDay>(json::encode(*m_rush.day), {})));
        QCOMPARE(json::encode(granted(scenarios::runWhatIf(question)).changed), first);
    }

    void cancellingStopsItAndWrongChangesAreRefused()
    {
        auto question = m_rush;
        question.change.demand = 10;
        const auto stopped =
            scenarios::runWhatIf(question, [](const QString&, double done) { return done < 0.2; });
        QCOMPARE(stopped.error().code, ErrorCode::Stopped);
        for (const WhatIfChange& wrong :
             {WhatIfChange{.couriers = -1000}, WhatIfChange{.demand = -100},
              WhatIfChange{.settings = {{"tick", "0"}}}, WhatIfChange{.settings = {{"storefront", "true"}}},
              WhatIfChange{.settings = {{"policy", "best"}}}}) {
            question.change = wrong;
            QCOMPARE(scenarios::runWhatIf(question).error().code, ErrorCode::Invalid);
        }
    }

    void changeWithinTheErrorIsCalledSo()
    {
        WhatIfAnswer answer{{{.clickToDoorMean = 30.0}, {.clickToDoorMean = 30.2}, {.clickToDoorMean = 29.4}},
                            DayFigures{.clickToDoorMean = 30.9}};
        QCOMPARE(compare(answer).front().error, "0.8 min");
        QCOMPARE(compare(answer).front().upshot, Upshot::WithinError);
        QVERIFY(conclusionOf(answer).contains("within the model's own error"));
        answer.changed->clickToDoorMean = 31.1;
        QCOMPARE(compare(answer).front().upshot, Upshot::Worse);
        QVERIFY(conclusionOf(answer).contains("rises by 0.9 min"));
        QVERIFY(!conclusionOf(answer).contains("under way"));
        answer.baseline.real.open = 3;
        QVERIFY(conclusionOf(answer).contains("cancelled, undelivered or still under way"));
    }

    void changeIsPutInWords()
    {
        QCOMPARE(wordsFor({.demand = 20,
                           .settings = {{"batching", "false"}, {"batch_delay", "300"}, {"radius", "null"}}}),
                 "20% more orders, batching off, batch delay 5 min, search radius unlimited");
    }

    void slowRiderStaysSlow()
    {
        WorkedDay town;
        const auto ravi = town.addCourier(0_m);
        for (int order = 0; order < 2; ++order) {
            town.deliver(ravi, 15min);
            town.skip(30min);
        }
        const auto answer = answerFor(town, town.sleep());
        QCOMPARE(answer.baseline.real.clickToDoorMean, 28.0);
        QVERIFY(*answer.baseline.unchanged.clickToDoorMean >= 26);
        QVERIFY(answer.notes.join(u' ').contains("Dispatchers chose the courier for 2"));
    }

    void everyKindOfOrderEndsAsItDid()
    {
        WorkedDay town;
        const auto ravi = town.addCourier(0_m);
        auto draft = town.draftOrder();
        draft.due = town.now() + 70min;
        const auto scheduled = town.addAcceptedOrder(draft);
        const auto erased = town.order(town.deliver(ravi)).customerId;
        town.step(town.staff(), town.placeOrder(), Status::Rejected);
        const auto unwanted = town.addAcceptedOrder();
        town.skip(2min);
        town.step(Actor::dispatcher(), unwanted, Status::Cancelled);
        draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        const auto collected = town.addAcceptedOrder(draft);
        town.skip(25min);
        town.step(town.staff(), collected, Status::Delivered);
        draft = town.draftOrder();
        draft.kind = OrderKind::Parcel;
        draft.lines.clear();
        for (const auto order : {scheduled, town.addAcceptedOrder(draft)}) {
            town.assign({order}, ravi);
            town.carry(ravi, order);
        }
        town.must(Actor::administrator(), EraseCustomer{erased});

        const auto answer = answerFor(town, town.sleep());
        const auto& unchanged = answer.baseline.unchanged;
        QCOMPARE(std::tuple(unchanged.delivered, unchanged.cancelled, unchanged.open), std::tuple(4, 2, 0));
        QVERIFY(answer.notes.join(u' ').contains("erased customers"));
    }

    void voiceCourierWorksTheirShiftAndNoLonger()
    {
        WorkedDay town;
        const auto meera = town.must(Actor::administrator(), AddCourier{.name = "Meera"}).id;
        town.must(Actor::dispatcher(), StartShift{meera, {}, true, town.locationOf({300, 0})});
        town.deliver(meera);
        town.must(Actor::dispatcher(), EndShift{meera});
        town.skip(10min);
        town.addReadyOrder();
        const auto yesterday = town.sleep();

        QVERIFY(town.read(yesterday).couriers.front().shifts.front().byVoice);
        const auto unchanged = answerFor(town, yesterday).baseline.unchanged;
        QCOMPARE(std::pair(unchanged.delivered, unchanged.open), std::pair(1, 1));
    }

    void dayWithNoShiftsIsDeliveredByAddedCouriers()
    {
        WorkedDay town;
        const auto order = town.addReadyOrder();
        town.skip(30min);
        town.step(Actor::dispatcher(), order, Status::Cancelled);
        const auto answer = answerFor(town, town.sleep(), {.couriers = 1});
        QCOMPARE(answer.baseline.unchanged.cancelled, 1);
        QCOMPARE(answer.changed->delivered, 1);
        QVERIFY(answer.notes.join(u' ').contains("No courier worked"));
    }

    void todayStopsAtThePresent()
    {
        WorkedDay town;
        town.deliver(town.addCourier(0_m));
        town.skip(5min);
        town.addAcceptedOrder();
        town.skip(3min);
        const auto answer = answerFor(town, town.today());
        QCOMPARE(std::pair(answer.baseline.unchanged.delivered, answer.baseline.unchanged.open),
                 std::pair(1, 1));
        QVERIFY(answer.notes.front().contains("not over"));
        QCOMPARE(compare(answer)[2].name, "open");
    }

    void hourThatTheClocksRepeatIsTwoHours()
    {
        // The same rush, in a city whose clocks go back from 04:00 to 03:00 in the middle of it.
        const Time change = std::chrono::sys_days(std::chrono::year(2026) / 10 / 25) + 1h;
        const auto world = granted(
            simulation::makeGeneratedRush({.minutes = 20, .ordersPerHour = 30, .startsAt = change - 10min}));
        const TestDatabase database;
        const auto day = granted(scenarios::SimulatedDay::start(
            *world, {.database = database.location(), .policy = Policy::Nearest}));
        QVERIFY(day->runToEnd());
        auto city = day->client().view().city();
        city.timeZone = "Europe/Helsinki";

        const auto answer = granted(
            scenarios::runWhatIf(granted(scenarios::askAbout(database.location(), city, "2026-10-25"))));
        const auto& hours = answer.baseline.unchanged.hours;
        QCOMPARE(answer.baseline.unchanged.orders, granted(day->summary()).placed);
        QCOMPARE(std::pair(hours[0].from, hours[1].from), std::pair(Time(change - 1h), change));
        QCOMPARE(localTime(city, hours[0].from).time(), localTime(city, hours[1].from).time());
    }

    void commandLeavesTheDatabaseAsItWas()
    {
        const auto before = contentOf(m_database.location());
        const auto run =
            runTiffin(QDir::tempPath(),
                      "what-if --threads 1 --json --couriers -3 --demand +10% --db " + m_database.location());
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY(before.size() > 10 && contentOf(m_database.location()) == before);
        QCOMPARE(run["unchanged"]["click_to_door_mean"].toDouble(),
                 *m_rush.baseline->unchanged.clickToDoorMean);
        QCOMPARE(run["changed"]["couriers"].toInt(), m_rush.baseline->real.couriers - 3);
    }

    void commandWorksBesideARunningWorkspace()
    {
        const auto workspace = granted(workspaces::Workspace::open({.database = m_database.location()}));
        const auto run = runTiffin(QDir::tempPath(), "what-if --threads 1 --db " + m_database.location());
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY(run.out.contains("Click to door, mean"));
    }

    void commandTellsWrongCallsFromRefusals()
    {
        const auto exitCodeOf = [&](const QString& options) {
            return runTiffin(QDir::tempPath(), "what-if --db " + m_database.location() + u' ' + options)
                .exitCode;
        };
        for (const auto* wrong :
             {"--day friday", "--couriers 12", "--demand +900", "--set tick", "--set colour=red"})
            QCOMPARE(exitCodeOf(wrong), 2);
        for (const auto* refused : {"--day 2020-01-01", "--couriers -5000", "--city 9"})
            QCOMPARE(exitCodeOf(refused), 1);
    }
};

TIFFIN_TEST(RerunTest)

} // namespace tiffin::test

#include "rerun_test.moc"
