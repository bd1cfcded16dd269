#include "protocol/reviews.h"

#include "protocol/message_type.h"

namespace tiffin {

template const MessageType& messageType<EditReview>();
template const MessageType& messageType<RemoveReview>();
template const MessageType& messageType<ListReviewedOrders>();

} // namespace tiffin
