#pragma once

#include "protocol/tracking.h"
#include "store/transaction.h"

namespace tiffin::orders {

Result<Done> reviewOrder(store::Transaction& tx, const ReviewOrder& command);
std::optional<Review> reviewOf(store::Transaction& tx, OrderId order);
Result<Paged<Review>> listReviews(store::Transaction& tx, const ListReviews& query);

/// The ratings stay.
void eraseComments(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::orders
