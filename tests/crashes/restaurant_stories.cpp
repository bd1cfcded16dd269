#include "protocol/billing.h"
#include "protocol/cooking.h"
#include "protocol/counter.h"
#include "protocol/dining.h"
#include "protocol/directory.h"
#include "protocol/guests.h"
#include "protocol/printing.h"
#include "tests/crashes/gauntlet.h"

namespace tiffin::test {
namespace {

std::vector<TableId> layTables(Gauntlet& town)
{
    town.run(town.staff(),
             ChangeFloorPlan{
                 town.restaurant(),
                 {{.name = "1", .spot = {0}}, {.name = "2", .spot = {6}}, {.name = "3", .spot = {12}}}});
    std::vector<TableId> tables;
    for (const auto& table : town.view().rows<DiningTable>())
        tables.push_back(table.id);
    return tables;
}

void theKitchenCooks(Gauntlet& town)
{
    const auto staff = town.staff();
    auto draft = town.draftOrder();
    draft.lines = {{town.dish("Paneer tikka"), 3}, {town.dish("Seekh kebab")}};
    const auto order = town.addAcceptedOrder(draft);
    const auto paneer = town.ticketsOf(order).at(0);
    const auto kebab = town.ticketsOf(order).at(1);
    town.run(Actor::planner(), PaceOrder{order, town.now() + 5min});
    town.run(staff, RushTickets{{paneer.id}});
    town.run(staff, TakeNextTicket{paneer.stationId});
    town.run(staff, StartTickets{{kebab.id}});
    town.run(staff, PushBackOrder{order, 5min});
    town.run(staff, AdjustLine{order, paneer.lineNumber, 2});
    town.run(staff, AcknowledgeChanges{{paneer.id}});
    town.run(staff, FinishTickets{{paneer.id, kebab.id}});
    town.run(staff, PackTickets{{kebab.id}});
    town.run(staff, RecallTickets{{paneer.id}});
    town.run(staff, RemakeTickets{{kebab.id}});
    town.move(Actor::dispatcher(), order, Status::Cancelled).value();
    town.run(staff, AcknowledgeVoids{{paneer.id}});

    draft.due = town.now() + 3h;
    town.addAcceptedOrder(draft);
    town.fire(TimerKind::TicketArrival);
}

void theMenuChanges(Gauntlet& town)
{
    const auto staff = town.staff();
    const auto here = town.restaurant();
    const auto grill = town.run(staff, AddStation{here, "Grill"}).id;
    town.run(staff, EditStation{grill, "Sigri"});
    town.run(staff, RemoveStation{grill});
    const auto dal = town.run(staff, AddDish{here, {"Dal", "Curries", "Tandoor", town.money("120.00")}}).id;
    town.run(staff, EditDish{.dishId = dal, .price = town.money("130.00"), .dailyStock = 20});
    town.run(staff, RenameCategory{here, "Curries", "Mains"});
    town.run(staff, ArrangeMenu{here,
                                {dal, town.dish("Mango lassi"), town.dish("Tandoori roti"),
                                 town.dish("Seekh kebab"), town.dish("Paneer tikka")}});
    town.run(staff, RemoveDish{town.dish("Seekh kebab")});
    town.run(staff, SellOut{town.dish("Mango lassi"), true, true});
    town.run(staff, SetPacing{here, !town.view().restaurants().at(here).pacesTickets});
    town.run(staff, SetBusy{here, 10min, town.now() + 1h});
    town.run(staff, PauseRestaurant{here, town.now() + 1h});
    town.fire(TimerKind::DishReturn);
    town.fire(TimerKind::StockReset);
}

void aPartyDines(Gauntlet& town)
{
    const auto staff = town.staff();
    const auto tables = layTables(town);
    const auto visit = town.run(staff, SeatParty{tables[0]}).id;
    town.run(staff, EditVisit{visit, 3, "A birthday"});
    town.run(staff, JoinTable{visit, tables[1]});
    town.run(staff, ReleaseTable{visit, tables[1]});
    const auto items = town.run(staff, AddRound{visit,
                                                {{town.dish("Mango lassi")},
                                                 {.dishId = town.dish("Tandoori roti"), .course = 1},
                                                 {.dishId = town.dish("Seekh kebab"), .course = 2}}})
                           .items;
    town.run(staff, FireCourse{visit, 2});
    town.run(staff, HoldCourse{visit, 2});
    town.run(staff, CancelItem{visit, items.at(2).id});
    for (const auto& ticket : std::vector(town.view().tickets().begin(), town.view().tickets().end())) {
        if (ticket.isOpen())
            town.must(staff, FinishTickets{{ticket.id}});
    }
    town.run(staff, ServeItems{visit, {items.at(0).id}});
    town.run(staff, RemakeItem{visit, items.at(0).id});
    town.run(staff, MoveParty{visit, tables[2]});
    town.run(staff, MarkTableReady{tables[0]});
    town.run(staff, MoveItem{visit, items.at(1).id, town.must(staff, SeatParty{tables[0]}).id});
    town.run(staff, CallWaiter{visit});
    town.run(staff, AnswerCall{visit});
}

void aPartyPays(Gauntlet& town)
{
    const auto staff = town.staff();
    const auto tables = layTables(town);
    town.must(staff,
              SavePrinter{
                  .restaurantId = town.restaurant(), .name = "Till", .host = "127.0.0.1", .receipts = true});
    town.run(staff, EndVisit{town.must(staff, SeatParty{tables[1]}).id});
    const auto visit = town.must(staff, SeatParty{tables[0]}).id;
    town.run(Actor::system(),
             AddGuestRound{visit, {{town.dish("Paneer tikka")}, {town.dish("Mango lassi")}}});
    town.run(staff, AskForBill{visit});
    town.run(staff, ReopenBill{town.run(staff, MakeBill{.visitId = visit, .serveRest = true}).id});
    town.run(staff, CompItem{town.newest<VisitItem>().id, ItemReason::Goodwill});
    auto bill = town.must(staff, MakeBill{visit});
    bill = town.run(staff, SplitBill{bill.id, bill.version});
    town.run(staff, PrintBill{bill.id});
    bill = town.run(staff, PayPart{bill.id, bill.version, 1});
    bill = town.run(staff, UndoPayment{bill.id, bill.version, 1});
    bill = town.must(staff, PayPart{bill.id, bill.version, 1});
    town.run(staff, PayPart{bill.id, bill.version, 2});
    town.run(staff, CorrectPayment{bill.id, 1, PaymentMethod::Card});
    town.run(staff, RefundBill{bill.id, town.money("50.00")});
}

void tablesAreBookedAndGivenTablets(Gauntlet& town)
{
    const auto staff = town.staff();
    const auto table = layTables(town).at(0);
    town.run(Actor::system(), RedeemTabletCode{town.run(staff, IssueTabletCode{table}).code});
    town.run(staff, RevokeTablet{table, town.must(staff, ListTablets{table}).at(0).id});
    const BookTable booking{.restaurantId = town.restaurant(), .startsAt = town.now() + 2h, .name = "Rao"};
    town.run(staff, CancelBooking{town.run(staff, booking).id});
    town.must(staff, booking);
    town.fire(TimerKind::BookingHold);
    town.fire(TimerKind::BookingLapse);
}

void aPrinterPrints(Gauntlet& town)
{
    const auto staff = town.staff();
    const auto printer = town.run(staff, SavePrinter{.restaurantId = town.restaurant(),
                                                     .name = "Till",
                                                     .host = "127.0.0.1",
                                                     .receipts = true})
                             .id;
    const auto job = town.run(staff, ClaimPrintJob{town.run(staff, TestPrinter{printer}).id, printer});
    town.run(staff, SettlePrintJob{job.id, job.claims});
    const auto order = town.addAcceptedOrder();
    town.run(staff, PrintTickets{{town.ticketsOf(order).at(0).id}});
    town.run(staff, PrintReceipt{order});
    town.run(staff, PrintReport{town.restaurant(), {"Closing", {{SlipStyle::Bold, "Sales"}}}});
    town.run(staff, ReportPrinterFault{printer});
    ClearPrinter clearing{printer};
    for (const auto& waiting : town.view().rows<PrintJob>())
        clearing.jobIds.push_back(waiting.id);
    town.run(staff, clearing);
    town.run(staff, RemovePrinter{printer});
}

} // namespace

Stories restaurantStories()
{
    return {{"the kitchen cooks", theKitchenCooks},
            {"the menu changes", theMenuChanges},
            {"a party dines", aPartyDines},
            {"a party pays", aPartyPays},
            {"tables are booked and given tablets", tablesAreBookedAndGivenTablets},
            {"a printer prints", aPrinterPrints}};
}

} // namespace tiffin::test
