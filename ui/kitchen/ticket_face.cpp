#include "ui/kitchen/ticket_face.h"

#include "core/local_text.h"
#include "core/stock_names.h"
#include "ui/restaurant/order_face.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

TicketFace::TicketFace(const LiveRestaurant& live, KitchenPost post, std::vector<const Ticket*> tickets)
    : m_live(live),
      m_view(live.client().view()),
      m_post(post),
      m_tickets(std::move(tickets)),
      m_order(m_view.orders().find(m_tickets.front()->orderId)),
      m_details(m_view.details().find(m_tickets.front()->orderId)),
      m_visit(m_view.rows<Visit>().find(m_tickets.front()->visitId)),
      m_visitDetails(m_view.rows<VisitDetails>().find(m_tickets.front()->visitId)),
      m_now(live.client().now())
{
    std::ranges::stable_sort(m_tickets, {}, &Ticket::lineNumber);
    std::ranges::copy_if(m_tickets, std::back_inserter(m_open), &Ticket::isOpen);
    std::ranges::stable_sort(m_open, {}, [this](const Ticket* ticket) {
        return std::pair(ticket->isHeld(m_now), ticket->arrivesAt);
    });
}

TicketCard TicketFace::card(const CardKey& key) const
{
    TicketCard card{key, title(), taker(), timer(), isHeld(), banners()};
    if (!isVoid())
        card.note = m_details ? m_details->notes : m_visitDetails ? m_visitDetails->notes : QString();
    for (const auto* ticket : m_tickets)
        card.lines.push_back(lineOf(*ticket));
    chooseButton(card);
    return card;
}

bool TicketFace::isVoid() const
{
    return std::ranges::count(m_tickets, TicketState::Voided, &Ticket::state) == std::ssize(m_tickets);
}

bool TicketFace::isHeld() const
{
    return !m_open.empty() && m_open.front()->isHeld(m_now);
}

QString TicketFace::title() const
{
    // A name such as "Terrace 2" says what it is.
    if (m_visit)
        return m_visit->tables.contains(' ') ? m_visit->tables : tr("Table %1").arg(m_visit->tables);
    const auto& first = *m_tickets.front();
    return first.visitId ? tr("Party %1").arg(first.orderNumber) : Wording::orderNumber(first.orderNumber);
}

Chip TicketFace::taker() const
{
    if (m_order)
        return takerOf(m_live, *m_order);
    const auto& first = *m_tickets.front();
    if (!m_visit)
        return {first.visitId ? tr("The party has left") : tr("The order was cancelled"), Icon::CloseCircle};
    return {Wording::dotted(
                {first.course > 0 ? tr("Course %1").arg(first.course) : tr("Round %1").arg(first.round),
                 tr("%n guest(s)", nullptr, m_visit->guests)}),
            Icon::Dining};
}

Chip TicketFace::timer() const
{
    if (isVoid())
        return {tr("VOID"), Icon::Slash, Tone::Danger};
    if (m_open.empty()) {
        const auto readyAt = (*std::ranges::max_element(m_tickets, {}, &Ticket::readyAt))->readyAt;
        return {Wording::stopwatch(m_now - readyAt.value_or(m_now)), Icon::CheckCircle, Tone::Good};
    }
    const auto& first = *m_open.front();
    if (isHeld())
        return holdTimer(first);

    const bool promised = m_order && m_order->promisedReadyAt && !first.remake;
    const auto due = promised ? *m_order->promisedReadyAt : first.arrivesAt + m_live.restaurant()->prepTime;
    const double share = shareGone(first.arrivesAt, due, m_now);
    const auto age = Wording::stopwatch(m_now - first.arrivesAt);
    if (share > 1)
        return {tr("%1 late").arg(Wording::stopwatch(m_now - due)), Icon::Alert, Tone::Danger};
    if (share > 2.0 / 3)
        return {age, Icon::Bell, Tone::Warning};
    if (std::ranges::count(m_open, TicketState::Cooking, &Ticket::state) > 0)
        return {age, Icon::Flame, Tone::Info};
    return {age, Icon::Clock};
}

Chip TicketFace::holdTimer(const Ticket& ticket) const
{
    if (ticket.hold == TicketHold::Course)
        return {tr("Held"), Icon::Pause};
    return {tr("in %1").arg(Wording::stopwatch(ticket.arrivesAt - m_now)), Icon::Hourglass};
}

std::vector<Chip> TicketFace::banners() const
{
    if (isVoid()) {
        const bool begun =
            std::ranges::any_of(m_tickets, [](const Ticket* one) { return one->startedAt || one->readyAt; });
        return {{begun ? tr("Stop: do not send it") : tr("Do not make it"), Icon::Alert, Tone::Danger}};
    }
    std::vector<Chip> banners;
    if (std::ranges::any_of(m_open, &Ticket::remake))
        banners.push_back({tr("REMAKE"), Icon::Repeat, Tone::Danger});
    else if (std::ranges::any_of(m_open, &Ticket::rush))
        banners.push_back({tr("RUSH"), Icon::Bolt, Tone::Danger});
    if (std::ranges::any_of(m_open, &Ticket::recalled))
        banners.push_back({tr("RECALLED"), Icon::Undo, Tone::Warning});
    if (!isHeld())
        return banners;
    const auto& first = *m_open.front();
    const auto at = Wording::clock(first.arrivesAt, m_view.city());
    if (first.hold == TicketHold::Course)
        banners.push_back({tr("Wait for the waiter's call"), Icon::Pause});
    else if (first.hold == TicketHold::Courier)
        banners.push_back({tr("Start %1: courier is far").arg(at), Icon::Hourglass});
    else
        banners.push_back({tr("Start %1: scheduled").arg(at), Icon::Calendar});
    return banners;
}

