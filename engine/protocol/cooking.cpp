#include "protocol/cooking.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<RecallTickets>();
template const MessageType& messageType<RemakeTickets>();
template const MessageType& messageType<AcknowledgeChanges>();
template const MessageType& messageType<PackTickets>();
template const MessageType& messageType<PaceOrder>();
template const MessageType& messageType<SetPacing>();
template const MessageType& messageType<AddStation>();
template const MessageType& messageType<EditStation>();
template const MessageType& messageType<RemoveStation>();

bool isInSight(const Ticket& ticket, Time now)
{
    return ticket.hold != TicketHold::Scheduled || ticket.arrivesAt <= now + 30min;
}

} // namespace tiffin
