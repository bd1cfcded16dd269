#include "ui/kitchen/kitchen_queue.h"

#include "protocol/cooking.h"
#include "ui/kitchen/ticket_face.h"

namespace tiffin::ui {
namespace {

using CardTickets = std::vector<const Ticket*>;

enum class Band : unsigned char { Unread, Ready, Rush, Queue, Held, Uncalled, Finished };

struct QueuePlace {
    Band band = Band::Finished;
    Time time;
    TicketId ticket;

    auto operator<=>(const QueuePlace&) const = default;
};

QueuePlace placeOf(const Ticket& ticket, KitchenPost post, Time now)
{
    if (ticket.state == TicketState::Voided || (ticket.change && !(post.expo && ticket.isOpen())))
        return {Band::Unread, ticket.arrivesAt, ticket.id};
    if (!ticket.isOpen())
        return {Band::Finished, Time() - ticket.readyAt.value_or(now).time_since_epoch(), ticket.id};
    if (ticket.isHeld(now))
        return {ticket.hold == TicketHold::Course ? Band::Uncalled : Band::Held, ticket.arrivesAt, ticket.id};
    return {ticket.rush ? Band::Rush : Band::Queue, ticket.arrivesAt, ticket.id};
}

/// A card stands where its most pressing ticket does.
QueuePlace placeOf(const CardTickets& tickets, KitchenPost post, Time now)
{
    auto place = placeOf(*tickets.front(), post, now);
    for (const auto* ticket : tickets)
        place = std::min(place, placeOf(*ticket, post, now));
    if (post.expo && place.band == Band::Finished && !std::ranges::all_of(tickets, &Ticket::packed))
        return {Band::Ready, Time() - place.time.time_since_epoch(), place.ticket};
    return place;
}

std::vector<TicketCard> cardsOf(const LiveRestaurant& live, KitchenPost post, bool finished)
{
    std::map<CardKey, CardTickets> groups;
    for (const auto* ticket : ticketsAt(live, post)) {
        const CardKey key{ticket->orderId.value_or(OrderId()), ticket->visitId.value_or(VisitId()),
                          ticket->round, ticket->course,
                          ticket->remake && !post.expo ? ticket->id : TicketId()};
        groups[key].push_back(ticket);
    }
    const auto now = live.client().now();
    std::map<QueuePlace, CardKey> queue;
    for (const auto& [key, tickets] : groups) {
        if (const auto place = placeOf(tickets, post, now); (place.band == Band::Finished) == finished)
            queue.emplace(place, key);
    }
    std::vector<TicketCard> cards;
    cards.reserve(queue.size());
    for (const auto& [place, key] : queue)
        cards.push_back(TicketFace(live, post, std::move(groups[key])).card(key));
    return cards;
}

} // namespace

std::vector<const Ticket*> ticketsAt(const LiveRestaurant& live, KitchenPost post)
{
    auto tickets = live.tickets();
    const auto now = live.client().now();
    std::erase_if(tickets, [&](const Ticket* ticket) {
        // The void of a dish that never reached the pass is its cook's to acknowledge.
        const bool cooksVoid = ticket->state == TicketState::Voided && !ticket->readyAt;
        return !isInSight(*ticket, now) || (post.expo && cooksVoid) ||
               post.station.value_or(ticket->stationId) != ticket->stationId;
    });
    return tickets;
}

std::vector<TicketCard> queuedCards(const LiveRestaurant& live, KitchenPost post)
{
    return cardsOf(live, post, false);
}

std::vector<TicketCard> finishedCards(const LiveRestaurant& live, KitchenPost post)
{
    return cardsOf(live, post, true);
}

} // namespace tiffin::ui