DishLine TicketFace::lineOf(const Ticket& ticket) const
{
    const auto* station = m_post.station ? nullptr : m_view.stations().find(ticket.stationId);
    DishLine line{.ticket = ticket.id,
                  .state = ticket.state,
                  .quantity = ticket.quantity,
                  .name = ticket.name,
                  .aside =
                      Wording::dotted({ticket.seat > 0 ? tr("Seat %1").arg(ticket.seat) : QString(),
                                       station && ticket.isOpen() ? shownName(station->name) : QString()}),
                  .change = changeOf(ticket),
                  .options = {ticket.options.begin(), ticket.options.end()},
                  .steps = stepsOf(ticket)};
    if (ticket.state == TicketState::Voided)
        return line;
    line.note = noteOn(ticket.lineNumber);
    // The menu may have been corrected since the ticket was written.
    auto allergens = QStringList(ticket.allergens.begin(), ticket.allergens.end());
    if (const auto* dish = m_view.dishes().find(ticket.dishId))
        std::ranges::copy(dish->allergens, std::back_inserter(allergens));
    allergens.removeDuplicates();
    if (!allergens.isEmpty())
        line.allergens = tr("Contains %1").arg(localList(allergens));
    return line;
}

QString TicketFace::changeOf(const Ticket& ticket) const
{
    if (ticket.state == TicketState::Voided)
        return isVoid() ? QString() : tr("VOID");
    if (!ticket.change)
        return {};
    switch (*ticket.change) {
    case TicketChange::Quantity:
        return tr("CHANGED: was %1").arg(ticket.was);
    case TicketChange::Substitute:
        return tr("INSTEAD OF %1").arg(ticket.was);
    case TicketChange::Table:
        return tr("MOVED from table %1").arg(ticket.was);
    case TicketChange::Note:
        break;
    }
    return tr("NOTE CHANGED");
}

QString TicketFace::noteOn(int lineNumber) const
{
    if (!m_details && !m_visitDetails)
        return {};
    const auto& notes = m_details ? m_details->lineNotes : m_visitDetails->lineNotes;
    const auto note = std::ranges::find(notes, lineNumber, &LineNote::lineNumber);
    return note == notes.end() ? QString() : note->text;
}

std::vector<CookStep> TicketFace::stepsOf(const Ticket& ticket) const
{
    if (ticket.state == TicketState::Voided)
        return {CookStep::Acknowledge};
    std::vector<CookStep> steps;
    const auto allow = [&](CookStep step, bool allowed) {
        if (allowed)
            steps.push_back(step);
    };
    // A change is for the station's cook to read, unless the dish has already left the station.
    allow(CookStep::Acknowledge, ticket.change && (!m_post.expo || !ticket.isOpen()));
    allow(CookStep::Start, ticket.state == TicketState::Waiting && !m_post.expo);
    allow(CookStep::Bump, ticket.isOpen());
    allow(CookStep::Rush, ticket.isOpen() && !ticket.rush);
    allow(CookStep::Remake, ticket.state != TicketState::Waiting);
    allow(CookStep::Recall, !ticket.isOpen());
    allow(ticket.packed ? CookStep::Unpack : CookStep::Pack, m_post.expo && m_open.empty());
    return steps;
}

void TicketFace::chooseButton(TicketCard& card) const
{
    const std::array buttons{std::pair(CookStep::Acknowledge, tr("Acknowledge")),
                             std::pair(CookStep::Start, card.held ? tr("Start anyway") : tr("Start")),
                             std::pair(CookStep::Bump, m_post.expo ? tr("Bump all") : tr("Bump")),
                             std::pair(CookStep::Pack, m_visit ? tr("Send out") : tr("Packed")),
                             std::pair(CookStep::Unpack, tr("Bring back")),
                             std::pair(CookStep::Recall, tr("Recall"))};
    const auto button =
        std::ranges::find_if(buttons, [&](const auto& one) { return !card.ticketsFor(one.first).empty(); });
    if (button != buttons.end() && m_live.client().caller().kind != AccountKind::Waiter)
        std::tie(card.step, card.button) = *button;
}

Chip takerOf(const LiveRestaurant& live, const Order& order)
{
    const auto fact = OrderFace(live, order).courier();
    // The time matters more to a cook than the end of a long name.
    const auto name = fact.value.isEmpty() ? fact.text : fact.text.section(' ', 0, 0);
    return {Wording::dotted({name, fact.value}), fact.icon, fact.tone};
}

} // namespace tiffin::ui
