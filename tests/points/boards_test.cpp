#include "core/random.h"
#include "rewards/board_run.h"
#include "rewards/board_views.h"
#include "service/watched_connection.h"
#include "tests/points/points_town.h"
#include "tests/zones/plots.h"

namespace tiffin::test {

class BoardsTest : public QObject {
    Q_OBJECT

    /// "1:7=40" is rank 1 for restaurant 7 with 40 points.
    static QString said(const std::vector<BoardRow>& rows)
    {
        QStringList words;
        for (const auto& row : rows)
            words += QString("%1:%2=%3").arg(row.rank).arg(row.restaurantId.value).arg(row.points);
        return words.join(u' ');
    }

    static QString wholeBoard(Town& town, BoardSpan span, QDate day, std::optional<ZoneId> zone = {})
    {
        std::vector<BoardRow> rows;
        ListBoardRows query{span, day.toString(Qt::ISODate), zone, 4};
        do {
            const auto page = town.must(Actor::dispatcher(), query);
            rows.insert(rows.end(), page.items.begin(), page.items.end());
            query.cursor = page.next;
        } while (query.cursor);
        return said(rows);
    }

    static QString plainlySorted(std::vector<BoardRow> rows)
    {
        std::ranges::stable_sort(rows, std::greater(), &BoardRow::points);
        for (auto& row : rows)
            row.rank = 1 + static_cast<int>(std::ranges::count_if(
                               rows, [&](const BoardRow& other) { return other.points > row.points; }));
        return said(rows);
    }

    /// Twelve restaurants, of which the Nth is Nth.
    static void fillTwelve(Town& town)
    {
        for (int place = 1; place <= 12; ++place) {
            const auto restaurant =
                place == 1 ? town.restaurant() : town.addRestaurant(QString("Stall %1").arg(place), {});
            town.must(Actor::dispatcher(), SetPointRules{{.checkIn = {13 - place, 20}}});
            town.must(Actor::restaurant(restaurant), CheckIn{restaurant});
        }
    }

private slots:
    void aRestaurantSeesThePodiumItselfAndItsNeighboursOnceTheDayHasEnded()
    {
        Town town;
        fillTwelve(town);
        const auto viewOf = [&](RestaurantId id) {
            return town.must(Actor::restaurant(id), GetBoardView{id});
        };
        skipTo(town, todayIn(town), {23, 59});
        QVERIFY(!viewOf({2}).board);
        endDay(town);
        QCOMPARE(said(viewOf({2}).rows), "1:1=12 2:2=11 3:3=10");
        QCOMPARE(said(viewOf({10}).rows), "1:1=12 2:2=11 3:3=10 9:9=4 10:10=3 11:11=2");
        QCOMPARE(viewOf({12}).rows.size(), 5U);
        QCOMPARE(viewOf({12}).board->size, 12);
        QCOMPARE(viewOf({12}).rows.front().name, "Spice Route");
        QCOMPARE(outcomeOf(town.send(town.staff(), GetBoardView{{2}})), "forbidden");
        QCOMPARE(outcomeOf(town.send(town.staff(), ListBoardRows{})), "forbidden");
    }

    void theViewTakesTwoReadsAndNeitherScans()
    {
        Town town;
        fillTwelve(town);
        endDay(town);
        const auto real = connectTo(town);
        std::vector<std::pair<std::string, store::Values>> statements;
        service::WatchedConnection noting(
            connectTo(town), [&](std::string_view sql, std::span<const store::Value> values) {
                statements.emplace_back(sql, store::Values(values.begin(), values.end()));
            });
        store::Transaction tx(noting, town.view().city(), town.now());
        QCOMPARE(rewards::getBoardView(tx, {{10}})->rows.size(), 6U);
        QCOMPARE(statements.size(), 2U);
        if (TestDatabase::isPostgres())
            return;
        QString plans;
        for (const auto& [sql, values] : statements) {
            real->run("EXPLAIN QUERY PLAN " + sql, values,
                      [&](const store::Cursor& row) { plans += QString::fromUtf8(row.text(3)) + u'\n'; });
        }
        QVERIFY2(!plans.contains("SCAN") && !plans.contains("(city_id=?)") &&
                     plans.contains("zone_id=? AND restaurant_id=?") &&
                     plans.contains("zone_id=? AND position=?"),
                 qPrintable(plans));
    }

    void missedDaysAreMadeUpAndALateReportCorrectsItsOwnPeriod()
    {
        Town town;
        const auto rival = town.addRestaurant("Dosa Hut", {});
        const QDate friday(2026, 3, 6);
        town.must(Actor::restaurant(rival), CheckIn{rival});
        town.restart(24h * 27);
        QCOMPARE(wholeBoard(town, BoardSpan::Week, friday), "1:2=20 2:1=0");
        QCOMPARE(wholeBoard(town, BoardSpan::Week, friday.addDays(14)), "1:1=0 1:2=0");
        QVERIFY(reportTask(town, town.restaurant(), PointTask::CheckIn, friday.addDays(2)));
        QVERIFY(reportTask(town, town.restaurant(), PointTask::MenuUpdate, friday.addDays(3)));
        town.advance(1s);
        QCOMPARE(wholeBoard(town, BoardSpan::Week, friday), "1:1=20 1:2=20");
        QCOMPARE(wholeBoard(town, BoardSpan::Month, friday), "1:1=35 2:2=20");
        QCOMPARE(wholeBoard(town, BoardSpan::Month, todayIn(town)), "1:1=0 1:2=0");
    }

