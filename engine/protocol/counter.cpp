#include "protocol/counter.h"

#include "protocol/message_type.h"

namespace tiffin {

Money owedBack(const OrderRecord& record)
{
    const auto& order = record.order;
    auto owed = record.paid - record.refunded;
    if (order.isLive() || order.status == Status::Delivered)
        owed = owed - order.total;
    return {std::max<std::int64_t>(owed.minor, 0), order.total.currency};
}

template const MessageType& messageType<SetBusy>();
template const MessageType& messageType<PushBackOrder>();
template const MessageType& messageType<AdjustLine>();
template const MessageType& messageType<RefundOrder>();
template const MessageType& messageType<ListEndedOrders>();
template const MessageType& messageType<ListOrdersWithDish>();
template const MessageType& messageType<ArrangeMenu>();
template const MessageType& messageType<RenameCategory>();

} // namespace tiffin
