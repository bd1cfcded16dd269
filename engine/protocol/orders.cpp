#include "protocol/orders.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<PlaceOrder>();
template const MessageType& messageType<MoveOrder>();
template const MessageType& messageType<GetOrder>();
template const MessageType& messageType<GetOrderFigures>();

std::vector<Status> allowedMoves(const std::vector<Transition>& transitions, const Order& order, Role role)
{
    std::vector<Status> moves;
    for (const auto& transition : transitions) {
        if (transition.fromStatus == order.status && transition.role == role &&
            transition.collection != order.isDelivery())
            moves.push_back(transition.toStatus);
    }
    std::ranges::sort(moves);
    return moves;
}

} // namespace tiffin
