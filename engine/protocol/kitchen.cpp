#include "protocol/kitchen.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<StartTickets>();
template const MessageType& messageType<TakeNextTicket>();
template const MessageType& messageType<FinishTickets>();
template const MessageType& messageType<RushTickets>();
template const MessageType& messageType<AcknowledgeVoids>();

bool comesBefore(const Ticket& first, const Ticket& second)
{
    return std::tuple(!first.rush, first.arrivesAt, first.id) <
           std::tuple(!second.rush, second.arrivesAt, second.id);
}

} // namespace tiffin
