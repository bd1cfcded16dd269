#include "core/random.h"
#include "formats/tables/city_reports.h"
#include "formats/tables/sheet.h"
#include "protocol/json.h"
#include "protocol/local_time.h"
#include "protocol/zones.h"
#include "reports/scope.h"
#include "tests/reports/reporting_town.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class ReportFiltersTest : public QObject {
    Q_OBJECT

    static ZoneId addNorth(Town& town)
    {
        const std::vector ring{town.locationOf({-1500, 200}), town.locationOf({1500, 200}),
                               town.locationOf({1500, 1500}), town.locationOf({-1500, 1500})};
        return town.must(Actor::administrator(), SaveZone{.zone = {"North", {ring}}}).id;
    }

    static bool passes(const Order& order, const ReportFilter& filter)
    {
        const auto local = QDateTime::fromMSecsSinceEpoch(
            (order.placedAt + 5h + 30min).time_since_epoch().count(), QTimeZone::utc());
        const auto day = local.date().toString(Qt::ISODate);
        const int hoursIn = (local.time().hour() - filter.fromHour + 24) % 24;
        return filter.from <= day && day <= filter.to &&
               hoursIn <= (filter.toHour - filter.fromHour + 23) % 24 &&
               (!filter.zoneId || filter.zoneId == order.zoneId) &&
               (!filter.restaurantId || filter.restaurantId == order.restaurantId) &&
               (!filter.courierId || filter.courierId == order.courierId);
    }

