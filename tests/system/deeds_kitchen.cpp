// Tickets, stations and printers.

#include "protocol/cooking.h"
#include "protocol/printing.h"
#include "tests/system/repertoire.h"

namespace tiffin::test {
namespace {

/// One ticket that is in the right state, and sometimes a second of its kitchen.
template <class Command, class Wanted>
void addBump(Repertoire& deeds, double weight, Wanted wanted)
{
    deeds.add(weight, [wanted](Scene& s) {
        const auto& first = s.any<Ticket>(wanted);
        const auto& second = s.any<Ticket>(wanted);
        Command command{{first.id}};
        if (second.id != first.id && second.restaurantId == first.restaurantId)
            command.ticketIds.push_back(second.id);
        return Deed{s.cook(first.restaurantId), command};
    });
}

auto inState(TicketState state)
{
    return [state](const Ticket& ticket) { return ticket.state == state; };
}

void addBumps(Repertoire& deeds)
{
    addBump<StartTickets>(deeds, 15, inState(TicketState::Waiting));
    addBump<FinishTickets>(deeds, 35, &Ticket::isOpen);
    addBump<RushTickets>(deeds, 2, &Ticket::isOpen);
    addBump<RecallTickets>(deeds, 4, inState(TicketState::Ready));
    addBump<RemakeTickets>(deeds, 3, inState(TicketState::Ready));
    addBump<PackTickets>(deeds, 3, inState(TicketState::Ready));
    addBump<AcknowledgeVoids>(deeds, 20, inState(TicketState::Voided));
    addBump<AcknowledgeChanges>(deeds, 4, [](const Ticket& ticket) { return ticket.change.has_value(); });
    deeds.add(15, [](Scene& s) {
        const auto& ticket = s.any<Ticket>(inState(TicketState::Waiting));
        return Deed{s.cook(ticket.restaurantId), TakeNextTicket{ticket.stationId}};
    });
}

std::optional<PrinterId> printerFor(Scene& s, RestaurantId restaurant, StationMode mode)
{
    if (mode != StationMode::PrintOnly && s.chance(0.8))
        return std::nullopt;
    return s.anyAt<Printer>(restaurant).id;
}

void addStations(Repertoire& deeds)
{
    deeds.add(1, [](Scene& s) {
        const auto at = s.any<Restaurant>().id;
        const auto mode = s.anyOf<StationMode>();
        return Deed{s.manager(at), AddStation{at, s.label("Station", 4), mode, printerFor(s, at, mode)}};
    });
    deeds.add(2, [](Scene& s) {
        const auto& station = s.any<Station>();
        const auto mode = s.chance(0.4) ? StationMode::Screen : s.anyOf<StationMode>();
        return Deed{s.manager(station.restaurantId),
                    EditStation{station.id, station.name, mode, printerFor(s, station.restaurantId, mode)}};
    });
    deeds.add(1, [](Scene& s) {
        const auto& station = s.any<Station>();
        return Deed{s.manager(station.restaurantId),
                    RemoveStation{station.id, s.maybe(0.8, s.anyAt<Station>(station.restaurantId).id)}};
    });
    deeds.add(0.5, [](Scene& s) {
        const auto at = s.any<Restaurant>().id;
        return Deed{s.manager(at), SetPacing{at, s.chance(0.7)}};
    });
}

/// Nothing is sent to a printer: that is the work of a restaurant's windows.
void addPrinters(Repertoire& deeds)
{
    deeds.add(1.5, [](Scene& s) {
        s.need(s.view().rows<Printer>().size() < 3);
        const auto at = s.any<Restaurant>().id;
        return Deed{s.manager(at), SavePrinter{.restaurantId = at,
                                               .name = s.label("Printer"),
                                               .host = "printer.invalid",
                                               .port = s.number(9100, 9199),
                                               .receipts = s.chance(0.7),
                                               .everyOrder = s.chance(0.2)}};
    });
    deeds.add(0.5, [](Scene& s) {
        const auto& printer = s.any<Printer>();
        return Deed{s.manager(printer.restaurantId), RemovePrinter{printer.id}};
    });
    deeds.add(0.5, [](Scene& s) {
        const auto& printer = s.any<Printer>();
        return Deed{s.manager(printer.restaurantId), TestPrinter{printer.id}};
    });
    deeds.add(0.7, [](Scene& s) {
        const auto& ticket = s.any<Ticket>();
        return Deed{s.cook(ticket.restaurantId), PrintTickets{{ticket.id}}};
    });
    deeds.add(0.7, [](Scene& s) { return Deed{s.dispatcher(), PrintReceipt{s.any<Order>().id}}; });
    deeds.add(1.5, [](Scene& s) {
        const auto& bill = s.any<Bill>();
        return Deed{s.waiter(bill.restaurantId), PrintBill{bill.id}};
    });
    deeds.add(0.5, [](Scene& s) {
        const auto at = s.any<Printer>().restaurantId;
        return Deed{s.manager(at), PrintReport{at, {"Closing", {{SlipStyle::Plain, "Takings", "1"}}}}};
    });
}

void addPrintJobs(Repertoire& deeds)
{
    deeds.add(5, [](Scene& s) {
        const auto printer = s.any<PrintJob>().printerId;
        const auto& jobs = s.view().rows<PrintJob>();
        const auto oldest = std::find_if(jobs.begin(), jobs.end(),
                                         [&](const PrintJob& job) { return job.printerId == printer; });
        const auto& job = s.row<PrintJob>(oldest == jobs.end() ? PrintJobId() : oldest->id);
        return Deed{s.cook(job.restaurantId), ClaimPrintJob{job.id, printer}};
    });
    deeds.add(10, [](Scene& s) {
        const auto& job = s.any<PrintJob>([](const PrintJob& one) { return one.claimedUntil.has_value(); });
        return Deed{s.cook(job.restaurantId), SettlePrintJob{job.id, job.claims, s.anyOf<PrintOutcome>()}};
    });
    deeds.add(1, [](Scene& s) {
        const auto& job = s.any<PrintJob>();
        return Deed{s.cook(job.restaurantId), ReportPrinterFault{job.printerId, s.anyOf<PrinterFault>()}};
    });
    deeds.add(2, [](Scene& s) {
        const auto& one = s.any<PrintJob>();
        ClearPrinter clearing{one.printerId, {}, s.maybeAny<Printer>(0.3)};
        for (const auto& job : s.view().rows<PrintJob>()) {
            if (job.printerId == one.printerId)
                clearing.jobIds.push_back(job.id);
        }
        return Deed{s.cook(one.restaurantId), clearing};
    });
}

} // namespace

void addKitchenDeeds(Repertoire& deeds)
{
    addBumps(deeds);
    addStations(deeds);
    addPrinters(deeds);
    addPrintJobs(deeds);
}

} // namespace tiffin::test
