#include "protocol/directory.h"
#include "tests/dining/dining_town.h"
#include "tests/engine/track.h"

namespace tiffin::test {

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void aTableGoesRoundItsStatesAndOnlyTableReadyFreesIt()
    {
        DiningTown town;
        const auto id = town.table("2").id;
        QCOMPARE(town.stateOf("2"), "free");
        const auto visit = town.seat("2");
        QCOMPARE(town.stateOf("2"), "occupied");
        QCOMPARE(refusalOf(town.send(town.staff(), SeatParty{id})), "Table 2 already has a party.");
        QCOMPARE(refusalOf(town.send(town.staff(), MarkTableReady{id})), "Table 2 still has a party.");

        town.addRound(visit, {town.line("Mango lassi")});
        const auto bill = town.must(town.staff(), MakeBill{.visitId = visit, .serveRest = true});
        QCOMPARE(town.stateOf("2"), "billing");
        town.must(town.staff(), PayPart{bill.id, bill.version});
        town.skip(3h);
        QCOMPARE(town.stateOf("2"), "cleaning");
        QCOMPARE(outcomeOf(town.send(town.staff(), SeatParty{id})), "conflict");
        QVERIFY(town.view().rows<VisitItem>().empty() && town.view().rows<VisitDetails>().empty());

        town.must(town.staff(), MarkTableReady{id});
        QCOMPARE(town.stateOf("2"), "free");
        QCOMPARE(town.table("2").since, town.now());
        QCOMPARE(problemsIn(town), "");
    }

    void ofTwoWaitersWhoSeatOneTableOneWins()
    {
        DiningTown town;
        Track track(town);
        for (const auto* name : {"1", "2", "3", "10"}) {
            const auto seat = Request::of(town.staff(), SeatParty{town.table(name).id});
            QCOMPARE(tally(track.race({seat}, {seat})), "conflict done");
        }
        QCOMPARE(problemsIn(town), "");
    }

    void aPartyMovesAndItsTicketsFollow()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        town.seat("3");
        town.addRound(visit, {town.line("Seekh kebab")});
        const auto arrived = town.ticket("Seekh kebab").arrivesAt;
        town.skip(2min);
        QCOMPARE(outcomeOf(town.send(town.staff(), MoveParty{visit, town.table("3").id})), "conflict");

