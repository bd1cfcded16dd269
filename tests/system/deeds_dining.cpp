// The dining room: tables, bookings, rounds and bills.

#include "protocol/billing.h"
#include "protocol/dining.h"
#include "protocol/guests.h"
#include "tests/system/repertoire.h"

namespace tiffin::test {
namespace {

const DiningTable& tableThatIs(Scene& s, TableState state)
{
    return s.any<DiningTable>([&](const DiningTable& table) { return table.state == state; });
}

const Visit& unbilledVisit(Scene& s)
{
    return s.row<Visit>(tableThatIs(s, TableState::Occupied).visitId.value_or(VisitId()));
}

Deed<ChangeFloorPlan> changeTheFloor(Scene& s)
{
    const auto at = s.any<Restaurant>().id;
    if (s.view().rows<DiningTable>().size() >= 9)
        return {s.manager(at), {at, {}, {s.anyAt<DiningTable>(at).id}}};
    const int spot = s.number(1, 20);
    return {s.manager(at), {at, {{{}, QString::number(spot), "Hall", s.number(2, 6), {spot * 5, 0}}}}};
}

Deed<BookTable> bookATable(Scene& s)
{
    const auto& table = s.any<DiningTable>();
    return {s.waiter(table.restaurantId),
            {table.restaurantId, s.maybeAny<Booking>(0.2), s.maybe(0.5, table.id), s.number(1, 4),
             s.inMinutes(1, 60), s.minutes(15, 60), s.personal("Asha"), s.phone(), s.personal("Birthday")}};
}

void addFloor(Repertoire& deeds)
{
    deeds.add(1.5, changeTheFloor);
    deeds.add(3, bookATable);
    deeds.add(12, [](Scene& s) {
        const auto& table = tableThatIs(s, TableState::Cleaning);
        return Deed{s.waiter(table.restaurantId), MarkTableReady{table.id}};
    });
    deeds.add(1, [](Scene& s) {
        const auto& booking = s.any<Booking>();
        return Deed{s.waiter(booking.restaurantId), CancelBooking{booking.id}};
    });
    deeds.add(12, [](Scene& s) {
        s.need(s.view().rows<Visit>().size() < 4);
        const auto& table = tableThatIs(s, s.chance(0.8) ? TableState::Free : TableState::Reserved);
        return Deed{s.waiter(table.restaurantId),
                    SeatParty{table.id, s.number(1, 4),
                              table.bookingId ? table.bookingId : s.maybeAny<Booking>(0.1)}};
    });
    deeds.add(0.7, [](Scene& s) {
        const auto& table = s.any<DiningTable>();
        return Deed{s.waiter(table.restaurantId), IssueTabletCode{table.id}};
    });
    deeds.add(1, [](Scene& s) { return Deed{Actor::system(), RedeemTabletCode{s.tabletCode()}}; });
    deeds.add(1, [](Scene& s) {
        const auto& table = s.any<DiningTable>();
        const auto waiter = s.waiter(table.restaurantId);
        return Deed{waiter, RevokeTablet{table.id, s.oneOf(s.ask(waiter, ListTablets{table.id})).id}};
    });
}

template <class Command>
Deed<Command> aboutAVisit(Scene& s)
{
    const auto& visit = s.any<Visit>();
    return {s.waiter(visit.restaurantId), {visit.id}};
}

template <class Command>
Deed<Command> aboutATable(Scene& s)
{
    const auto& visit = s.any<Visit>();
    return {s.waiter(visit.restaurantId), {visit.id, s.anyAt<DiningTable>(visit.restaurantId).id}};
}

void addParties(Repertoire& deeds)
{
    deeds.add(1, aboutAVisit<CallWaiter>);
    deeds.add(1, aboutAVisit<AskForBill>);
    deeds.add(1, aboutAVisit<AnswerCall>);
    deeds.add(2, aboutAVisit<EndVisit>);
    deeds.add(3, aboutATable<MoveParty>);
    deeds.add(3, aboutATable<JoinTable>);
    deeds.add(3, aboutATable<ReleaseTable>);
    deeds.add(1.5, [](Scene& s) {
        const auto& visit = s.any<Visit>();
        return Deed{s.waiter(visit.restaurantId),
                    EditVisit{visit.id, s.maybe(0.5, s.number(1, 5)), s.maybe(0.5, s.personal("Allergy"))}};
    });
}

Deed<AddRound> orderARound(Scene& s)
{
    const auto& visit = unbilledVisit(s);
    s.need(visit.rounds < 4 || s.chance(0.1));
    AddRound round{visit.id};
    for (int left = s.number(1, 3); left > 0; --left) {
        const auto line = s.lineAt(visit.restaurantId);
        round.lines.push_back(
            {line.itemId, line.quantity, line.options, line.note, s.number(0, visit.guests), s.number(0, 3)});
    }
    return {s.waiter(visit.restaurantId), round};
}

void addRounds(Repertoire& deeds)
{
    deeds.add(18, orderARound);
    deeds.add(4, [](Scene& s) {
        const auto& visit = s.any<Visit>();
        return Deed{Actor::system(), AddGuestRound{visit.id, {s.lineAt(visit.restaurantId)}}};
    });
    deeds.add(6, [](Scene& s) {
        const auto& item = s.any<VisitItem>(&VisitItem::held);
        return Deed{s.waiter(item.restaurantId), FireCourse{item.visitId, item.course}};
    });
    deeds.add(2, [](Scene& s) {
        const auto& item = s.any<VisitItem>(isOutstanding);
        return Deed{s.waiter(item.restaurantId), HoldCourse{item.visitId, item.course}};
    });
    deeds.add(14, [](Scene& s) {
        const auto& item = s.any<VisitItem>(isOutstanding);
        return Deed{s.waiter(item.restaurantId), ServeItems{item.visitId, {item.id}}};
    });
    deeds.add(6, [](Scene& s) {
        const auto& item = s.any<VisitItem>(isOutstanding);
        return Deed{s.waiter(item.restaurantId),
                    CancelItem{item.visitId, item.id, s.anyOf<ItemReason>(), s.maybe(0.5, 1)}};
    });
    deeds.add(3, [](Scene& s) {
        const auto& item = s.any<VisitItem>();
        return Deed{s.waiter(item.restaurantId), RemakeItem{item.visitId, item.id}};
    });
    deeds.add(4, [](Scene& s) {
        const auto& item = s.any<VisitItem>();
        return Deed{s.waiter(item.restaurantId),
                    MoveItem{item.visitId, item.id, s.anyAt<Visit>(item.restaurantId).id, s.number(0, 1)}};
    });
}

Deed<MakeBill> makeABill(Scene& s)
{
    const auto& visit = unbilledVisit(s);
    MakeBill bill{visit.id, s.maybe(0.5, visit.version), {}, {}, s.maybe(0.5, s.rate()), s.chance(0.7)};
    if (s.chance(0.3))
        bill.discount = s.money(900);
    else
        bill.discountRate = s.rate();
    return {s.waiter(visit.restaurantId), bill};
}

Deed<SplitBill> splitABill(Scene& s)
{
    const auto& bill = s.any<Bill>();
    SplitBill split{bill.id, bill.version, s.anyOf<SplitKind>(), s.number(2, 4), {{}, {}}};
    for (const auto& item : s.view().rows<VisitItem>()) {
        if (item.visitId != bill.visitId || item.comped || item.state != ItemState::Served)
            continue;
        const int takers = s.number(1, 3);
        for (const int payer : {0, 1}) {
            if (takers == 3 || takers == payer + 1)
                split.payers[payer].items.push_back({item.id, s.number(1, 3)});
        }
    }
    return {s.waiter(bill.restaurantId), split};
}

int partOf(Scene& s, const Bill& bill, bool paid)
{
    std::vector<int> parts;
    for (int part = 1; part <= std::ssize(bill.parts); ++part) {
        if (bill.parts[part - 1].paidAt.has_value() == paid)
            parts.push_back(part);
    }
    return s.oneOf(parts);
}

void addBills(Repertoire& deeds)
{
    deeds.add(8, makeABill);
    deeds.add(10, splitABill);
    deeds.add(22, [](Scene& s) {
        const auto& bill = s.any<Bill>();
        return Deed{s.waiter(bill.restaurantId),
                    PayPart{bill.id, bill.version, partOf(s, bill, false), s.anyOf<PaymentMethod>(),
                            s.money(300), s.maybe(0.2, s.money(900))}};
    });
    deeds.add(3, [](Scene& s) {
        const auto& bill = s.any<Bill>();
        return Deed{s.manager(bill.restaurantId), UndoPayment{bill.id, bill.version, partOf(s, bill, true)}};
    });
    deeds.add(2, [](Scene& s) {
        const auto& bill = s.any<Bill>();
        return Deed{s.manager(bill.restaurantId), ReopenBill{bill.id}};
    });
    deeds.add(4, [](Scene& s) {
        const auto& item =
            s.any<VisitItem>([](const VisitItem& one) { return one.state == ItemState::Served; });
        return Deed{s.manager(item.restaurantId),
                    CompItem{item.id, s.maybe(item.comped ? 0 : 1, s.anyOf<ItemReason>()), s.maybe(0.5, 1)}};
    });
    deeds.add(2, [](Scene& s) {
        const auto bill = s.paidBill();
        return Deed{s.manager(bill.restaurantId),
                    CorrectPayment{bill.id, partOf(s, bill, true), s.anyOf<PaymentMethod>(), s.money(300)}};
    });
    deeds.add(3, [](Scene& s) {
        const auto bill = s.paidBill();
        return Deed{s.manager(bill.restaurantId),
                    RefundBill{bill.id, s.chance(0.4) ? bill.total : s.money(400)}};
    });
}

} // namespace

void addDiningDeeds(Repertoire& deeds)
{
    addFloor(deeds);
    addParties(deeds);
    addRounds(deeds);
    addBills(deeds);
}

} // namespace tiffin::test
