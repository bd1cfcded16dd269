#include "protocol/interventions.h"
#include "protocol/shifts.h"
#include "service/engine.h"
#include "tests/alerts/small_rush.h"
#include "tests/support/suite.h"

#include <set>

namespace tiffin::test {

/// Alerts and simulated couriers over whole rushes, with no screen.
class NightsTest : public QObject {
    Q_OBJECT

private slots:
    void aCalmNightRaisesFewAlerts_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("seed %d", seed) << seed;
    }

    void aCalmNightRaisesFewAlerts()
    {
        if (TestDatabase::isPostgres())
            QSKIP("These are long, and the other nights send the same commands.");
        QFETCH(int, seed);
        SmallRush rush({.seed = static_cast<std::uint64_t>(seed), .minutes = 80, .couriers = 50});
        const auto before = rush.day.orders.size();
        std::map<std::pair<QString, Time>, Alert> raised;
        std::size_t listed = 0;
        constexpr int looks = 240;
        for (int look = 0; look < looks; ++look) {
            rush.day.advance(15s);
            for (const auto& alert : rush.alerts()) {
                raised[{alert.key, alert.since}] = alert;
                ++listed;
            }
        }
        const auto orders = rush.day.orders.size() - before;
        const auto pressing =
            std::ranges::count(raised, Urgency::Now, [](const auto& each) { return each.second.urgency; });
        qInfo("%zu orders in an hour raised %zu alerts, %td of them pressing; %.1f were listed on average",
              orders, raised.size(), pressing, static_cast<double>(listed) / looks);
        QVERIFY(raised.size() < orders / 5);
        QVERIFY(listed < 2 * looks);
        QVERIFY(pressing < 5);
    }

    void inEveryDrillAtOnceAlertsAndAttentionAgree()
    {
        SmallRush rush({.seed = 2, .minutes = 40});
        for (std::size_t drill = 0; drill < namesOf<Drill>().size(); ++drill)
            QVERIFY(rush.world->startDrill(static_cast<Drill>(drill)));
        QCOMPARE(rush.world->startDrill(Drill::Rain).error().code, ErrorCode::Conflict);
        std::size_t most = 0;
        for (int look = 0; look < 60; ++look) {
            rush.day.advance(37s);
            std::multiset<OrderId> alerted;
            for (const auto& alert : rush.alerts())
                alerted.insert(alert.orderIds.begin(), alert.orderIds.end());
            std::multiset<OrderId> troubled;
            for (const auto& estimate : rush.day.day().client().feed().estimates) {
                if (estimate.attention != Attention::None)
                    troubled.insert(estimate.orderId);
            }
            QCOMPARE(alerted, troubled);
            most = std::max(most, troubled.size());
        }
        QVERIFY(most > 20);
        QVERIFY2(rush.world->startDrill(Drill::LostSignal), "It should have ended by itself");
    }

    void askingForAlertsChangesNothing()
    {
        const auto digestOf = [](bool asks) {
            SmallRush rush({.minutes = 25});
            granted(rush.world->startDrill(Drill::LostSignal));
            for (int minute = 0; minute < 8; ++minute) {
                rush.day.advance(1min);
                if (asks)
                    rush.day.day().engine().submit(Request::of(Actor::dispatcher(), ListAlerts{}), {});
            }
            return granted(rush.day.day().summary()).logDigest;
        };
        QCOMPARE(digestOf(true), digestOf(false));
    }

    void simulatedCouriersDoAsADispatcherSays()
    {
        SmallRush rush({.minutes = 30});
        auto& day = rush.day;
        const auto desk = Actor::dispatcher();
        std::set<CourierId> used;
        const auto awaitCarried = [&] {
            const auto order = day.awaitOrder([&](const Order& each) {
                return each.pickedUpAt > day.now() - 30s && !used.contains(*each.courierId);
            });
            used.insert(*order.courierId);
            return order;
        };

        const auto handed = awaitCarried();
        const auto handOver = granted(day.send(desk, PreviewHandOver{*handed.courierId})).command;
        granted(day.send(desk, handOver));
        used.insert(handOver.takerId);
        const auto returned = awaitCarried();
        granted(day.send(desk, ReturnOrders{{{returned.id, returned.version}}, EndReason::Damaged}));
        const auto relieved = awaitCarried();
        granted(day.send(
            desk, RelieveCourier{*relieved.courierId, day.view().routes().at(*relieved.courierId).version}));
        const auto resting = awaitCarried();
        granted(day.send(desk, MessageCouriers{{*resting.courierId}, {}, "Take a break after this one"}));
        granted(day.send(desk, StartBreak{*resting.courierId, 20min}));

        QCOMPARE(rush.strandedAtTheEnd(), "");
        for (const auto& order : {handed, relieved, resting})
            QCOMPARE(day.orders.at(order.id).status, Status::Delivered);
        QCOMPARE(day.orders.at(handed.id).courierId, handOver.takerId);
        const auto finished = std::ranges::count(day.events, FinishSideTrip::info.name, &Event::kind);
        QCOMPARE(finished, 2);
        QVERIFY(day.view().rows<CourierMessage>().empty());
        QVERIFY(!day.view().couriers().at(*relieved.courierId).onShift);
    }

    void drillsWorkOnARealMap_data()
    {
        QTest::addColumn<QString>("map");
        for (const auto* name : {"helsinki", "baltimore", "porto-alegre"})
            QTest::newRow(name) << QString(name) + ".osm.pbf";
    }

    void drillsWorkOnARealMap()
    {
        TIFFIN_NEEDS_DATA();
        if (TestDatabase::isPostgres())
            QSKIP("These are long, and the other nights send the same commands.");
        QFETCH(QString, map);
        SmallRush rush({.minutes = 30}, map);
        for (const auto drill : {Drill::ClosedBridge, Drill::DarkKitchen, Drill::LostSignal})
            QVERIFY(rush.world->startDrill(drill));
        rush.day.advance(3min);
        const auto alerts = rush.alerts();
        QCOMPARE(std::ranges::count(alerts, AlertKind::ManySilent, &Alert::kind), 1);
        QCOMPARE(rush.strandedAtTheEnd(), "");
    }
};

TIFFIN_TEST(NightsTest)

} // namespace tiffin::test

#include "nights_test.moc"
