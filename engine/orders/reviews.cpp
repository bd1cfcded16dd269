#include "orders/reviews.h"

#include "catalog/restaurants.h"
#include "orders/status.h"
#include "store/mapping.h"
#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct ReviewText {
    Q_DECLARE_TR_FUNCTIONS(Reviews)
};

constexpr int mostReviewsAtOnce = 200;

} // namespace

Result<Done> reviewOrder(store::Transaction& tx, const ReviewOrder& command)
{
    const auto order = lock(tx, command.orderId);
    TIFFIN_TRY(order);
    if (command.rating < 1 || command.rating > 5)
        return Error{ErrorCode::Invalid, ReviewText::tr("A rating is from 1 to 5.")};
    if (order->status != Status::Delivered)
        return Error{ErrorCode::Conflict, ReviewText::tr("Only a delivered order can be reviewed.")};
    if (tx.get<OrderDetails>(order->id).erased)
        return Error{ErrorCode::NotFound, ReviewText::tr("This order's customer has been erased.")};
    if (reviewOf(tx, order->id))
        return Error{ErrorCode::Conflict, ReviewText::tr("This order has already been reviewed.")};

    catalog::addRating(tx, order->restaurantId, command.rating);
    tx.add(Review{.orderId = order->id,
                  .orderNumber = order->number,
                  .restaurantId = order->restaurantId,
                  .rating = command.rating,
                  .comment = command.comment.trimmed(),
                  .at = tx.now()});
    return Done{};
}

std::optional<Review> reviewOf(store::Transaction& tx, OrderId order)
{
    const auto found = tx.select<Review>("order_id = ?", order);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Result<Paged<Review>> listReviews(store::Transaction& tx, const ListReviews& query)
{
    if (tx.actsForAnother(Role::Restaurant, query.restaurantId) || !tx.find<Restaurant>(query.restaurantId))
        return Error{ErrorCode::NotFound, ReviewText::tr("There is no such restaurant.")};
    const auto before = store::pageBound(query.cursor, query.limit, mostReviewsAtOnce);
    TIFFIN_TRY(before);

    Paged<Review> page{tx.select<Review>("restaurant_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
                                         query.restaurantId, *before, query.limit + 1)};
    if (std::ssize(page.items) > query.limit) {
        page.items.pop_back();
        page.next = QString::number(page.items.back().id.value);
    }
    return page;
}

void eraseComments(store::Transaction& tx, CustomerId customer)
{
    tx.execute("UPDATE reviews SET comment = '' WHERE city_id = :city AND order_id IN ("
               "SELECT id FROM orders WHERE city_id = :city AND customer_id = ?)",
               customer);
}

} // namespace tiffin::orders

// Last, since lupdate would take it for the start of a class.
template struct tiffin::store::Mapping<tiffin::Review>;
