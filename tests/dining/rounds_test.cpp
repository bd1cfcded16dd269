#include "core/random.h"
#include "tests/dining/dining_town.h"
#include "tests/engine/track.h"

namespace tiffin::test {

class RoundsTest : public QObject {
    Q_OBJECT

    static int stockOf(const DiningTown& town, const QString& name)
    {
        return town.view().dishes().at(town.dish(name)).stock.value();
    }

    /// Any of a waiter's or a cook's commands, on any rows, whether or not it makes sense just now.
    static void doSomething(DiningTown& town, Random& random)
    {
        const auto any = [&]<class Row>(const Row& none) {
            const auto& rows = town.view().rows<Row>();
            return rows.empty()
                       ? none
                       : *std::next(rows.begin(), static_cast<std::ptrdiff_t>(random.below(rows.size())));
        };
        const auto table = any(DiningTable()).id;
        const auto visit = any(Visit()).id;
        const auto item = any(VisitItem());
        const auto ticket = any(Ticket()).id;
        const auto upTo = [&](std::size_t most) { return static_cast<int>(random.below(most + 1)); };
        const auto attempt = [&](const auto& command) {
            return std::function([&town, command] { return outcomeOf(town.send(town.staff(), command)); });
        };
        const AddRound round{
            visit, {town.line("Seekh kebab", upTo(3), 1 + upTo(2)), town.line("Mango lassi", upTo(3))}};
        const std::array attempts{attempt(SeatParty{table}),
                                  attempt(MarkTableReady{table}),
                                  attempt(round),
                                  attempt(round),
                                  attempt(MoveParty{visit, table}),
                                  attempt(JoinTable{visit, table}),
                                  attempt(ReleaseTable{visit, table}),
                                  attempt(FireCourse{visit, upTo(3)}),
                                  attempt(HoldCourse{visit, upTo(3)}),
                                  attempt(ServeItems{item.visitId, {item.id}}),
                                  attempt(RemakeItem{item.visitId, item.id}),
                                  attempt(CancelItem{item.visitId, item.id, ItemReason::Mistake, 1}),
                                  attempt(MoveItem{item.visitId, item.id, visit}),
                                  attempt(EndVisit{visit}),
                                  attempt(StartTickets{{ticket}}),
                                  attempt(FinishTickets{{ticket}}),
                                  attempt(AcknowledgeVoids{{ticket}})};
        QVERIFY(random.pick(attempts)() != "store_failed");
        if (item.id && isOutstanding(item) && random.chance(0.03) &&
            town.view().rows<Visit>().contains(item.visitId) &&
            town.send(town.staff(), MakeBill{.visitId = item.visitId, .serveRest = true})) {
            const auto bill = *town.view().rows<Bill>().begin();
            town.must(town.staff(), PayPart{bill.id, bill.version});
        }
    }

private slots:
    void aRoundCopiesItsDishesAndLaterEditsDoNotChangeIt()
    {
        DiningTown town;
        const auto tikka = town.dish("Paneer tikka");
        const OptionGroup heat{"Heat", 1, 1, {{"Mild", {}}, {"Fiery", town.money("15.00")}}};
        town.must(town.staff(), EditDish{.dishId = tikka, .optionGroups = {{heat}}});
        const auto visit = town.seat("1");
        QCOMPARE(outcomeOf(town.send(town.staff(), AddRound{visit, {{tikka}}})), "invalid");
        town.addRound(visit, {{tikka, 2, {"Fiery"}, "", 2}});
        town.must(town.staff(), EditDish{.dishId = tikka, .name = "Tikka", .price = town.money("999.00")});

        const auto item = town.visit(visit).items.at(0);
        QCOMPARE(item.name, "Paneer tikka");
        QCOMPARE(item.unitPrice, town.money("275.00"));
        QCOMPARE(town.ticket("Paneer tikka").seat, 2);
    }

    void theBillCoversAllRoundsAndNoCancelledItem()
    {
        DiningTown town;
        const auto visit = town.seat("2");
        town.addRound(visit, {town.line("Paneer tikka"), town.line("Seekh kebab")});
        const auto second =
            town.addRound(visit, {town.line("Mango lassi", 0, 2), town.line("Tandoori roti", 0, 3)});
        town.must(town.staff(), CancelItem{visit, second.back().id, ItemReason::Mistake, 1});
        QCOMPARE(town.ticket("Tandoori roti").quantity, 2);
        QCOMPARE(town.pay(visit).total, town.money("829.50"));
    }