        QCOMPARE(town.must(town.staff(), MoveParty{visit, town.table("10").id}).tables, "10");
        QCOMPARE(town.stateOf("1") + ' ' + town.stateOf("10"), "cleaning occupied");
        QCOMPARE(town.ticket("Seekh kebab").was, "1");
        QCOMPARE(town.ticket("Seekh kebab").arrivesAt, arrived);
    }

    void aLargePartyJoinsFreeTablesAndGivesOneUp()
    {
        DiningTown town;
        const auto visit = town.seat("10", 9);
        QCOMPARE(town.must(town.staff(), JoinTable{visit, town.table("2").id}).tables, "2+10");
        QCOMPARE(outcomeOf(town.send(town.staff(), JoinTable{visit, town.table("2").id})), "conflict");
        QCOMPARE(town.must(town.staff(), ReleaseTable{visit, town.table("10").id}).tables, "2");
        QCOMPARE(town.stateOf("10"), "cleaning");
        QCOMPARE(refusalOf(town.send(town.staff(), ReleaseTable{visit, town.table("2").id})),
                 "Table 2 is the party's only one.");
    }

    void joinedPartiesShareOneVisitWithAllTheirDishesAndNotes()
    {
        DiningTown town;
        const auto newcomers = town.seat("1");
        town.must(town.staff(), EditVisit{newcomers, {}, "Coeliac"});
        town.addRound(newcomers, {{town.dish("Seekh kebab"), 2, {}, "No chilli", 2}});
        town.must(town.staff(), CallWaiter{newcomers});
        QVERIFY(town.work<StartTickets>("Seekh kebab"));
        const auto cooking = town.ticket("Seekh kebab");
        town.skip(3min);
        const auto hosts = town.seat("2", 3);
        town.addRound(hosts, {town.line("Seekh kebab")});

        const auto both = town.must(town.staff(), JoinTable{hosts, town.table("1").id});
        QCOMPARE(both.tables, "1+2");
        QCOMPARE(both.guests, 5);
        QVERIFY(both.waiterCalledAt);
        QCOMPARE(town.itemsOf(hosts), "1 Seekh kebab placed, 2 Seekh kebab cooking");
        const auto moved = town.view().tickets().at(cooking.id);
        QVERIFY(moved.visitId == hosts && moved.startedAt == cooking.startedAt && moved.seat == 5);
        const auto& details = town.view().rows<VisitDetails>().at(hosts);
        QCOMPARE(details.notes, "Coeliac");
        QCOMPARE(details.lineNotes.at(0).lineNumber, moved.lineNumber);
        QCOMPARE(refusalOf(town.send(town.staff(), AddRound{newcomers, {town.line("Mango lassi")}})),
                 "The party at table 1 has joined another.");

        QCOMPARE(town.pay(hosts).subtotal, town.money("720.00"));
        QCOMPARE(town.stateOf("1") + ' ' + town.stateOf("2"), "cleaning cleaning");
        QCOMPARE(problemsIn(town), "");
    }

    void aPartyLeavesWithoutABillOnlyIfItOwesNothing()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto lassi = town.addRound(visit, {town.line("Mango lassi")}).front();
        QCOMPARE(outcomeOf(town.send(town.staff(), EndVisit{visit})), "conflict");
        town.must(town.staff(), CancelItem{visit, lassi.id});
        town.must(town.staff(), EndVisit{visit});
        QCOMPARE(town.stateOf("1"), "cleaning");
        QCOMPARE(town.ticket("Mango lassi").state, TicketState::Voided);
        QCOMPARE(problemsIn(town), "");
    }

    void aBadFloorPlanIsRefusedWhole_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("x");
        QTest::addColumn<int>("seats");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("same name") << " 2 " << 40 << 4 << "Two tables are called 2.";
        QTest::newRow("overlap") << "5" << 10 << 4 << "Tables 2 and 5 overlap.";
        QTest::newRow("no name") << " " << 40 << 4 << "A table needs a name";
        QTest::newRow("plus") << "4+5" << 40 << 4 << "A table needs a name";
        QTest::newRow("no seats") << "5" << 40 << 0 << "Table 5 must have from 1 to 99 seats.";
        QTest::newRow("off the plan") << "5" << std::numeric_limits<int>::max() << 4 << "Table 5 must be";
    }

    void aBadFloorPlanIsRefusedWhole()
    {
        QFETCH(QString, name);
        QFETCH(int, x);
        QFETCH(int, seats);
        QFETCH(QString, refusal);
        DiningTown town;
        const auto reply = town.send(
            town.staff(), ChangeFloorPlan{town.restaurant(),
                                          {{{}, "4", "Hall", 2, {20, 1}}, {{}, name, "Hall", seats, {x, 1}}},
                                          {town.table("1").id}});
        QCOMPARE(refusalOf(reply).left(refusal.size()), refusal);
        QCOMPARE(countRows(town, "dining_tables WHERE removed = 0"), 4);
    }

    void tablesSwapNamesButOneInUseKeepsItsOwn()
    {
        DiningTown town;
        const auto renamed = [&](const QString& from, const QString& to) {
            const auto table = town.table(from);
            return PlannedTable{table.id, to, table.area, table.seats, table.spot};
        };
        town.must(town.staff(), ChangeFloorPlan{town.restaurant(), {renamed("1", "10"), renamed("10", "1")}});
        QCOMPARE(town.table("1").seats, 6);
        town.seat("2");
        town.must(town.staff(), town.draftBooking(3h, "3"));
        QCOMPARE(outcomeOf(town.send(town.staff(), ChangeFloorPlan{town.restaurant(), {renamed("2", "7")}})),
                 "conflict");
        for (const auto* name : {"2", "3"})
            QCOMPARE(outcomeOf(town.send(town.staff(),
                                         ChangeFloorPlan{town.restaurant(), {}, {town.table(name).id}})),
                     "conflict");
    }

    void anotherRestaurantCannotTouchTheRoom()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto other = town.addRestaurant("Dosa Corner", {900, 0});
        const auto stranger = Actor::restaurant(other);
        QCOMPARE(outcomeOf(town.send(stranger, SeatParty{town.table("2").id})), "not_found");
        QCOMPARE(outcomeOf(town.send(stranger, GetVisit{visit})), "not_found");
        QCOMPARE(outcomeOf(town.send(stranger, ChangeFloorPlan{other, {}, {town.table("2").id}})),
                 "not_found");
        QCOMPARE(outcomeOf(town.send(town.staff(), AddRound{visit, {{town.dish("Mango lassi", other)}}})),
                 "not_found");
    }

    void aRestaurantClosesForGoodOnlyOnceItsGuestsHaveLeft()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        town.must(town.staff(), town.draftBooking(10min));
        const RemoveRestaurant removal{town.restaurant()};
        QCOMPARE(outcomeOf(town.send(Actor::administrator(), removal)), "conflict");
        town.must(town.staff(), EndVisit{visit});
        town.must(Actor::administrator(), removal);
        QVERIFY(town.view().rows<DiningTable>().empty() && town.view().rows<BookingDetails>().empty());
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(TablesTest)

} // namespace tiffin::test

#include "tables_test.moc"
