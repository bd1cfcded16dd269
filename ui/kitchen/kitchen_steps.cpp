#include "protocol/cooking.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/kitchen/ticket_board.h"
#include "ui/printing/slip_actions.h"
#include "ui/widgets/toast.h"

#include <QAction>

namespace tiffin::ui {
namespace {

constexpr std::size_t mostBumpsKept = 20;

} // namespace

template <Message M>
void KitchenView::sendFor(const CardKey& card, M command, std::function<void()> done)
{
    if (command.ticketIds.empty())
        return;
    m_tickets->setBusy(card, true);
    ask(std::move(command), [this, card, done = std::move(done)](const Result<Done>& reply) {
        if (!reply)
            toast()->refuse(reply.error());
        else if (done)
            done();
        m_tickets->setBusy(card, false);
        refresh();
    });
}

void KitchenView::take(const TicketCard& card, CookStep step, std::optional<TicketId> line)
{
    const auto tickets = card.ticketsFor(step, line);
    const auto keep = [this, tickets] {
        m_bumps.push_back(tickets);
        if (m_bumps.size() > mostBumpsKept)
            m_bumps.erase(m_bumps.begin());
    };
    const auto backToQueue = [this] { m_finished->setChecked(false); };
    switch (step) {
    case CookStep::Start:
        return sendFor(card.key, StartTickets{tickets});
    case CookStep::Bump:
        return sendFor(card.key, FinishTickets{tickets}, keep);
    case CookStep::Rush:
        return sendFor(card.key, RushTickets{tickets});
    case CookStep::Remake:
        return sendFor(card.key, RemakeTickets{tickets}, backToQueue);
    case CookStep::Recall:
        return sendFor(card.key, RecallTickets{tickets}, backToQueue);
    case CookStep::Acknowledge:
        return acknowledge(card, tickets);
    case CookStep::Pack:
        return sendFor(card.key, PackTickets{tickets}, keep);
    case CookStep::Unpack:
        return sendFor(card.key, PackTickets{tickets, false}, backToQueue);
    }
}

void KitchenView::acknowledge(const TicketCard& card, const std::vector<TicketId>& tickets)
{
    // By what the card showed: a ticket that has become void since has not been read as such.
    AcknowledgeVoids voids;
    AcknowledgeChanges changes;
    for (const auto& line : card.lines) {
        if (std::ranges::count(tickets, line.ticket) > 0)
            (line.state == TicketState::Voided ? voids.ticketIds : changes.ticketIds).push_back(line.ticket);
    }
    sendFor(card.key, std::move(voids));
    sendFor(card.key, std::move(changes));
}

void KitchenView::recall()
{
    const auto* card = m_tickets->chosen();
    const auto line = m_tickets->chosenLine();
    if (card && (line || m_finished->isChecked()) && !card->ticketsFor(CookStep::Recall, line).empty())
        return m_tickets->take(CookStep::Recall);

    const auto& known = client().view().tickets();
    while (!m_bumps.empty()) {
        auto last = std::move(m_bumps.back());
        m_bumps.pop_back();
        std::erase_if(last, [&](TicketId id) {
            return !known.contains(id) || known.at(id).state != TicketState::Ready;
        });
        if (last.empty())
            continue;
        if (m_post.expo && known.at(last.front()).packed)
            return send(PackTickets{last, false});
        return send(RecallTickets{last});
    }
    // Another screen has bumped it, or this one before it was restarted.
    m_finished->setChecked(true);
    refresh();
    m_tickets->turnTo(0);
}

void KitchenView::takeNext()
{
    if (m_post.station)
        send(TakeNextTicket{*m_post.station});
}

void KitchenView::print(bool asPdf)
{
    const auto* card = m_tickets->chosen();
    if (!card)
        return toast()->tell(tr("There is no ticket to print."), Tone::Neutral);
    SlipSubject subject;
    std::ranges::transform(card->lines, std::back_inserter(subject.ticketIds), &DishLine::ticket);
    if (asPdf)
        saveSlipAsPdf(client(), Actor::restaurant(live().id()), subject, this);
    else
        printSlip(client(), Actor::restaurant(live().id()), subject, this);
}

} // namespace tiffin::ui
