#include "protocol/billing.h"
#include "tests/engine/expect.h"
#include "tests/kitchen/kitchen_town.h"

namespace tiffin::test {

class TableTicketsTest : public QObject {
    Q_OBJECT

    static std::vector<Ticket> openTickets(const Town& town)
    {
        std::vector<Ticket> open;
        std::ranges::copy_if(town.view().tickets(), std::back_inserter(open), &Ticket::isOpen);
        return open;
    }

private slots:
    void anItemFollowsItsTicket()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        const auto item = town.addItem(visit, "Seekh kebab");
        QVERIFY(town.work<StartTickets>("Seekh kebab"));
        QCOMPARE(town.item(item).state, ItemState::Cooking);
        QVERIFY(town.work<FinishTickets>("Seekh kebab"));
        QCOMPARE(town.item(item).state, ItemState::Ready);
        QCOMPARE(refusalOf(town.work<FinishTickets>("Seekh kebab")),
                 "Seekh kebab for table 4 is already done.");
        QVERIFY(town.work<RecallTickets>("Seekh kebab"));
        QCOMPARE(town.item(item).state, ItemState::Cooking);
        QVERIFY(!town.item(item).readyAt);
        town.must(town.staff(), ServeItems{visit, {item}});
        QVERIFY(town.view().tickets().empty());
        QCOMPARE(problemsIn(town), "");
    }

    void aHeldCourseJoinsTheQueueWhenItIsFired()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        town.addItem(visit, "Mango lassi", 1, 1);
        const auto main = town.addItem(visit, "Seekh kebab", 1, 2);
        town.advance(1min);
        town.addOrder({"Paneer tikka"});
        town.advance(1min);
        town.must(town.staff(), FireCourse{visit, 2});
        QVERIFY(!town.item(main).held);

        const TakeNextTicket next{town.station("Tandoor")};
        QCOMPARE(town.must(town.staff(), next).name, "Paneer tikka");
        QCOMPARE(town.must(town.staff(), next).name, "Seekh kebab");
    }

    void aCookStartsAHeldCourseAnyway()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        town.addItem(visit, "Mango lassi", 1, 1);
        const auto main = town.addItem(visit, "Seekh kebab", 1, 2);
        QCOMPARE(outcomeOf(town.send(town.staff(), TakeNextTicket{town.station("Tandoor")})), "not_found");
        QVERIFY(town.work<StartTickets>("Seekh kebab"));
        QCOMPARE(town.item(main).state, ItemState::Cooking);
        QVERIFY(!town.item(main).held);
    }

    void splittingTheBillMakesNoTicket()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        town.addItem(visit, "Seekh kebab", 2);
        QVERIFY(town.work<FinishTickets>("Seekh kebab"));
        const auto bill = town.must(town.staff(), MakeBill{.visitId = visit, .serveRest = true});
        town.must(town.staff(), SplitBill{bill.id, bill.version});
        QCOMPARE(countRows(town, "tickets"), 1);
        QVERIFY(town.view().tickets().empty());
    }

    void aFinishedDishThatMovesIsNotCookedAgain()
    {
        KitchenTown town;
        const auto first = town.seatAt("4"), second = town.seatAt("5");
        const auto item = town.addItem(first, "Seekh kebab");
        QVERIFY(town.work<FinishTickets>("Seekh kebab"));
        town.must(town.staff(), MoveItem{first, item, second});
        town.addItem(second, "Seekh kebab");

        const auto open = openTickets(town);
        QCOMPARE(open.size(), 1U);
        QCOMPARE(open.front().quantity, 1);
        QCOMPARE(town.item(item).state, ItemState::Ready);
        QCOMPARE(problemsIn(town), "");
    }

    void joinedTablesKeepTheirTicketsAndTimers()
    {
        KitchenTown town;
        const auto first = town.seatAt("4"), second = town.seatAt("5");
        town.addItem(first, "Seekh kebab", 2);
        QVERIFY(town.work<StartTickets>("Seekh kebab"));
        const auto before = town.ticket("Seekh kebab");
        town.advance(3min);
        town.addItem(second, "Seekh kebab");
        const auto table = std::ranges::find(town.view().rows<DiningTable>(), "4", &DiningTable::name)->id;
        town.must(town.staff(), JoinTable{second, table});

        int portions = 0;
        for (const auto& ticket : openTickets(town))
            portions += ticket.visitId == second ? ticket.quantity : 0;
        QCOMPARE(portions, 3);
        const auto after = town.view().tickets().at(before.id);
        QCOMPARE(std::pair(after.arrivesAt, after.startedAt), std::pair(before.arrivesAt, before.startedAt));
        QCOMPARE(after.change, TicketChange::Table);
        QCOMPARE(after.was, "4");
    }

    void acknowledgingAChangeDoesNotClearAVoidThatCameSince()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        const auto item = town.addItem(visit, "Seekh kebab", 3);
        for (int cut = 0; cut < 2; ++cut)
            town.must(town.staff(), CancelItem{.visitId = visit, .itemId = item, .quantity = 1});
        QCOMPARE(town.ticket("Seekh kebab").quantity, 1);
        QCOMPARE(town.ticket("Seekh kebab").was, "3");

        town.must(town.staff(), CancelItem{visit, item});
        QVERIFY(town.work<AcknowledgeChanges>("Seekh kebab"));
        QCOMPARE(refusalOf(town.work<FinishTickets>("Seekh kebab")),
                 "Seekh kebab is void, because it was taken off table 4.");
        town.must(town.staff(), EndVisit{visit});
        QVERIFY(town.work<AcknowledgeVoids>("Seekh kebab"));
        QVERIFY(town.view().tickets().empty());
    }

    void aPortionTakenOffAFinishedDishWaitsForAcknowledgement()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        const auto item = town.addItem(visit, "Seekh kebab", 3);
        QVERIFY(town.work<FinishTickets>("Seekh kebab"));
        town.must(town.staff(), MoveParty{visit, town.addTable("9")});
        QVERIFY(!town.ticket("Seekh kebab").change);
        town.must(town.staff(), CancelItem{.visitId = visit, .itemId = item, .quantity = 1});
        QCOMPARE(town.ticket("Seekh kebab").change, TicketChange::Quantity);
        QCOMPARE(town.item(item).state, ItemState::Ready);
    }

    void aDishThatIsSentBackIsCookedOnceMore()
    {
        KitchenTown town;
        const auto visit = town.seatAt("4");
        const auto item = town.addItem(visit, "Seekh kebab");
        town.must(town.staff(), ServeItems{visit, {item}});
        town.must(town.staff(), RemakeItem{visit, item});
        QCOMPARE(outcomeOf(town.send(town.staff(), RemakeItem{visit, item})), "conflict");
        QCOMPARE(openTickets(town).size(), 1U);
        QVERIFY(town.ticket("Seekh kebab").rush);
    }
};

TIFFIN_TEST(TableTicketsTest)

} // namespace tiffin::test

#include "table_tickets_test.moc"
