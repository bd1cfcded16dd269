#include "ui/kitchen/ticket_face.h"

#include "ui/restaurant/order_face.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

CardFace TicketFace::of(const Ticket& ticket, const LiveRestaurant& live)
{
    const auto* order = live.client().view().orders().find(ticket.orderId);
    if (ticket.state == TicketState::Voided || !order)
        return ofVoid(ticket);

    const auto now = live.client().now();
    const auto due = order->promisedReadyAt.value_or(ticket.arrivesAt + live.restaurant()->prepTime);
    const double share = shareGone(ticket.arrivesAt, due, now);
    CardFace face{.title = Wording::orderNumber(ticket.orderNumber),
                  .subtitle = ticket.state == TicketState::Cooking ? tr("Cooking") : QString(),
                  .flag = ticket.rush ? tr("RUSH") : QString(),
                  .timer = timerOf(due - now, share),
                  .progress = share};

    const OrderFace words(live, *order);
    words.addDish(face, ticket);
    words.addNotes(face);
    if (!ticket.allergens.empty())
        face.lines.push_back({CardLine::Kind::Allergens, tr("Contains %1").arg(listed(ticket.allergens))});
    face.facts.push_back(words.courier());
    return face;
}

CardFace TicketFace::ofVoid(const Ticket& ticket)
{
    return {.title = Wording::orderNumber(ticket.orderNumber),
            .flag = tr("VOID"),
            .timer = {tr("Cancelled"), Icon::Slash, Tone::Danger},
            .lines = {{CardLine::Kind::Dish, ticket.name, ticket.quantity}},
            .facts = {{Icon::Alert,
                       ticket.startedAt ? tr("Stop: do not send it") : tr("Do not make it"),
                       {},
                       Tone::Danger}},
            .struck = true};
}

Chip TicketFace::timerOf(Millis left, double shareOfPromise)
{
    const auto clock = Wording::stopwatch(left);
    if (shareOfPromise > 1)
        return {tr("%1 late").arg(clock), Icon::Alert, Tone::Danger};
    if (shareOfPromise > 2.0 / 3)
        return {tr("%1 left").arg(clock), Icon::Bell, Tone::Warning};
    return {tr("Due in %1").arg(clock), Icon::Clock, Tone::Good};
}

} // namespace tiffin::ui
