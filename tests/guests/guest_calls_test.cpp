#include "protocol/tracking.h"
#include "tests/guests/guest_town.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class GuestCallsTest : public QObject {
    Q_OBJECT

    static QByteArray linkOf(GuestTown& town, VisitId visit)
    {
        return town.must(town.staff(), GetGuestToken{visit}).token.toLatin1();
    }

    static HttpReply pair(GuestTown& town, const QString& code)
    {
        return town.post("/v1/guest/tablets", {{"code", code}}, "");
    }

    static QByteArray tabletAt(GuestTown& town, int table)
    {
        const auto code = town.must(town.staff(), IssueTabletCode{town.table(table)}).code;
        return pair(town, code)["token"].toString().toLatin1();
    }

    static HttpReply order(GuestTown& town, const QByteArray& token, VisitId visit, const QByteArray& key,
                           int quantity = 1)
    {
        return town.post(
            "/v1/guest/rounds",
            {{"visit_id", qint64(visit.value)}, {"lines", town.linesOf("Paneer tikka", quantity)}}, token,
            {{"Idempotency-Key", key}});
    }

private slots:
    void aRepeatMakesOneRoundAlsoAfterAJoinAndARestart()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        const auto link = linkOf(town, visit);
        QCOMPARE(order(town, link, visit, "a").status, 200);
        QCOMPARE(order(town, link, visit, "a").status, 200);
        const auto joined = town.must(town.staff(), JoinTable{town.seat(2), town.table(1)}).id;
        town.restart();
        const auto repeat = order(town, link, visit, "a");
        QCOMPARE(repeat.items().size(), 1);
        QCOMPARE(repeat["visit_id"].toInteger(), joined.value);
        QCOMPARE(town.view().tickets().size(), 1U);
        QVERIFY(town.itemsOf(joined).at(0).byGuest);
        QCOMPARE(order(town, link, visit, "b").items().size(), 2);
    }

    void aLinkFollowsItsPartyAndEndsWithIt()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        const auto link = linkOf(town, visit);
        order(town, link, visit, "a");
        town.must(town.staff(), MoveParty{visit, town.table(3)});
        QCOMPARE(town.get("/v1/guest", link)["table"].toString(), "3");

        const auto bill = town.makeBill(visit);
        QCOMPARE(town.get("/v1/guest", link)["sums"]["outstanding"].toString(), "273.00");
        QVERIFY(order(town, link, visit, "b").detail().contains("Your bill has been made"));
        town.pay(bill, 3);
        const auto next = town.seat(3);
        QCOMPARE(town.get("/v1/guest", link).status, 404);
        QCOMPARE(town.get("/v1/guest/menu", link).status, 404);
        QCOMPARE(order(town, link, next, "c").status, 404);
        QVERIFY(!town.send(town.staff(), GetGuestToken{visit}));
    }

    void aTokenOpensItsOwnTableAndNothingElse()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        const auto neighbours = town.seat(2);
        const auto tracking = town.must(town.staff(), GetTrackingToken{town.placeOrder()}).token.toLatin1();
        for (const auto& token : {linkOf(town, visit), tabletAt(town, 1)}) {
            QCOMPARE(town.get("/v1/guest", token)["table"].toString(), "1");
            QCOMPARE(order(town, token, neighbours, "a").status, 409);
            QCOMPARE(town.post("/v1/guest/call", {{"visit_id", qint64(neighbours.value)}}, token).status,
                     409);
            QCOMPARE(town.get("/v1/me", token).status, 401);
            QCOMPARE(town.get("/v1/tracking/" + token, "").status, 404);
            QCOMPARE(town.get("/v1/guest", token.chopped(1)).status, 404);
        }
        for (const auto& other : {tracking, town.adminKey(), QByteArray()})
            QCOMPARE(town.get("/v1/guest", other).status, 404);
        QVERIFY(town.itemsOf(neighbours).empty());

        const auto rival = Actor::restaurant(town.addRestaurant("Dosa Corner", {900, 0}));
        QVERIFY(!town.send(rival, GetGuestToken{visit}));
        QVERIFY(!town.send(rival, IssueTabletCode{town.table(1)}));
        QVERIFY(!town.send(rival, RevokeTablet{town.table(1), TabletId{1}}));
    }

    void aTabletNeverOrdersTheLastPartysBasketForTheNext()
    {
        GuestTown town;
        const auto tablet = tabletAt(town, 1);
        const auto first = town.seat(1);
        town.must(town.staff(), EndVisit{first});
        town.must(town.staff(), MarkTableReady{town.table(1)});
        QVERIFY(town.get("/v1/guest", tablet)["visit_id"].isNull());
        const auto second = town.seat(1);
        QCOMPARE(order(town, tablet, first, "a").code(), "stale");
        QCOMPARE(order(town, tablet, second, "a").items().size(), 1);
    }

    void aCodeIsGoodOnceForTenMinutesAndATabletUntilItIsRevoked()
    {
        GuestTown town;
        const auto issue = [&] { return town.must(town.staff(), IssueTabletCode{town.table(1)}).code; };
        const auto replaced = issue();
        const auto code = issue();
        QCOMPARE(pair(town, replaced).status, 404);
        const auto tablet = pair(town, code.toLower())["token"].toString().toLatin1();
        QCOMPARE(pair(town, code).status, 404);
        const auto late = issue();
        town.restart(10min);
        QCOMPARE(pair(town, late).status, 404);

        QCOMPARE(town.get("/v1/guest", tablet).status, 200);
        const auto tablets = town.must(town.staff(), ListTablets{town.table(1)});
        QCOMPARE(tablets.size(), 1U);
        town.must(town.staff(), RevokeTablet{town.table(1), tablets[0].id});
        QCOMPARE(town.get("/v1/guest", tablet).status, 404);

        for (int tries = 1; tries < 20; ++tries)
            QCOMPARE(pair(town, "2222-2222").status, 404);
        QCOMPARE(pair(town, issue()).status, 429);
    }

    void guestsSeeTheirOwnNotesAndNotTheWaiters()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        town.must(town.staff(),
                  AddRound{visit, {{.dishId = town.dish("Seekh kebab"), .note = "rude table"}}});
        const auto shown = town.get("/v1/guest", linkOf(town, visit));
        QCOMPARE(shown.items().size(), 1);
        QVERIFY(!shown.body.contains("rude"));
    }

    void aPartyCanOrderOnlySoMuchSoFast()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        const auto link = linkOf(town, visit);
        QVERIFY(order(town, link, visit, "many", 21).detail().contains("1 to 20"));
        for (int round = 1; round < 30; ++round)
            QCOMPARE(order(town, link, visit, QByteArray::number(round)).status, 200);
        QCOMPARE(order(town, link, visit, "more").status, 429);
        town.skip(10s);
        QCOMPARE(order(town, link, visit, "more").status, 200);
    }
};

TIFFIN_TEST(GuestCallsTest)

} // namespace tiffin::test

#include "guest_calls_test.moc"