    void aReportFromBeforeTheFirstBoardIsRankedAgainstTheWholeZone()
    {
        Town town;
        const auto rival = town.addRestaurant("Dosa Hut", {});
        town.addRestaurant("Chaat Stop", {});
        endDay(town);
        const QDate february(2026, 2, 10);
        QVERIFY(reportTask(town, rival, PointTask::CheckIn, february));
        QVERIFY(reportTask(town, town.restaurant(), PointTask::MenuUpdate, february.addDays(7)));
        town.advance(1s);
        QCOMPARE(wholeBoard(town, BoardSpan::Week, february), "1:2=20 2:1=0 2:3=0");
        QCOMPARE(wholeBoard(town, BoardSpan::Month, february), "1:2=20 2:1=15 3:3=0");
    }

    void aRestaurantChangesBoardsWithItsZoneAndPastBoardsStay()
    {
        Town town;
        const auto leaver = town.addRestaurant("Dosa Hut", {0, 1000});
        town.addRestaurant("Chaat Stop", {0, 2000});
        const auto north = addZone(town, northZone(town));
        const QDate sunday(2026, 3, 8), monday(2026, 3, 9);
        skipTo(town, monday, {9, 0});
        const auto inner = addZone(town, {"Inner", {ringAround(town, {-100, 1900}, {100, 2100})}});
        town.must(Actor::administrator(), RemoveRestaurant{leaver});
        endDay(town);
        QVERIFY(reportTask(town, {3}, PointTask::CheckIn, sunday));
        town.advance(1s);
        QCOMPARE(wholeBoard(town, BoardSpan::Week, sunday, north), "1:3=20 2:2=0");
        QCOMPARE(wholeBoard(town, BoardSpan::Month, monday, north), "");
        QCOMPARE(wholeBoard(town, BoardSpan::Month, monday, inner), "1:3=20");
        QCOMPARE(town.must(Actor::dispatcher(), GetBoardView{{3}, BoardSpan::Week, "2026-03-08"}).board->zone,
                 "North");
        QCOMPARE(town.must(Actor::dispatcher(), ListBoards{}).items.size(), 2U);
    }

    void aRunThatStopsAfterAnyStepIsMadeAgainByTheNextEngine()
    {
        for (int steps = 1, more = 1; more != 0; ++steps) {
            Town town;
            const auto north = addZone(town, northZone(town));
            const auto rival = town.addRestaurant("Dosa Hut", {0, 1000});
            town.must(Actor::restaurant(rival), CheckIn{rival});
            const auto connection = connectTo(town);
            QVERIFY(store::transact(*connection, store::Access::Write, [&] {
                store::Transaction tx(*connection, town.view().city(), town.now() + 6h);
                rewards::BoardRun run;
                for (int step = 0; step < steps; ++step)
                    more = run.step(tx) ? 1 : 0;
            }));
            town.restart(6h);
            QCOMPARE(wholeBoard(town, BoardSpan::Month, todayIn(town), north), "1:2=20");
            QCOMPARE(wholeBoard(town, BoardSpan::Week, todayIn(town)), "1:1=0");
        }
    }

    void boardsMatchAPlainSort()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Random luck(seed);
            Town town;
            const std::array<std::optional<ZoneId>, 2> zones{std::nullopt, addZone(town, northZone(town))};
            std::map<RestaurantId, std::optional<ZoneId>> zoneOf{{town.restaurant(), {}}};
            for (int each = 0; each < 14; ++each) {
                const auto side = luck.below(2);
                zoneOf[town.addRestaurant(QString("Stall %1").arg(each), {0, side == 0 ? -900.0 : 900.0})] =
                    zones.at(side);
            }
            const auto first = todayIn(town);
            std::vector<PointEntry> entries;
            for (int step = 0; step < 200 || todayIn(town).month() == 3; ++step) {
                if (luck.chance(0.08))
                    luck.chance(0.5) ? endDay(town) : town.restart(Seconds(luck.below(700'000)));
                const auto day = std::max(first, todayIn(town).addDays(-static_cast<qint64>(luck.below(9))));
                const auto receipt =
                    reportTask(town, {static_cast<std::int64_t>(1 + luck.below(15))},
                               luck.chance(0.5) ? PointTask::CheckIn : PointTask::MenuUpdate, day);
                if (receipt->counted)
                    entries.push_back(receipt->entry);
            }
            town.skip(2min);

            const auto yesterday =
                localTime(town.view().city(), town.now() - rewards::BoardRun::settling).date().addDays(-1);
            const auto expected = [&](const BoardPeriod& period, std::optional<ZoneId> zone) {
                std::map<RestaurantId, std::int64_t> sums;
                for (const auto& entry : entries) {
                    const auto day = QDate::fromString(entry.date, Qt::ISODate);
                    if (day >= period.first && day <= std::min(period.last, yesterday))
                        sums[entry.restaurantId] += entry.points;
                }
                std::vector<BoardRow> rows;
                for (const auto& [restaurant, own] : zoneOf) {
                    if (own == zone)
                        rows.push_back({.restaurantId = restaurant, .points = sums[restaurant]});
                }
                return plainlySorted(rows);
            };
            for (const auto span : {BoardSpan::Week, BoardSpan::Month}) {
                for (auto day = first; day <= yesterday;
                     day = BoardPeriod::around(day, span).last.addDays(1)) {
                    for (const auto zone : zones)
                        QCOMPARE(wholeBoard(town, span, day, zone),
                                 expected(BoardPeriod::around(day, span), zone));
                }
            }
        }
    }
};

TIFFIN_TEST(BoardsTest)

} // namespace tiffin::test

#include "boards_test.moc"
