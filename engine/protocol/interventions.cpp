#include "protocol/interventions.h"

#include "protocol/message_type.h"
#include "protocol/resending.h"

namespace tiffin {

template const MessageType& messageType<GetOrderInterventions>();
template const MessageType& messageType<RankRegrouping>();
template const MessageType& messageType<EditOrder>();
template const MessageType& messageType<PreviewEdit>();
template const MessageType& messageType<RelieveCourier>();
template const MessageType& messageType<PreviewRelief>();
template const MessageType& messageType<HandOverLoad>();
template const MessageType& messageType<PreviewHandOver>();
template const MessageType& messageType<RankTakers>();
template const MessageType& messageType<ReturnOrders>();
template const MessageType& messageType<PreviewReturn>();
template const MessageType& messageType<ResendOrder>();
template const MessageType& messageType<PreviewResend>();
template const MessageType& messageType<FinishSideTrip>();
template const MessageType& messageType<MessageCouriers>();
template const MessageType& messageType<AcknowledgeMessage>();
template const MessageType& messageType<ListCourierMessages>();
template const MessageType& messageType<SetDispatchMode>();
template const MessageType& messageType<ListProposedTrips>();
template const MessageType& messageType<ApproveTrip>();

std::size_t stopsBefore(SideTripKind kind, std::span<const Stop> stops)
{
    if (kind == SideTripKind::TakeOver)
        return 0;
    std::size_t made = 0;
    for (auto load = std::ssize(carriedOrders(stops)); load > 0; ++made)
        load += stops[made].kind == StopKind::Pickup ? 1 : -1;
    return made;
}

} // namespace tiffin
