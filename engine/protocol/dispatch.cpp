#include "protocol/dispatch.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<UndoOverride>();
template const MessageType& messageType<AssignTrip>();
template const MessageType& messageType<UnassignOrders>();
template const MessageType& messageType<ReleaseOrders>();
template const MessageType& messageType<EscalateOrder>();
template const MessageType& messageType<SuggestWaiting>();
template const MessageType& messageType<PreviewOverride>();
template const MessageType& messageType<RankCouriers>();
template const MessageType& messageType<ListDecisions>();
template const MessageType& messageType<GetDispatchHistory>();
template const MessageType& messageType<TracePath>();

double Reasons::cost() const
{
    double sum = 0;
    for (const auto& term : terms)
        sum += term.minutes;
    return sum;
}

} // namespace tiffin
