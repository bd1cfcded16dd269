#include "protocol/map_layers.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<GetHeatMap>();
template const MessageType& messageType<GetPlannerCells>();
template const MessageType& messageType<ListRecentOffers>();

} // namespace tiffin
