#include "protocol/billing.h"
#include "protocol/counter.h"
#include "protocol/directory.h"
#include "protocol/interventions.h"
#include "tests/printing/print_town.h"

namespace tiffin::test {

class SlipsTest : public QObject {
    Q_OBJECT

private slots:
    void aStationGetsOneSlipOfItsOwnDishesOnAcceptance()
    {
        PrintTown town;
        town.startSpooler();
        town.must(town.staff(), EditDish{.dishId = town.dish("Seekh kebab"), .allergens = {{"egg", "milk"}}});
        auto draft = town.draftOrder();
        draft.lines.push_back({town.dish("Seekh kebab"), 2, {}, "no \x1bp onion"});
        draft.lines.push_back({town.dish("Mango lassi"), 1});
        const auto order = town.placeOrder(draft);
        QVERIFY(town.jobs().empty());

        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        const auto paper = town.device.paper(1);
        TIFFIN_SAYS(paper, "Order #1|Delivery|");
        TIFFIN_SAYS(paper, "1 x Paneer tikka|2 x Seekh kebab|NOTE: no p onion|ALLERGENS: egg, milk|");
        QVERIFY(!paper.text().contains("lassi") && !paper.text().contains("Asha"));

        town.waitForQueueToEmpty();
        town.must(town.staff(), StartTickets{{town.ticketsOf(order)[0].id}});
        QVERIFY(town.move(town.staff(), order, Status::Ready));
        QVERIFY(town.jobs().empty());
    }

    void twoCallsAtOnceWithOneKeyAndAThirdAfterARestartPrintOneTicket()
    {
        PrintTown town;
        town.must(town.staff(), EditRestaurant{.restaurantId = town.restaurant(), .autoAccept = true});
        for (int call = 0; call < 2; ++call)
            town.client().submit(Request::of(Actor::customer(), town.draftOrder(), "once"), {});
        town.settle();
        town.restart();
        QVERIFY(town.send(Actor::customer(), town.draftOrder(), "once"));
        town.startSpooler();
        town.waitForQueueToEmpty();
        QCOMPARE(town.view().orders().size(), 1U);
        QCOMPARE(town.device.papers.size(), 1U);
        QVERIFY(!town.device.paper(1).text().contains("COPY"));
    }

    void aScheduledOrderPrintsWhenItsTimeComesAndNotIfCancelledBefore()
    {
        PrintTown town;
        auto draft = town.draftOrder();
        draft.kind = OrderKind::Collection;
        draft.due = town.now() + 1h;
        town.addAcceptedOrder(draft);
        QVERIFY(town.move(town.staff(), town.addAcceptedOrder(draft), Status::Cancelled));
        town.skip(44min);
        QVERIFY(town.jobs().empty());
        town.skip(2min);
        QCOMPARE(town.jobs().size(), 1U);
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(1), "Order #1|Collection for ");
    }

    void aStationWithNoScreenHearsOfChangesAndVoids()
    {
        PrintTown town;
        town.printAt("Paneer tikka", StationMode::PrintOnly);
        town.startSpooler();
        auto draft = town.draftOrder();
        draft.lines[0].quantity = 3;
        const auto order = town.addAcceptedOrder(draft);
        TIFFIN_SAYS(town.device.paper(1), "3 x Paneer tikka");
        town.must(town.staff(), AdjustLine{.orderId = order, .lineNumber = 1, .quantity = 1});
        TIFFIN_SAYS(town.device.paper(2), "CHANGE: NOT A NEW ORDER|Order #1|");
        TIFFIN_SAYS(town.device.paper(2), "2 x Paneer tikka");
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        TIFFIN_SAYS(town.device.paper(3), "VOID: DO NOT MAKE|Order #1|");
        town.waitForQueueToEmpty();
        QCOMPARE(town.device.papers.size(), 3U);
    }

    void aStationThatLosesItsScreenGetsItsWaitingTicketsOnPaperOnce()
    {
        PrintTown town;
        auto draft = town.draftOrder();
        draft.lines = {{town.dish("Mango lassi"), 2}};
        town.addAcceptedOrder(draft);
        QVERIFY(town.jobs().empty());
        town.printAt("Mango lassi", StationMode::PrintOnly);
        QCOMPARE(town.jobs().size(), 1U);
        town.must(town.staff(), EditStation{town.view().dishes().at(town.dish("Mango lassi")).stationId,
                                            "Bar", StationMode::PrintOnly, town.printer});
        QCOMPARE(town.jobs().size(), 1U);
    }