    void aRepeatedRoundGetsTheFirstAnswerEvenAfterARestart()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto round = Request::of(town.staff(), AddRound{visit, {town.line("Mango lassi")}}, "tap");
        QCOMPARE(tally(Track(town).race({round}, {round})), "done done");
        town.restart();
        QCOMPARE(town.send(town.staff(), AddRound{visit, {town.line("Mango lassi")}}, "tap")->number, 1);
        QCOMPARE(town.itemsOf(visit), "1 Mango lassi placed");
        QCOMPARE(countRows(town, "tickets"), 1);
    }

    void whenOneAddsADishAsAnotherCancelsOneBothHold()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        Track track(town);
        for (int turn = 0; turn < 10; ++turn) {
            const auto roti = town.addRound(visit, {town.line("Tandoori roti")}).front();
            QCOMPARE(
                tally(track.race({Request::of(town.staff(), AddRound{visit, {town.line("Mango lassi")}})},
                                 {Request::of(town.staff(), CancelItem{visit, roti.id})})),
                "done done");
        }
        QCOMPARE(town.pay(visit).subtotal, town.money("900.00"));
        QCOMPARE(problemsIn(town), "");
    }

    void tablesAndDeliveriesShareTheStockAndARefusedRoundTakesNone()
    {
        DiningTown town;
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .stock = 5});
        town.placeOrder();
        const auto visit = town.seat("1");
        const auto tikka = town.line("Paneer tikka", 0, 3);
        QCOMPARE(
            outcomeOf(town.send(town.staff(), AddRound{visit, {town.line("Mango lassi"), tikka, tikka}})),
            "sold_out");
        QCOMPARE(town.itemsOf(visit), "");
        const auto item = town.addRound(visit, {tikka}).front();
        QCOMPARE(stockOf(town, "Paneer tikka"), 1);

        town.must(town.staff(), CancelItem{visit, item.id, ItemReason::GuestRequest, 1});
        QCOMPARE(stockOf(town, "Paneer tikka"), 2);
        QVERIFY(town.work<StartTickets>("Paneer tikka"));
        town.must(town.staff(), CancelItem{visit, item.id});
        QCOMPARE(stockOf(town, "Paneer tikka"), 2);
    }

    void aServedItemCannotBeCancelledNorACancelledOneServed()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto items = town.addRound(
            visit, {town.line("Mango lassi"), town.line("Seekh kebab"), town.line("Tandoori roti")});
        town.must(town.staff(), ServeItems{visit, {items[0].id}});
        town.must(town.staff(), CancelItem{visit, items[1].id});
        QVERIFY(
            refusalOf(town.send(town.staff(), CancelItem{visit, items[0].id})).contains("has been served"));
        QCOMPARE(refusalOf(town.send(town.staff(), ServeItems{visit, {items[2].id, items[1].id}})),
                 "Seekh kebab has been cancelled.");
        QCOMPARE(town.itemsOf(visit),
                 "1 Mango lassi served, 1 Seekh kebab cancelled, 1 Tandoori roti placed");
    }

    void laterCoursesWaitForTheWaitersCallAndGoInTurn()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        town.addRound(visit, {town.line("Mango lassi"), town.line("Paneer tikka", 1),
                              town.line("Seekh kebab", 2), town.line("Tandoori roti", 3)});
        QCOMPARE(town.itemsOf(visit),
                 "1 Mango lassi placed, 1 Paneer tikka placed, 1 Seekh kebab held, 1 Tandoori roti held");
        QCOMPARE(refusalOf(town.send(town.staff(), FireCourse{visit, 3})),
                 "Course 2 is still held. Fire that first.");
        QVERIFY(town.addRound(visit, {town.line("Seekh kebab", 2)}).front().held);

        town.restart(1h);
        town.must(town.staff(), FireCourse{visit, 2});
        QCOMPARE(town.ticket("Seekh kebab").arrivesAt, town.now());
        QCOMPARE(outcomeOf(town.send(town.staff(), FireCourse{visit, 2})), "conflict");
        QVERIFY2(!town.addRound(visit, {town.line("Paneer tikka", 2)}).front().held,
                 "It joins a course that is under way");
        QVERIFY(town.ticket("Tandoori roti").isHeld(town.now()));
    }

    void aCourseWithNothingBeforeItGoesAtOnce()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto first = town.addRound(visit, {town.line("Mango lassi"), town.line("Seekh kebab", 2)});
        QVERIFY(!first.back().held);
        town.must(town.staff(), ServeItems{visit, {first.back().id}});
        QVERIFY(!town.addRound(visit, {town.line("Tandoori roti", 3)}).front().held);
    }

    void holdingACourseAgainSparesWhatIsOnTheStove()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        town.addRound(visit, {town.line("Paneer tikka", 1), town.line("Seekh kebab", 1)});
        QVERIFY(town.work<StartTickets>("Paneer tikka"));
        town.must(town.staff(), HoldCourse{visit, 1});
        QCOMPARE(town.itemsOf(visit), "1 Paneer tikka cooking, 1 Seekh kebab held");
        QCOMPARE(outcomeOf(town.send(town.staff(), HoldCourse{visit, 1})), "conflict");
    }

    void aDishThatMovesIsChargedToItsNewTableWithItsNote()
    {
        DiningTown town;
        const auto wrong = town.seat("1");
        const auto right = town.seat("2");
        const auto item = town.addRound(wrong, {{town.dish("Seekh kebab"), 1, {}, "No onion"}}).front();
        town.addRound(right, {town.line("Mango lassi")});
        const auto moved = town.must(town.staff(), MoveItem{wrong, item.id, right, 2});
        QCOMPARE(town.view().rows<VisitDetails>().at(right).lineNotes.at(0).lineNumber, moved.lineNumber);
        QCOMPARE(countRows(town, "tickets"), 2);
        town.must(town.staff(), EndVisit{wrong});
        QCOMPARE(town.pay(right).subtotal, town.money("330.00"));
    }

    void whatABillCoversCannotChange()
    {
        DiningTown town;
        const auto billed = town.seat("1");
        const auto other = town.seat("2");
        town.addRound(billed, {town.line("Mango lassi")});
        const auto item = town.addRound(other, {town.line("Seekh kebab")}).front();
        const auto bill = town.must(town.staff(), MakeBill{.visitId = billed, .serveRest = true});
        QVERIFY(refusalOf(town.send(town.staff(), AddRound{billed, {town.line("Mango lassi")}}))
                    .contains("has been made"));
        QCOMPARE(outcomeOf(town.send(town.staff(), MoveItem{other, item.id, billed})), "conflict");
        QCOMPARE(outcomeOf(town.send(town.staff(), JoinTable{other, town.table("1").id})), "conflict");
        town.must(town.staff(), MoveParty{billed, town.table("3").id});
        QCOMPARE(town.stateOf("3"), "billing");
        town.must(town.staff(), ReopenBill{bill.id});
        QVERIFY(town.send(town.staff(), AddRound{billed, {town.line("Mango lassi")}}));
    }

    void aBadRoundNamesItsFault()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto lassi = town.dish("Mango lassi");
        const auto refusalFor = [&](std::vector<RoundLine> lines) {
            return refusalOf(town.send(town.staff(), AddRound{visit, std::move(lines)}));
        };
        QCOMPARE(refusalFor({}), "A round needs at least one dish.");
        QCOMPARE(refusalFor({{lassi, -1}}), "A line's quantity must be from 1 to 99.");
        QCOMPARE(refusalFor({{.dishId = lassi, .seat = 3}}), "Table 1 has no seat 3: its party is of 2.");
        QCOMPARE(refusalFor({{.dishId = lassi, .course = 5}}), "A course is from 1 to 4, or 0 for at once.");
    }

    void aCallStandsUntilItIsAnsweredAndARequestUntilTheBill()
    {
        DiningTown town;
        const auto visit = town.seat("1");
        const auto first = town.now();
        town.must(town.staff(), CallWaiter{visit});
        town.must(town.staff(), AskForBill{visit});
        town.skip(1min);
        town.must(town.staff(), CallWaiter{visit});
        town.addRound(visit, {town.line("Mango lassi")});
        QVERIFY(town.visit(visit).visit.waiterCalledAt == first &&
                town.visit(visit).visit.billAskedAt == first);
        town.must(town.staff(), AnswerCall{visit});
        town.must(town.staff(), AddRound{visit, {town.line("Mango lassi")}, true});
        QVERIFY(!town.visit(visit).visit.waiterCalledAt && !town.visit(visit).visit.billAskedAt);
    }

    void whateverStaffDoEachOutstandingItemHasOneTicketLikeIt()
    {
        DiningTown town;
        Random random(7);
        for (int step = 0; step < 700; ++step) {
            doSomething(town, random);
            for (const auto& item : town.view().rows<VisitItem>()) {
                const auto like = std::ranges::count_if(town.view().tickets(), [&](const Ticket& ticket) {
                    return ticket.visitId == item.visitId && ticket.lineNumber == item.lineNumber &&
                           ticket.state != TicketState::Voided && ticket.quantity == item.quantity &&
                           (ticket.hold == TicketHold::Course) == item.held &&
                           (isOutstanding(item) || !ticket.remake);
                });
                QVERIFY2(like == (isOutstanding(item) ? 1 : 0), qPrintable(QString("At step %1").arg(step)));
            }
        }
        QVERIFY(countRows(town, "visits WHERE joined_to IS NOT NULL") > 0 && countRows(town, "bills") > 0);
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(RoundsTest)

} // namespace tiffin::test

#include "rounds_test.moc"
