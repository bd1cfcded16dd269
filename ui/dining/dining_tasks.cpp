#include "ui/bills/bill_dialog.h"
#include "ui/dining/booking_dialog.h"
#include "ui/dining/dining_view.h"
#include "ui/dining/dining_words.h"
#include "ui/dining/floor_editor.h"
#include "ui/dining/floor_plan.h"
#include "ui/dining/guest_link_dialog.h"
#include "ui/dining/order_pad.h"
#include "ui/dining/table_panel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"

#include <QMenu>
#include <QPushButton>

namespace tiffin::ui {

const DiningTable* DiningView::chosenTable() const
{
    return m_room.table(m_plan->current());
}

const Party* DiningView::chosenParty() const
{
    const auto* table = chosenTable();
    return table ? m_room.party(table->visitId) : nullptr;
}

void DiningView::goToTable(TableId table)
{
    m_plan->setCurrent(table);
    m_tableTab->setChecked(true);
    presentSide();
}

void DiningView::perform(Task task)
{
    const auto* table = chosenTable();
    if (task == Task::EditPlan) {
        dropErrand();
        showPage(m_editor);
    } else if (!table) {
        return;
    } else if (task == Task::Book) {
        book(nullptr);
    } else if (task == Task::NextWaiting) {
        goToNextWaiting();
    } else if (task == Task::Seat) {
        dialogs().seat(*table, m_room.booking(table->bookingId));
    } else if (task == Task::Ready) {
        send(MarkTableReady{table->id});
    } else if (task == Task::GuestLink) {
        openGuestLinkDialog(client(), *table, this);
    } else if (const auto* party = chosenParty()) {
        performFor(*party, task);
    }
}

void DiningView::performFor(const Party& party, Task task)
{
    const auto visit = party.visit.id;
    switch (task) {
    case Task::Order:
        m_pad->open(visit);
        m_pad->present(party, live().dishes());
        return showPage(m_pad);
    case Task::Serve:
        return send(ServeItems{visit, party.readyItems()});
    case Task::Fire:
        return send(FireCourse{visit, nextHeldCourse(party.items).value_or(1)});
    case Task::Hold:
        return send(HoldCourse{visit, party.courseToHold().value_or(1)});
    case Task::Bill:
        return (new BillDialog(client(), visit, this))->open();
    case Task::Answer:
        return send(AnswerCall{visit});
    case Task::Move:
        return moveParty(party);
    case Task::Join:
        return joinTable(party);
    case Task::Release:
        return send(ReleaseTable{visit, m_plan->current()});
    case Task::EditParty:
        return dialogs().edit(party);
    case Task::EndVisit:
        return dialogs().endVisit(party);
    default:
        return;
    }
}

void DiningView::goToNextWaiting()
{
    std::vector<VisitId> waiting;
    for (const auto& summons : m_room.summonses()) {
        if (std::ranges::count(waiting, summons.visit) == 0)
            waiting.push_back(summons.visit);
    }
    if (waiting.empty()) {
        toast()->tell(tr("No table is waiting."));
        return;
    }
    const auto here = std::ranges::find(waiting, chosenTable()->visitId.value_or(VisitId()));
    const auto next =
        here == waiting.end() || std::next(here) == waiting.end() ? waiting.front() : *std::next(here);
    if (const auto* table = m_room.tableOf(next))
        goToTable(table->id);
    m_plan->setFocus();
}

void DiningView::sendRound(const AddRound& round)
{
    ask(round, [this, visit = round.visitId](const Result<Round>& reply) {
        m_pad->conclude(visit, reply.has_value());
        if (!reply) {
            toast()->refuse(reply.error());
            return;
        }
        const auto held = nextHeldCourse(reply->items);
        toast()->tell(
            held ? tr("Round %1 is sent. Course %2 is held until you fire it.").arg(reply->number).arg(*held)
                 : tr("Round %1 is sent.").arg(reply->number));
        if (m_pad->isVisible() && m_pad->visit() == visit)
            showPage(m_floor);
        refresh();
    });
}

void DiningView::book(const ExpectedParty* before)
{
    auto* dialog = new BookingDialog(client(), live().id(), before, this);
    connect(dialog, &BookingDialog::booked, this, [this](const Booking& booking) {
        m_bookingsTab->setChecked(true);
        refresh();
        m_bookings->setCurrentKey(booking.id.value);
        if (const auto* table = m_room.table(booking.tableId)) {
            toast()->tell(tr("Table %1 is booked for %2.")
                              .arg(table->name, DiningWords::when(booking.startsAt, client().now(),
                                                                  client().view().city())));
        }
    });
    dialog->open();
}

void DiningView::offerItemTasks(ItemId id)
{
    const auto* party = chosenParty();
    const auto* found = party ? party->item(id) : nullptr;
    if (!found || found->state == ItemState::Cancelled)
        return;
    const auto item = *found;
    const auto* ticket = party->ticketOf(item);
    auto* menu = makeMenu();
    if (ticket)
        menu->addAction(tr("Served"), this, [this, item] { send(ServeItems{item.visitId, {item.id}}); });
    if (ticket && ticket->isOpen() && !ticket->rush && !item.held)
        menu->addAction(tr("Rush it"), this, [this, rushed = ticket->id] { send(RushTickets{{rushed}}); });
    if (item.state == ItemState::Ready || (item.state == ItemState::Served && !ticket))
        menu->addAction(tr("Have it made again"), this,
                        [this, item] { send(RemakeItem{item.visitId, item.id}); });
    if (!party->bill) {
        addSeatsMenu(*menu, item, party->visit.guests);
        menu->addAction(tr("Move to another table…"), this, [this, item] { moveItem(item); });
    }
    if (isOutstanding(item))
        menu->addAction(tr("Cancel…"), this, [this, item] { dialogs().cancelItem(item); });
    menu->popup(m_panel->items().menuPoint());
}

void DiningView::addSeatsMenu(QMenu& menu, const VisitItem& item, int guests)
{
    auto* seats = menu.addMenu(tr("Give to a seat"));
    seats->setFont(menu.font());
    for (int seat = 0; seat <= guests; ++seat) {
        seats
            ->addAction(DiningWords::seat(seat), this,
                        [this, item, seat] { send(MoveItem{item.visitId, item.id, item.visitId, seat}); })
            ->setEnabled(seat != item.seat);
    }
}

void DiningView::offerBookingTasks(BookingId id, QPoint at)
{
    const auto* found = m_room.booking(id);
    const auto* table = found ? m_room.table(found->booking.tableId) : nullptr;
    if (!table)
        return;
    const auto expected = *found;
    auto* menu = makeMenu();
    if (!expected.details.phone.isEmpty())
        menu->addAction(themedIcon(Icon::Phone), expected.details.phone)->setEnabled(false);
    menu->addAction(literally(tr("Seat at table %1").arg(table->name)), this,
                    [this, expected, booked = *table] {
                        goToTable(booked.id);
                        dialogs().seat(booked, &expected);
                    })
        ->setEnabled(table->state == TableState::Free || table->bookingId == id);
    menu->addAction(tr("Seat at another table…"), this, [this, expected] { seatElsewhere(expected); });
    menu->addAction(tr("Change…"), this, [this, expected] { book(&expected); });
    menu->addAction(tr("Cancel…"), this, [this, expected] { dialogs().cancelBooking(expected); });
    menu->popup(at);
}

void DiningView::beginErrand(Errand errand)
{
    if (std::ranges::none_of(m_room.tables, errand.suits)) {
        toast()->tell(tr("No table is available for that at the moment."), Tone::Warning);
        return;
    }
    m_prompt->setText(errand.prompt);
    m_errand = std::move(errand);
    showPage(m_floor);
    m_errandBar->show();
    refresh();
}

bool DiningView::finishErrand()
{
    if (!m_errand)
        return false;
    if (const auto* table = chosenTable(); table && m_errand->suits(*table)) {
        const auto finish = m_errand->finish;
        const auto chosen = *table;
        dropErrand();
        finish(chosen);
    }
    return true;
}

void DiningView::dropErrand()
{
    m_errand.reset();
    m_errandBar->hide();
    showPage(m_floor);
    presentPlan();
    presentSide();
}

void DiningView::moveParty(const Party& party)
{
    beginErrand(
        {tr("Choose a free table for the party at table %1").arg(party.visit.tables),
         [](const DiningTable& table) { return table.state == TableState::Free; },
         [this, visit = party.visit.id](const DiningTable& table) { send(MoveParty{visit, table.id}); }});
}

void DiningView::joinTable(const Party& party)
{
    beginErrand(
        {tr("Choose a table to join to table %1: a free one, or another party's").arg(party.visit.tables),
         [visit = party.visit.id, billed = party.bill.has_value()](const DiningTable& table) {
             return table.state == TableState::Free ||
                    (table.state == TableState::Occupied && table.visitId != visit && !billed);
         },
         [this, party](const DiningTable& table) {
             if (const auto* newcomers = m_room.party(table.visitId))
                 dialogs().join(party, *newcomers, table.id);
             else
                 send(JoinTable{party.visit.id, table.id});
         }});
}

void DiningView::moveItem(const VisitItem& item)
{
    beginErrand(
        {tr("Choose the table that gets %1").arg(item.name),
         [visit = item.visitId](const DiningTable& table) {
             return table.state == TableState::Occupied && table.visitId != visit;
         },
         [this, item](const DiningTable& table) { send(MoveItem{item.visitId, item.id, *table.visitId}); }});
}

void DiningView::seatElsewhere(const ExpectedParty& expected)
{
    beginErrand({tr("Choose a free table for %1").arg(DiningWords::nameOf(expected)),
                 [](const DiningTable& table) { return table.state == TableState::Free; },
                 [this, expected](const DiningTable& table) { dialogs().seat(table, &expected); }});
}

} // namespace tiffin::ui
