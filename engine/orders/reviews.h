#pragma once

#include "protocol/reviews.h"
#include "store/transaction.h"

namespace tiffin::orders {

Result<Done> reviewOrder(store::Transaction& tx, const ReviewOrder& command);
Result<Done> editReview(store::Transaction& tx, const EditReview& command);
Result<Done> removeReview(store::Transaction& tx, const RemoveReview& command);
bool isModerated(store::Transaction& tx, OrderId order);
std::optional<Review> reviewOf(store::Transaction& tx, OrderId order);
Result<Paged<Review>> listReviews(store::Transaction& tx, const ListReviews& query);
Result<Paged<ReviewedOrder>> listReviewedOrders(store::Transaction& tx, const ListReviewedOrders& query);

/// The ratings stay.
void eraseComments(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::orders
