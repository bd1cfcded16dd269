#include "core/random.h"
#include "service/engine.h"
#include "tests/net/served_town.h"
#include "tests/points/points_town.h"

#include <thread>

namespace tiffin::test {

class TaskReportsTest : public QObject {
    Q_OBJECT

private slots:
    void anotherSystemReportsATaskAndReadsTheBalance()
    {
        ServedTown town;
        const auto key = town.keyFor(AccountKind::Integration);
        const QJsonObject report{{"restaurant_id", 1}, {"task", "check_in"}, {"date", "2026-03-06"}};
        const auto first = town.post("/v1/tasks", report, key), again = town.post("/v1/tasks", report, key);
        QCOMPARE(first.status, 200);
        QCOMPARE(first["points"], 20);
        QCOMPARE(again.status, 200);
        QCOMPARE(again["counted"], false);
        QCOMPARE(town.get("/v1/restaurants/1/points", key)["balance"], 20);
        const auto paths = town.get("/v1/openapi.json")["paths"].toObject();
        QVERIFY(paths.contains("/v1/tasks") && paths.contains("/v1/restaurants/{restaurant_id}/points"));

        const auto statusWith = [&](const char* field, const QJsonValue& value) {
            auto changed = report;
            changed[field] = value;
            return town.post("/v1/tasks", changed).status;
        };
        QCOMPARE(statusWith("task", "smiling"), 400);
        QCOMPARE(statusWith("task", QJsonValue::Undefined), 400);
        QCOMPARE(statusWith("task", "food_ready"), 400);
        QCOMPARE(statusWith("restaurant_id", 99), 404);
        QCOMPARE(statusWith("date", "2026-03-07"), 400);
        QCOMPARE(statusWith("date", "2026-02-30"), 400);
        QCOMPARE(statusWith("order_id", 1), 400);
        QCOMPARE(town.get("/v1/restaurants/99/points").status, 404);
        for (const auto& own :
             {town.keyFor(AccountKind::Manager), town.keyFor(AccountKind::Integration, town.restaurant())})
            QCOMPARE(town.post("/v1/tasks", report, own).status, 403);
    }

    void todayIsTheCitysDay()
    {
        Town town;
        skipTo(town, {2026, 4, 1}, {0, 30});
        QCOMPARE(reportTask(town, town.restaurant(), PointTask::CheckIn, {2026, 4, 1})->balance, 20);
        QCOMPARE(reportTask(town, town.restaurant(), PointTask::MenuUpdate, {2026, 3, 31})->balance, 15);
        QCOMPARE(reportTask(town, town.restaurant(), PointTask::MenuUpdate, {2026, 3, 29})->balance, 30);
        const auto points = pointsOf(town);
        QCOMPARE(std::tuple(points.balance, points.thisWeek, points.today), std::tuple(20, 35, 20));
        QCOMPARE(BoardPeriod::around({2027, 1, 3}, BoardSpan::Week).name, "2026-W53");
    }

    void aReportOfAnOrderNeitherDoublesNorOverrulesWhatTiffinSaw()
    {
        Town town(byHand());
        const auto ravi = town.addCourier(0_m);
        const auto rival = town.addRestaurant("Dosa Hut", {});
        const auto good = deliver(town, ravi, {14min, {}, 16min}),
                   slow = deliver(town, ravi, {1min, 2min, 20min});
        const auto day = todayIn(town);
        const auto before = pointsOf(town).balance;
        endDay(town);
        for (const auto order : {good, slow})
            QVERIFY(!reportTask(town, town.restaurant(), PointTask::FoodReady, day, order)->counted);
        constexpr auto unseen = PointTask::CourierHandover;
        QCOMPARE(outcomeOf(reportTask(town, rival, unseen, day, good)), "not_found");
        QCOMPARE(outcomeOf(reportTask(town, town.restaurant(), unseen, day.addDays(1), good)), "invalid");
        QCOMPARE(reportTask(town, town.restaurant(), unseen, day, good)->balance, before + 4);
    }

    void enginesThatRaceCountAReportOnce()
    {
        Town town;
        const auto reportAll = [&](const QString& name) {
            const auto engine = town.secondEngine(name);
            for (int day = 1; day <= 6; ++day) {
                engine->submit(Request::of(Actor::dispatcher(),
                                           ReportTask{town.restaurant(), PointTask::CheckIn,
                                                      QString("2026-03-0%1").arg(day)},
                                           name + QString::number(day)),
                               {});
                engine->drain();
            }
        };
        std::thread other(reportAll, "other");
        reportAll("one");
        other.join();
        QCOMPARE(pointsOf(town).balance, 6 * 20);
    }

    void balancesAreTheSumsOfTheirEntriesUnderRepeatsAndRestarts()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Random luck(seed);
            Town town(byHand());
            const auto ravi = town.addCourier(0_m);
            const std::vector places{town.addRestaurant("Dosa Hut", {}),
                                     town.addRestaurant("Chaat Stop", {})};
            std::vector<std::pair<ReportTask, QString>> sent;
            for (int step = 0; step < 120; ++step) {
                const double what = luck.unit();
                if (what < 0.06) {
                    town.restart(Seconds(luck.below(400'000)));
                } else if (what < 0.12) {
                    deliver(town, ravi, {Seconds(luck.below(900)), 15min, 15min + Seconds(luck.below(400))});
                } else if (what < 0.5 && !sent.empty()) {
                    const auto [report, key] = luck.pick(sent);
                    QVERIFY(town.send(Actor::dispatcher(), report, luck.chance(0.5) ? key : QString()));
                } else {
                    const auto day = todayIn(town).addDays(-static_cast<qint64>(luck.below(12)));
                    sent.emplace_back(
                        ReportTask{luck.pick(places),
                                   luck.chance(0.5) ? PointTask::CheckIn : PointTask::MenuUpdate,
                                   day.toString(Qt::ISODate)},
                        "report" + QString::number(step));
                    QVERIFY(town.send(Actor::dispatcher(), sent.back().first, sent.back().second));
                }
            }

            std::set<std::tuple<RestaurantId, PointTask, QString>> distinct;
            std::map<std::pair<RestaurantId, QString>, std::int64_t> expected;
            for (const auto& [report, key] : sent) {
                if (distinct.emplace(report.restaurantId, *report.task, report.date).second)
                    expected[{report.restaurantId, report.date.left(7)}] +=
                        report.task == PointTask::CheckIn ? 20 : 15;
            }
            for (ListPointEntries page{town.restaurant(), 7};;) {
                const auto entries = town.must(town.staff(), page);
                for (const auto& entry : entries.items)
                    expected[{town.restaurant(), entry.date.left(7)}] += entry.points;
                page.cursor = entries.next;
                if (!page.cursor)
                    break;
            }
            for (const auto& [whose, sum] : expected)
                QCOMPARE(pointsOf(town, whose.first, whose.second).balance, sum);
            QCOMPARE(problemsIn(town), "");
        }
    }
};

TIFFIN_TEST(TaskReportsTest)

} // namespace tiffin::test

#include "task_reports_test.moc"