    void aStationThatTakesOverGetsTheTicketsOnItsOwnPrinter()
    {
        PrintTown town;
        const LoopbackPrinter other;
        const auto grill =
            town.must(town.staff(), AddStation{town.restaurant(), "Grill", StationMode::PrintOnly,
                                               town.addPrinter("Grill", other)});
        const auto order = town.addAcceptedOrder();
        town.must(town.staff(), RemoveStation{town.ticketsOf(order)[0].stationId, grill.id});
        QCOMPARE(town.jobs().size(), 2U);
        QCOMPARE(town.jobs().back().printerId, grill.printerId);
        QCOMPARE(town.jobs().back().kind, SlipKind::Ticket);
    }

    void aTicketThatPrintsLateSaysWhatHasBecomeOfItsDishes()
    {
        PrintTown town;
        auto draft = town.draftOrder();
        draft.lines.push_back({town.dish("Seekh kebab")});
        const auto tickets = town.ticketsOf(town.addAcceptedOrder(draft));
        town.must(town.staff(), FinishTickets{{tickets[0].id}});
        town.must(town.staff(), StartTickets{{tickets[1].id}});
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(1), "1 x Paneer tikka|ALREADY DONE|1 x Seekh kebab|ALREADY STARTED|");
    }

    void aPrintedOrderThatIsPutOffPrintsItsNewTime()
    {
        PrintTown town;
        const auto order = town.order(town.addAcceptedOrder());
        town.must(Actor::dispatcher(),
                  EditOrder{.orderId = order.id, .version = order.version, .due = town.now() + 2h});
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(2), "CHANGE: NOT A NEW ORDER|Order #1|Delivery for ");
    }

    void aScheduledOrderThatTheCounterStartsPrintsAtOnceWithTodaysAllergens()
    {
        PrintTown town;
        auto draft = town.draftOrder();
        draft.due = town.now() + 3h;
        const auto order = town.addAcceptedOrder(draft);
        town.must(town.staff(), EditDish{.dishId = town.dish("Paneer tikka"), .allergens = {{"cashew"}}});
        QVERIFY(town.move(town.staff(), order, Status::Preparing));
        QCOMPARE(town.jobs().size(), 1U);
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(1), "1 x Paneer tikka|ALLERGENS: cashew|");
    }

    void drinksThatNeedNoPreparationStillPrint()
    {
        PrintTown town;
        town.printAt("Mango lassi", StationMode::NoPreparation);
        auto draft = town.draftOrder();
        draft.lines = {{town.dish("Mango lassi"), 2}};
        town.addAcceptedOrder(draft);
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(1), "2 x Mango lassi");
    }

    void aTablesCoursesPrintAsTheyAreFiredAndAMoveIsTold()
    {
        PrintTown town;
        town.printAt("Paneer tikka", StationMode::PrintOnly);
        town.startSpooler();
        const auto visit = town.must(town.staff(), SeatParty{town.addTable("4")}).id;
        town.must(town.staff(), AddRound{visit,
                                         {{.dishId = town.dish("Paneer tikka"), .seat = 1, .course = 1},
                                          {.dishId = town.dish("Seekh kebab"), .course = 2}}});
        TIFFIN_SAYS(town.device.paper(1), "Table 4|Round 1, party of 2|");
        TIFFIN_SAYS(town.device.paper(1), "1 x Paneer tikka|Seat 1, Course 1|---");
        town.must(town.staff(), MoveParty{visit, town.addTable("9")});
        TIFFIN_SAYS(town.device.paper(2), "CHANGE: NOT A NEW ORDER|Table 9|");
        QVERIFY(!town.device.paper(2).text().contains("kebab"));
        town.must(town.staff(), FireCourse{visit, 2});
        QVERIFY(town.device.paper(3).text().startsWith("Table 9|"));
        TIFFIN_SAYS(town.device.paper(3), "1 x Seekh kebab|Course 2|");
    }

    void aReceiptShowsItsAdjustmentsAndASecondIsACopy()
    {
        PrintTown town;
        town.startSpooler();
        auto draft = town.draftOrder();
        draft.lines = {{town.dish("Mango lassi"), 3}};
        const auto order = town.addAcceptedOrder(draft);
        town.must(town.staff(), AdjustLine{.orderId = order, .lineNumber = 1, .quantity = 1});
        town.must(town.staff(), RefundOrder{order, town.money("94.50")});
        town.must(town.staff(), PrintReceipt{order});
        const auto paper = town.device.paper(1);
        QVERIFY(paper.text().startsWith("Spice Route|"));
        TIFFIN_SAYS(paper, "Asha Rao|");
        TIFFIN_SAYS(paper, "3 x Mango lassi 270.00|Void: 1 x Mango lassi -90.00|");
        TIFFIN_SAYS(paper, "Subtotal 180.00|Tax 9.00|Total INR 189.00|Paid 283.50|Refunded 94.50|");
        town.must(town.staff(), PrintReceipt{order});
        QVERIFY(town.device.paper(2).text().startsWith("COPY|"));
    }

    void everyOrdersReceiptPrintsOnceUnasked()
    {
        PrintTown town;
        town.must(town.staff(), SavePrinter{.restaurantId = town.restaurant(),
                                            .printerId = town.printer,
                                            .name = "Pass",
                                            .host = "127.0.0.1",
                                            .port = town.device.port(),
                                            .everyOrder = true});
        auto draft = town.draftOrder();
        draft.payment = Payment::CashDue;
        town.addReadyOrder(draft);
        QCOMPARE(town.jobs().size(), 2U);
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(2), "CASH DUE 273.00|");
    }

    void aWaitingReceiptForgetsAnErasedCustomer()
    {
        PrintTown town;
        const auto order = town.placeOrder();
        QVERIFY(town.move(town.staff(), order, Status::Rejected));
        town.must(town.staff(), PrintReceipt{order});
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        town.startSpooler();
        TIFFIN_SAYS(town.device.paper(1), "NOT DELIVERED");
        QVERIFY(!town.device.paper(1).text().contains("Asha"));
    }

    void aBillShowsItsSumsAndWhoHasPaid()
    {
        PrintTown town;
        town.startSpooler();
        const auto visit = town.must(town.staff(), SeatParty{town.addTable("4")}).id;
        town.must(town.staff(), AddRound{visit, {{town.dish("Mango lassi"), 2}}});
        auto bill = town.must(town.staff(),
                              MakeBill{.visitId = visit, .discountRate = 10_percent, .serveRest = true});
        town.must(town.staff(), PrintBill{bill.id});
        TIFFIN_SAYS(town.device.paper(1), "Table 4 Bill 1|");
        TIFFIN_SAYS(town.device.paper(1),
                    "Subtotal 180.00|Discount 10% -18.00|Tax 5% 8.10|Total INR 170.10|");
        town.waitForQueueToEmpty();

        town.advance(5s);
        bill = town.must(town.staff(), SplitBill{bill.id, bill.version});
        town.must(town.staff(), PayPart{bill.id, bill.version, 1, PaymentMethod::Card, town.money("10.00")});
        town.must(town.staff(), PrintBill{bill.id});
        TIFFIN_SAYS(town.device.paper(2), "Part 1: Paid by card 85.05|Tip 10.00|Part 2: To pay 85.05|");
        QVERIFY(!town.device.paper(2).text().contains("COPY"));
    }

    void aReportAndATicketPrintOnRequest()
    {
        PrintTown town;
        town.must(town.staff(),
                  PrintReport{town.restaurant(), {"Closing", {{SlipStyle::Bold, "Sales", "12.00"}}}});
        const auto order = town.addAcceptedOrder();
        town.must(town.staff(), PrintTickets{{town.ticketsOf(order)[0].id}});
        town.restart();
        town.startSpooler();
        QCOMPARE(town.device.paper(1).text(), "Sales 12.00|");
        TIFFIN_SAYS(town.device.paper(3), "COPY|It may have printed before|Order #1|");
    }
};

TIFFIN_TEST(SlipsTest)

} // namespace tiffin::test

#include "slips_test.moc"