private slots:
    void anyFilterGivesWhatAPlainCountDoes()
    {
        ReportingTown town;
        Random luck(8);
        const auto north = addNorth(town);
        const std::array shops{town.restaurant(), town.addRestaurant("Dosa Den", {300, 0})};
        const std::array riders{town.addCourier(0_m), town.addCourier(0_m)};
        std::vector<Order> ended;
        for (int count = 0; count < 24; ++count) {
            town.skip(std::chrono::minutes(luck.below(300)));
            const geo::Point door{0, luck.below(2) == 0 ? 1000.0 : -1000.0};
            ended.insert(ended.begin(),
                         town.order(count % 5 == 0
                                        ? town.reject(EndReason::Other)
                                        : town.deliver(luck.pick(riders), Seconds(60 + luck.below(3000)),
                                                       luck.pick(shops), door)));
        }
        for (int trial = 0; trial < 60; ++trial) {
            const auto first = QDate(2026, 3, 5).addDays(static_cast<int>(luck.below(4)));
            ReportFilter filter{first.toString(Qt::ISODate),
                                first.addDays(static_cast<int>(luck.below(4))).toString(Qt::ISODate),
                                static_cast<int>(luck.below(24))};
            filter.toHour = (filter.fromHour + 1 + static_cast<int>(luck.below(23))) % 24;
            filter.zoneId = luck.below(3) == 0 ? std::optional(north) : std::nullopt;
            filter.restaurantId = luck.below(3) == 0 ? std::optional(luck.pick(shops)) : std::nullopt;
            filter.courierId = luck.below(3) == 0 ? std::optional(luck.pick(riders)) : std::nullopt;
            std::vector<OrderId> expected;
            for (const auto& order : ended) {
                if (passes(order, filter))
                    expected.push_back(order.id);
            }
            const auto report = town.report(ReportKind::Delivery, filter);
            QCOMPARE(report.orders, std::ssize(expected));
            QCOMPARE(town.ordersBehind({filter}, 5), expected);
            const auto table = named(report.tables, "orders");
            for (const auto& row : table.rows | std::views::take(3))
                QCOMPARE(row.cells[1].number, town.ordersBehind(*drillOf(row, table.columns[1])).size());
        }
    }

    void filingChangesNoReport()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        town.deliver(ravi, 4min);
        town.deliver(ravi, 5min);
        town.reject(EndReason::OutOfStock);
        town.advance(5s);
        const auto all = [&] {
            QByteArray text;
            for (const auto kind :
                 {ReportKind::Delivery, ReportKind::Stages, ReportKind::Estimates, ReportKind::Overrides})
                text += json::encode(town.report(kind));
            return text;
        };
        const auto unfiled = [&] { return town.connect()->run("UPDATE unfiled_orders SET at = at"); };
        const auto before = all();
        QVERIFY(unfiled() >= 3);
        town.letFile();
        QCOMPARE(unfiled(), 0);
        QCOMPARE(all(), before);
    }

    void theCheckFindsAWrongArchive()
    {
        ReportingTown town;
        town.deliver(town.addCourier(0_m), 10min);
        town.letFile();
        QCOMPARE(town.problems(), "");
        town.connect()->run("UPDATE fact_columns SET cells = '599' WHERE field = 'click_to_door'");
        QVERIFY(town.problems().contains("the reports' archive does not match an order"));
    }

    void theDaysOfAClockChangeHaveTheirOwnLengths()
    {
        ReportingTown town;
        auto berlin = town.view().city();
        berlin.timeZone = "Europe/Berlin";
        const auto connection = town.connect();
        store::Transaction tx(*connection, berlin);
        const auto hoursOf = [&](const char* day, int from, int to) {
            const auto scope = reports::Scope::of(tx, {day, day, from, to}).value();
            return scope.chosenBetween(scope.from(), scope.until()) / 3600;
        };
        QCOMPARE(hoursOf("2026-10-25", 0, 24), 25);
        QCOMPARE(hoursOf("2026-10-25", 2, 3), 2);
        QCOMPARE(hoursOf("2026-03-29", 0, 24), 23);
        QCOMPARE(hoursOf("2026-03-29", 2, 3), 0);
        const auto autumn = reports::Scope::of(tx, {"2026-10-25", "2026-10-25"}).value();
        QCOMPARE(autumn.secondAtWallMinute(12 * 60 + 5) - autumn.from(), 13 * 3600 + 300);
    }

    void aManagerSeesTheirOwnRestaurantAndNoMore()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m);
        const auto other = town.addRestaurant("Dosa Den", {300, 0});
        const auto own = town.deliver(ravi, 10min);
        town.deliver(ravi, 10min, other);

        const auto report = town.must(town.staff(), GetReport{ReportKind::Restaurants});
        QCOMPARE(report.orders, 1);
        QVERIFY(!json::encode(report).contains("Dosa Den"));
        const auto page = town.must(town.staff(), ListReportOrders{});
        QCOMPARE(page.items.size(), 1U);
        QCOMPARE(page.items[0].id, own);
        QCOMPARE(page.items[0].courierName, "");

        const auto refused = [&](const auto& query) { return town.send(town.staff(), query).error().code; };
        QCOMPARE(refused(GetReport{ReportKind::Couriers}), ErrorCode::Forbidden);
        QCOMPARE(refused(GetReport{ReportKind::Delivery, {.restaurantId = other}}), ErrorCode::Forbidden);
        QCOMPARE(refused(GetReport{ReportKind::Delivery, {.courierId = ravi}}), ErrorCode::Forbidden);
        QCOMPARE(refused(ListReportOrders{{{.restaurantId = other}}}), ErrorCode::Forbidden);
        QCOMPARE(refused(ListReportOrders{{{}, Measure::OverrideGain}}), ErrorCode::Forbidden);
        QCOMPARE(town.send(Actor::courier(ravi), GetReport{}).error().code, ErrorCode::Forbidden);
    }

    void aBadFilterIsRefusedWithItsCause()
    {
        ReportingTown town;
        const auto refusal = [&](const ReportFilter& filter) {
            return town.send(Actor::dispatcher(), GetReport{ReportKind::Delivery, filter}).error().message;
        };
        QVERIFY(refusal({"2026-02-30"}).contains("dates such as"));
        QVERIFY(refusal({"2026-03-06", "2026-03-05"}).contains("ends before"));
        QVERIFY(refusal({"2024-03-06", "2026-03-05"}).contains("at most 366"));
        QVERIFY(refusal({.fromHour = 9, .toHour = 9}).contains("hours"));
        QVERIFY(refusal({.toHour = 25}).contains("hours"));
        QVERIFY(refusal({.zoneId = ZoneId{9}}).contains("no such zone"));
        QVERIFY(refusal({.courierId = CourierId{9}}).contains("no such courier"));
        QVERIFY(!town.send(Actor::dispatcher(), ListReportOrders{.cursor = "soon"}));
    }

    void aLongTableKeepsTheBusiestAndCountsTheRest()
    {
        ReportingTown town;
        town.addCourier(0_m, "Ravi");
        town.deliver(town.addCourier(0_m, "Meera"), 10min);
        const auto table =
            town.must(Actor::dispatcher(), GetReport{ReportKind::Couriers, {}, 1}).tables.front();
        QCOMPARE(table.rows.size(), 1U);
        QCOMPARE(table.rows[0].cells[0].text, "Meera");
        QCOMPARE(table.rowsLeftOut, 1);
    }

    void filesHoldTheTablesWithNamesAsText()
    {
        ReportingTown town;
        town.deliver(town.addCourier(0_m), 10min, town.addRestaurant("=1+1", {300, 0}));
        const auto report = town.report(ReportKind::Restaurants);
        const QTemporaryDir folder;
        QCOMPARE(formats::writeCityReport(folder.filePath("r.csv"), report).value(), 2U);
        QFile csv(folder.filePath("r.csv"));
        QVERIFY(csv.open(QFile::ReadOnly));
        QVERIFY(csv.readLine().contains("restaurant,completed,sales,dining_sales,preparation_minutes"));
        QVERIFY(csv.readLine().startsWith("'=1+1,1,273.00,"));

        QVERIFY(formats::writeCityReport(folder.filePath("r.xlsx"), report));
        const auto sheets = formats::readTableFile(folder.filePath("r.xlsx")).value().sheets;
        QCOMPARE(sheets.size(), report.tables.size() + 1);
        QCOMPARE(sheets[0].name, "figures");
        QCOMPARE(sheets[1].rows.at(1).text(0), "=1+1");

        QVERIFY(formats::writeCityReport(folder.filePath("no.csv"), report, "tips")
                    .error()
                    .message.contains("kitchen"));
        QVERIFY(!QFile::exists(folder.filePath("no.csv")));
    }
};

TIFFIN_TEST(ReportFiltersTest)

} // namespace tiffin::test

#include "report_filters_test.moc"
