#include "client/packing.h"
#include "client/past_city.h"
#include "core/random.h"
#include "history/checkpoints.h"
#include "history/moments.h"
#include "protocol/counter.h"
#include "protocol/search.h"
#include "protocol/shifts.h"
#include "scenarios/simulated_day.h"
#include "service/check.h"
#include "simulation/rush.h"
#include "store/event_log.h"
#include "tests/rewind/time_traveller.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace tiffin::test {
namespace {

/// Every row as the log would write it. Erasable rows are read as they are now, so only their ids must match.
QByteArrayList rowsOf(const LiveView& view)
{
    QByteArrayList rows{QByteArray::number(view.sequence()), QByteArray::number(view.transitions().size())};
    forEachRowType([&]<class Row>(const Row&) {
        for (const auto& row : view.rows<Row>()) {
            constexpr bool keptWhole = !ErasableRow<Row> || std::is_same_v<Row, OrderDetails>;
            rows << store::encodeRow(keptWhole ? row : Row{row.id});
        }
    });
    return rows;
}

struct Pair {
    int first = 0;
    QString second;
    TIFFIN_FIELDS(first, second)
};

struct Triple {
    int first = 0;
    QString second;
    int third = 3;
    TIFFIN_FIELDS(first, second, third)
};

} // namespace

