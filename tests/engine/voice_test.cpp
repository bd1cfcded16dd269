#include "protocol/voice.h"

#include "service/engine.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class VoiceTest : public QObject {
    Q_OBJECT

    const Actor m_desk = Actor::dispatcher();

    CourierId signOn(Town& town, geo::Point at = {200, 0}) const
    {
        const auto id = town.must(Actor::administrator(), AddCourier{"Mia"}).id;
        town.must(m_desk, StartShift{id, {}, true, town.locationOf(at)});
        return id;
    }

    static bool isAt(const Town& town, const Feed& feed, CourierId courier, geo::Point point)
    {
        const auto* fix = feed.positions.find(courier);
        return fix && fix->location == town.locationOf(point);
    }

    static bool isAt(const Town& town, CourierId courier, geo::Point point)
    {
        return isAt(town, town.feed(), courier, point);
    }

    static QByteArray contentOf(const Town& town, const std::string& query)
    {
        QByteArray content;
        connectTo(town)->run(query, {}, [&](const store::Cursor& row) { content += row.text(0); });
        return content;
    }

private slots:
    void aTripIsGivenOutrightHoursAfterSigningOn()
    {
        Town town;
        const auto mia = signOn(town);
        town.skip(3h);
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QCOMPARE(town.order(order).assignment, Assignment::Assigned);
        QVERIFY(town.view().offers().empty());
        town.advance(10min);
        QVERIFY(town.order(order).courierId == mia);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::None);
        QVERIFY(isAt(town, mia, {200, 0}));
    }

    void theirPlaceFollowsTheirStopsAndOutlastsARestart()
    {
        Town town;
        const auto mia = signOn(town);
        const auto order = town.addAcceptedOrder(geo::Point{0, 2000});
        town.assign({order}, mia);
        QVERIFY(town.move(m_desk, order, Status::PickedUp));
        QVERIFY(isAt(town, mia, {0, 0}));
        const auto expected = town.feed().estimates.at(order).arrivalAt;
        town.restart(3min);
        QVERIFY(std::chrono::abs(town.feed().estimates.at(order).arrivalAt - expected) < 30s);

        const auto second = town.secondEngine();
        QVERIFY(town.move(m_desk, order, Status::Delivered));
        second->advance();
        QVERIFY(isAt(town, second->feed(), mia, {0, 2000}));
        town.restart(1h);
        QVERIFY(isAt(town, mia, {0, 2000}));
        QCOMPARE(problemsIn(town), "");
    }

    void aDoorStaysOutOfTheLogAndGoesWithItsCustomer()
    {
        Town town;
        const auto mia = signOn(town, {0, 3456});
        const auto order = town.addReadyOrder(geo::Point{0, 3456});
        town.assign({order}, mia);
        QVERIFY(town.move(m_desk, order, Status::PickedUp));
        QVERIFY(town.move(m_desk, order, Status::Failed));
        QVERIFY(isAt(town, mia, {0, 3456}));
        const auto latitude = QByteArray::number(town.locationOf({0, 3456}).lat, 'f', 8).chopped(4);
        QVERIFY(!contentOf(town, "SELECT changes FROM events").contains(latitude));
        QCOMPARE(countRows(town, "voice_shifts WHERE lat > " + latitude.toStdString()), 0);

        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QVERIFY(isAt(town, mia, {0, 0}));
    }

    void thePlannerGoesByThePlaceThatWasSet()
    {
        Town town;
        signOn(town, {900, 0});
        const auto mia = signOn(town, {2500, 0});
        town.must(m_desk, PlaceCourier{mia, town.locationOf({50, 0})});
        const auto order = town.addReadyOrder();
        town.advance(15s);
        QVERIFY(town.order(order).courierId == mia);
    }

    void theDispatcherIsToldWhatToReadOut()
    {
        Town town;
        const auto mia = signOn(town);
        const auto first = town.addReadyOrder(), second = town.addReadyOrder();
        QVERIFY(town.must(m_desk, ListBriefings{}).empty());
        town.assign({first, second}, mia);
        town.restart();
        const auto trip = town.must(m_desk, ListBriefings{}).at(0);
        QVERIFY(trip.added == std::vector({first, second}));
        QCOMPARE(outcomeOf(town.send(m_desk, MarkReadOut{mia, trip.routeVersion - 1})), "stale");
        town.must(m_desk, MarkReadOut{mia, trip.routeVersion});
        QVERIFY(town.move(m_desk, second, Status::PickedUp));
        QVERIFY(town.must(m_desk, ListBriefings{}).empty());

        QVERIFY(town.move(m_desk, first, Status::Cancelled));
        const auto change = town.must(m_desk, ListBriefings{}).at(0);
        QVERIFY(change.added.empty());
        QVERIFY(change.withdrawn == std::vector({town.order(first).number}));
    }

    void aRecordedPickupNeedsNoReadingOut()
    {
        Town town;
        const auto mia = signOn(town);
        const auto order = town.addReadyOrder();
        town.assign({order}, mia);
        QVERIFY(town.move(m_desk, order, Status::PickedUp));
        QVERIFY(town.must(m_desk, ListBriefings{}).empty());
    }

    void aCourierUnderWayIsNotSentBack()
    {
        Town town;
        const auto mia = signOn(town, {});
        const auto first = town.addReadyOrder();
        town.advance(15s);
        QVERIFY(town.move(m_desk, first, Status::PickedUp));
        town.addReadyOrder();
        town.advance(1min);
        QVERIFY(town.stopsOf(mia).front() == Stop({StopKind::Dropoff, first}));
    }

    void recordedMovesTeachNothing()
    {
        Town town;
        const auto mia = signOn(town);
        const auto foreseen = [&] {
            const auto order = town.placeOrder();
            const auto estimate = town.feed().estimates.at(order);
            std::ignore = town.move(m_desk, order, Status::Cancelled);
            return std::pair(estimate.readyAt - town.now(), estimate.arrivalAt - town.now());
        };
        const auto before = foreseen();
        for (int round = 0; round < 8; ++round) {
            const auto order = town.addAcceptedOrder();
            town.assign({order}, mia);
            town.skip(40min);
            for (const auto to : {Status::Ready, Status::PickedUp, Status::Delivered})
                QVERIFY(town.move(m_desk, order, to));
        }
        QVERIFY(foreseen() == before);
    }

    void aDeadPhoneIsReplacedByVoiceAndBack()
    {
        Town town;
        const auto ravi = town.addCourier(200_m);
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        town.must(m_desk, StartShift{ravi, {}, true, town.locationOf({500, 0})});
        town.advance(10s);
        QVERIFY(isAt(town, ravi, {500, 0}));
        QVERIFY(town.must(m_desk, ListBriefings{}).empty());
        town.must(Actor::courier(ravi), StartShift{ravi});
        town.advance(10s);
        QVERIFY(!town.view().couriers().at(ravi).byVoice);
        QVERIFY(isAt(town, ravi, {200, 0}));
    }

    void whatIsInTheBagIsDeliveredAfterSigningOff()
    {
        Town town;
        const auto mia = signOn(town);
        const auto order = town.addReadyOrder();
        town.assign({order}, mia);
        QVERIFY(town.move(m_desk, order, Status::PickedUp));
        town.must(m_desk, EndShift{mia});
        town.advance(5min);
        QCOMPARE(town.feed().estimates.at(order).attention, Attention::None);
        QVERIFY(town.move(m_desk, order, Status::Delivered));
        QVERIFY(!town.view().couriers().at(mia).byVoice);
        QVERIFY(!town.feed().positions.contains(mia));
        QCOMPARE(countRows(town, "voice_shifts"), 0);
    }

    void onlyADispatcherWithAPlaceSignsOnByVoice()
    {
        Town town;
        const auto mia = town.must(Actor::administrator(), AddCourier{"Mia"}).id;
        const auto here = town.locationOf({});
        QCOMPARE(outcomeOf(town.send(Actor::courier(mia), StartShift{mia, {}, true, here})), "forbidden");
        QCOMPARE(outcomeOf(town.send(m_desk, StartShift{mia, {}, true})), "invalid");
        QCOMPARE(outcomeOf(town.send(m_desk, StartShift{mia, {}, true, GeoPoint{91, 0}})), "invalid");
        QCOMPARE(outcomeOf(town.send(m_desk, PlaceCourier{mia, here})), "conflict");
        QCOMPARE(outcomeOf(town.send(m_desk, PlaceCourier{{99}, here})), "not_found");
        QVERIFY(!town.view().couriers().at(mia).onShift);
    }

    void anOrderThatADispatcherTookNeedsAttentionAtOnce()
    {
        Town town;
        const auto taken = town.must(m_desk, town.draftOrder()).id;
        const auto sent = town.placeOrder();
        QCOMPARE(town.feed().estimates.at(taken).attention, Attention::Unaccepted);
        QCOMPARE(town.feed().estimates.at(sent).attention, Attention::None);
    }
};

TIFFIN_TEST(VoiceTest)

} // namespace tiffin::test

#include "voice_test.moc"
