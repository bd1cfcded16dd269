#include "protocol/access.h"
#include "protocol/tracking.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

class ProofsTest : public QObject {
    Q_OBJECT

    /// Ravi has an order in his bag.
    struct AtDoor {
        Town town;
        CourierId courier = town.addCourier(0_m, "Ravi");
        Actor ravi = Actor::courier(courier);
        OrderId order = town.addReadyOrder();
        TrackingKey key = town.must(Actor::system(), GetTrackingKey{});
        QString wrongPin = key.pinOf(order) == "0000" ? "1111" : "0000";

        AtDoor()
        {
            town.assign({order}, courier);
            town.must(ravi, MoveOrder{order, Status::Ready, Status::PickedUp});
        }
    };

    static inline const QByteArray jpeg = "\xff\xd8\xff a blue door";

private slots:
    void aTokenLeadsToItsOrderAndNoOtherDoes()
    {
        Town town, twin;
        const auto key = town.must(Actor::system(), GetTrackingKey{});
        const auto twinKey = twin.must(Actor::system(), GetTrackingKey{});
        for (const OrderId order : {OrderId{1}, OrderId{256}, OrderId{9'000'000'000}}) {
            const auto token = key.tokenOf(order);
            QCOMPARE(key.orderOf(token), order);
            QVERIFY(!twinKey.orderOf(token));
            for (qsizetype place = 0; place < token.size(); ++place)
                QVERIFY(!key.orderOf(QString(token).replace(place, 1, token[place] == u'A' ? u'B' : u'A')));
            QVERIFY(!key.orderOf(token.chopped(1)) && !key.orderOf(QString(token + u'=')));
        }
        QVERIFY(!key.orderOf(u"") && !key.orderOf(QString(28, u'é')));
        town.restart();
        QCOMPARE(town.must(Actor::system(), GetTrackingKey{}).secret, key.secret);
    }

    void theTokenIsForTheOrdersOwnStaffAndIsNeverStored()
    {
        auto [town, courier, ravi, order, key, wrongPin] = AtDoor();
        const auto token = town.must(town.staff(), GetTrackingToken{order}).token;
        QCOMPARE(token, key.tokenOf(order));
        QCOMPARE(outcomeOf(town.send(ravi, GetTrackingToken{order})), "forbidden");
        QCOMPARE(outcomeOf(town.send(Actor::administrator(), GetTrackingKey{})), "forbidden");
        const auto rival = Actor::restaurant(town.addRestaurant("Dosa Hut", {}));
        QCOMPARE(outcomeOf(town.send(rival, GetTrackingToken{order})), "not_found");
        for (const auto& secret : {token.toStdString(), key.secret.toBase64().toStdString()}) {
            QCOMPARE(countRows(town, "events WHERE changes LIKE '%" + secret + "%'"), 0);
            QCOMPARE(countRows(town, "requests WHERE reply LIKE '%" + secret + "%'"), 0);
        }
    }

    void thePinDeliversAndOnlyForTheOrdersCourier()
    {
        auto [town, courier, ravi, order, key, wrongPin] = AtDoor();
        const auto other = Actor::courier(town.addCourier(0_m));
        QCOMPARE(outcomeOf(town.send(other, ProveDelivery{order, wrongPin})), "forbidden");
        QCOMPARE(outcomeOf(town.send(other, GetPackingList{order})), "not_found");
        QCOMPARE(town.must(ravi, GetPackingList{order}).lines.at(0).name, "Paneer tikka");

        QVERIFY(!town.send(ravi, ProveDelivery{order, wrongPin}, "tap")->delivered);
        QCOMPARE(town.send(ravi, ProveDelivery{order, wrongPin}, "tap")->pinTriesLeft, 4);
        QVERIFY(town.must(ravi, ProveDelivery{order, key.pinOf(order)}).delivered);
        QCOMPARE(town.order(order).status, Status::Delivered);
        const auto proof = town.must(Actor::dispatcher(), GetProof{order});
        QCOMPARE(proof.kind, ProofKind::Pin);
        QCOMPARE(proof.wrongPins, 1);
        QCOMPARE(refusalOf(town.send(ravi, ProveDelivery{order, {}, jpeg})),
                 "Ravi has already handed this order over.");
        QCOMPARE(problemsIn(town), "");
    }

    void afterFiveWrongPinsOnlyAPhotoWillDoAndErasureTakesIt()
    {
        auto [town, courier, ravi, order, key, wrongPin] = AtDoor();
        for (int left = 4; left >= 0; --left)
            QCOMPARE(town.must(ravi, ProveDelivery{order, wrongPin}).pinTriesLeft, left);
        town.restart();
        QCOMPARE(outcomeOf(town.send(ravi, ProveDelivery{order, key.pinOf(order)})), "conflict");
        QVERIFY(town.must(ravi, ProveDelivery{order, {}, jpeg}).delivered);
        QCOMPARE(town.must(Actor::dispatcher(), GetProof{order}).photo, jpeg);

        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        QCOMPARE(countRows(town, "proofs WHERE kind = 'photo' AND photo = ''"), 1);
        QCOMPARE(outcomeOf(town.send(town.staff(), GetTrackingToken{order})), "not_found");
    }

    void aMalformedProofCostsNoTry()
    {
        auto [town, courier, ravi, order, key, wrongPin] = AtDoor();
        for (const auto& bad :
             {ProveDelivery{order}, ProveDelivery{order, wrongPin, jpeg}, ProveDelivery{order, "12"},
              ProveDelivery{order, "12ab"}, ProveDelivery{order, {}, "<svg/>"}})
            QCOMPARE(outcomeOf(town.send(ravi, bad)), "invalid");
        const auto large = jpeg.leftJustified(ProveDelivery::largestPhoto + 1);
        QCOMPARE(outcomeOf(town.send(ravi, ProveDelivery{order, {}, large})), "too_large");
        QCOMPARE(town.must(ravi, GetPackingList{order}).pinTriesLeft, 5);
    }

    void aCouriersOwnPhoneCannotSkipTheProofUnlessTheCityAllows()
    {
        auto [town, courier, ravi, order, key, wrongPin] = AtDoor();
        ravi.accountId = town.must(Actor::administrator(), PairCourier{courier}).accountId;
        town.must(ravi, ProveDelivery{order, wrongPin});
        QCOMPARE(refusalOf(town.move(ravi, order, Status::Delivered)),
                 "This delivery needs the customer's PIN or a photo.");
        town.must(Actor::administrator(), ChangeSettings{{.proofOfDelivery = false}});
        QCOMPARE(outcomeOf(town.move(ravi, order, Status::Delivered)), "done");
    }
};

TIFFIN_TEST(ProofsTest)

} // namespace tiffin::test

#include "proofs_test.moc"