class MomentsTest : public QObject {
    Q_OBJECT

private slots:
    void anyMomentOfARushIsTheLiveViewAsItWas_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("1") << 1;
        QTest::newRow("2") << 2;
    }

    void anyMomentOfARushIsTheLiveViewAsItWas()
    {
        QFETCH(int, seed);
        Random chance(static_cast<std::uint64_t>(seed));
        // Long enough for a second whole checkpoint.
        const bool whole = seed == 1 && !TestDatabase::isPostgres();
        const TestDatabase database;
        auto world =
            simulation::makeGeneratedRush({.seed = chance.next(), .ordersPerHour = 900, .diningRoom = true});
        auto day =
            std::move(*scenarios::SimulatedDay::start(**world, {.database = database.location(),
                                                                .policy = Policy::Nearest,
                                                                .scratch = !TestDatabase::isPostgres()}));
        std::vector<std::pair<Time, LiveView>> seen;
        for (const auto end = day->now() + (whole ? 32min : 10min); day->now() < end;) {
            QVERIFY(day->runUntil(day->now() + Seconds(1 + chance.below(90))));
            seen.emplace_back(day->now(), day->engine().view());
        }
        QVERIFY(day->step());
        QVERIFY(numberFrom(day->engine(), "SELECT COUNT(follows) FROM checkpoints") > 1);
        QVERIFY(!whole || numberFrom(day->engine(), "SELECT COUNT(*) - COUNT(follows) FROM checkpoints") > 1);

        RewindingClient client(day->client());
        const auto inOrder = seen;
        chance.shuffle(seen);
        seen.insert(seen.end(), inOrder.begin(), inOrder.end());
        for (const auto& [at, view] : seen) {
            if (chance.chance(0.1))
                client.goLive();
            client.rewindTo(at);
            while (client.isJumping())
                day->settle();
            QCOMPARE(client.now(), at);
            QCOMPARE(rowsOf(client.view()), rowsOf(view));
        }
    }

    void restartsAndASecondEngineKeepEveryMoment()
    {
        Town town;
        Random chance(7);
        std::vector<std::pair<Time, LiveView>> seen;
        for (int round = 0; round < 4; ++round) {
            const auto second = town.secondEngine("second" + QString::number(round));
            for (int step = 0; step < 12; ++step) {
                for (auto orders = chance.below(8); orders > 0; --orders) {
                    const auto order = town.addReadyOrder();
                    if (chance.chance(0.7))
                        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
                }
                second->advance();
                seen.emplace_back(town.now(), town.view());
                town.skip(Seconds(1 + chance.below(20)));
            }
            town.restart(1s);
        }
        QVERIFY(numberFrom(town.engine(), "SELECT COUNT(*) FROM checkpoints") > 2);
        QCOMPARE(numberFrom(town.engine(), "SELECT COUNT(*) - COUNT(follows) FROM checkpoints"), 1);
        for (const auto& [at, view] : seen) {
            QVERIFY(town.engine().read([&, at = at, &view = view](store::Transaction& tx) {
                QCOMPARE(rowsOf(*history::viewAt(tx, at)), rowsOf(view));
            }));
        }
    }

    void aJumpStopsAtTheEndsOfTheRecord()
    {
        Town town;
        const auto opened = town.now();
        town.advance(3s);
        TimeTraveller traveller(town);
        traveller.jump(opened - 24h);
        QCOMPARE(traveller.client.now(), opened);
        traveller.jump(opened + 24h);
        QCOMPARE(traveller.client.now(), town.now());
    }

    void theNewestJumpWinsAndLiveOutranksOneOnItsWay()
    {
        Town town;
        const auto opened = town.now();
        town.advance(9s);
        TimeTraveller traveller(town);
        const QSignalSpy jumps(&traveller.client, &RewindingClient::jumped);
        for (const auto into : {1s, 2s, 3s, 4s})
            traveller.client.rewindTo(opened + into);
        traveller.jump(opened + 5s);
        QCOMPARE(traveller.client.now(), opened + 5s);
        QCOMPARE(jumps.count(), 2);

        traveller.client.rewindTo(opened);
        traveller.client.goLive();
        town.settle();
        QVERIFY(!traveller.client.isRewound());
        QCOMPARE(traveller.client.now(), town.now());
    }

    void noCommandLeavesThePastAndNoEventReachesIt()
    {
        Town town;
        const auto order = town.placeOrder();
        TimeTraveller traveller(town);
        traveller.jump(town.now());
        const MoveOrder accept{order, Status::Placed, Status::Accepted};
        QCOMPARE(traveller.send(accept).error().code, ErrorCode::Forbidden);
        QCOMPARE(town.order(order).status, Status::Placed);

        int events = 0;
        connect(&traveller.client, &Client::eventApplied, this, [&] { ++events; });
        town.placeOrder();
        QCOMPARE(events, 0);
        QCOMPARE(traveller.client.view().orders().size(), 1U);
        traveller.client.goLive();
        QVERIFY(traveller.send(accept));
        QCOMPARE(events, 1);
    }

    void queriesDoNotShowTheMomentsFuture()
    {
        Town town(withoutPlanner());
        const auto opened = town.now();
        const auto courier = town.addCourier(200_m);
        const auto order = town.addReadyOrder();
        town.advance(20s);
        const auto then = town.now();
        town.advance(20s);
        town.assign({order}, courier);
        QVERIFY(town.move(Actor::courier(courier), order, Status::PickedUp));
        QVERIFY(town.move(Actor::courier(courier), order, Status::Delivered));
        town.must(Actor::dispatcher(), RefundOrder{order, town.money("10.00")});
        town.must(Actor::dispatcher(), EndShift{courier});
        const auto later = town.placeOrder();

        TimeTraveller traveller(town);
        traveller.jump(then);
        const auto record = *traveller.send(GetOrder{order});
        QCOMPARE(record.order.status, Status::Ready);
        QCOMPARE(record.moves.back().status, Status::Ready);
        QCOMPARE(record.refunded.minor, 0);
        QCOMPARE(traveller.send(GetOrder{later}).error().code, ErrorCode::NotFound);
        QVERIFY(traveller.send(GetDispatchHistory{order})->assignments.empty());
        QVERIFY(traveller.send(GetOrderInterventions{order})->interventions.empty());
        QVERIFY(traveller.send(ListDecisions{})->empty());
        QVERIFY(traveller.send(ListEndedOrders{town.restaurant()})->items.empty());
        QCOMPARE(traveller.send(GetOrderFigures{opened})->placed, 1);
        QCOMPARE(traveller.send(GetOrderFigures{opened})->delivered, 0);
        QCOMPARE(traveller.send(Search{"Asha"})->orders.size(), 1U);
        QCOMPARE(traveller.send(ListShifts{})->items.at(0).state, ShiftState::Working);
        QVERIFY(traveller.send(ListShifts{ShiftTense::Past})->items.empty());
        QVERIFY(!traveller.send(RankCouriers{{order}}));

        traveller.jump(town.now());
        QCOMPARE(traveller.send(ListDecisions{})->size(), 1U);
        QCOMPARE(traveller.send(GetOrderFigures{opened})->delivered, 1);
        QCOMPARE(traveller.send(ListShifts{ShiftTense::Past})->items.size(), 1U);
    }

    void anErasedCustomerGoesFromThePastOnShow()
    {
        Town town;
        const auto order = town.placeOrder();
        const auto then = town.now();
        while (town.view().sequence() < history::Checkpointer::changesBetween / 3)
            QVERIFY(town.move(Actor::dispatcher(), town.placeOrder(), Status::Cancelled));
        town.advance(2s);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        QVERIFY(numberFrom(town.engine(), "SELECT COUNT(follows) FROM checkpoints") > 0);

        TimeTraveller traveller(town);
        QCOMPARE(traveller.jump(then).details().at(order).customerName, "Asha Rao");
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        town.settle();
        QVERIFY(traveller.client.view().details().at(order).erased);
        QVERIFY(traveller.client.view().details().at(order).customerName.isEmpty());
        QVERIFY(town.engine().read([&](store::Transaction& tx) {
            const auto chain = history::chainTo(tx, town.view().sequence());
            LiveView kept;
            for (const auto& part : {chain->rows.back(), chain->erasableIds.back()})
                QVERIFY(unpackRows(part, {}, kept));
            QVERIFY(kept.details().at(order).customerName.isEmpty());
        }));
    }

    void laterOrdersDoNotCrowdTheMomentsOutOfASearch()
    {
        Town town(withoutPlanner());
        const auto opened = town.now();
        town.advance(5s);
        town.placeOrder();
        const auto second = town.placeOrder();
        town.advance(5s);
        const auto then = town.now();
        town.advance(5s);
        TimeTraveller traveller(town);
        traveller.jump(then);
        // First among the orders that are read whole, and then among the indexed ones.
        for (const int more : {3, 60}) {
            for (int placed = 0; placed < more; ++placed)
                town.placeOrder();
            const auto found = traveller.send(Search{"Asha", 2})->orders;
            QCOMPARE(found.size(), 2U);
            QCOMPARE(found.front().order.id, second);
        }
        QVERIFY(town.must(Actor::dispatcher(), Search{"Asha", 2, opened}).orders.empty());
    }

    void anErasureThatTheScreenMissedGoesFromThePastToo()
    {
        Town town;
        const auto order = town.placeOrder();
        const auto then = town.now();
        town.advance(2s);
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        TimeTraveller traveller(town);
        QCOMPARE(traveller.jump(then).details().at(order).customerName, "Asha Rao");

        // As after a long outage, the screen gets a new view in place of the events.
        QVERIFY(disconnect(&town.client(), &Client::eventApplied, &traveller.client, nullptr));
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        emit town.client().viewReset();
        town.settle();
        QVERIFY(traveller.client.view().details().at(order).customerName.isEmpty());
    }

    void aCityThatWasRenumberedHasOneRow()
    {
        Town town;
        auto moment = town.must(Actor::dispatcher(), GetMoment{town.now()});
        moment.cityId = {7};
        PastCity past(town.view().city().currency, {});
        QVERIFY(past.take(moment));
        QVERIFY(past.view().rows<City>().size() == 1 && past.view().city().id == moment.cityId);
    }

    void aDamagedCheckpointIsRefusedAndThePresentStays()
    {
        Town town;
        const auto connection = store::connect(town.database().location(), store::IfMissing::Refuse).value();
        QVERIFY(service::check(*connection)->problems.empty());
        connection->run("UPDATE checkpoints SET content = SUBSTR(content, 1, 40)");
        QVERIFY(service::check(*connection)->problems.at(0).contains("checkpoints"));
        TimeTraveller traveller(town);
        QString refusal;
        connect(&traveller.client, &RewindingClient::jumpFailed, this,
                [&](const Error& error) { refusal = error.message; });
        traveller.jump(town.now());
        QVERIFY(refusal.contains("damaged"));
        QVERIFY(!traveller.client.isRewound() && !traveller.client.wanted());
    }

    void whatWasPackedReadsAfterAFieldIsAddedButNotAfterOneIsLost()
    {
        Packer out;
        out.write(Pair{-70'000, "पुणे"});
        Triple grown;
        Unpacker in(out.finish());
        in.read(grown);
        QVERIFY(in.finish());
        QVERIFY(grown.first == -70'000 && grown.second == "पुणे" && grown.third == 3);

        Packer newer;
        newer.write(grown);
        Pair shrunk;
        Unpacker older(newer.finish());
        older.read(shrunk);
        QVERIFY(!older.finish());
    }
};

TIFFIN_TEST(MomentsTest)

} // namespace tiffin::test

#include "moments_test.moc"
