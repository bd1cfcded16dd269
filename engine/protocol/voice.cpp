#include "protocol/voice.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<PlaceCourier>();
template const MessageType& messageType<ListBriefings>();
template const MessageType& messageType<MarkReadOut>();

std::vector<Status> recordableMoves(const std::vector<Transition>& transitions, const Order& order,
                                    bool courierByVoice)
{
    auto moves = allowedMoves(transitions, order, Role::Dispatcher);
    const auto addIfLegal = [&](Status from, Status to) {
        auto later = order;
        later.status = from;
        if (std::ranges::count(moves, to) == 0 &&
            std::ranges::count(allowedMoves(transitions, later, recorderOf(order, to).role), to) > 0)
            moves.insert(std::ranges::upper_bound(moves, to), to);
    };
    if (order.status == Status::Accepted)
        addIfLegal(Status::Preparing, Status::Ready);
    if (awaitsPickup(order.status) && (courierByVoice || !order.isDelivery()))
        addIfLegal(Status::Ready, order.isDelivery() ? Status::PickedUp : Status::Delivered);
    return moves;
}

Actor recorderOf(const Order& order, Status to)
{
    return to == Status::Delivered && !order.isDelivery() ? Actor::restaurant(order.restaurantId)
                                                          : Actor::dispatcher();
}

} // namespace tiffin
