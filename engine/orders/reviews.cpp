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

Result<> checkRating(int rating)
{
    if (rating < 1 || rating > 5)
        return Error{ErrorCode::Invalid, ReviewText::tr("A rating is from 1 to 5.")};
    return {};
}

/// A customer's comment would otherwise come back after their erasure, or after staff had struck it out.
Result<> checkMayWrite(store::Transaction& tx, OrderId order)
{
    if (tx.get<OrderDetails>(order).erased)
        return Error{ErrorCode::NotFound, ReviewText::tr("This order's customer has been erased.")};
    if (tx.actor().role == Role::Customer && isModerated(tx, order))
        return Error{
            ErrorCode::Conflict,
            ReviewText::tr("Staff have moderated this order's review, so it cannot be written again.")};
    return {};
}

Result<Review> lockReview(store::Transaction& tx, OrderId order)
{
    TIFFIN_TRY(lock(tx, order));
    auto review = tx.lockAll<Review>("order_id = ?", order);
    if (review.empty())
        return Error{ErrorCode::NotFound, ReviewText::tr("This order has no review.")};
    return std::move(review.front());
}

void noteModeration(store::Transaction& tx, OrderId order)
{
    if (tx.actor().role == Role::Customer)
        return;
    tx.post("INSERT INTO moderated_reviews (city_id, order_id, staff, at) VALUES (:city, ?, ?, ?) "
            "ON CONFLICT (city_id, order_id) DO UPDATE SET staff = excluded.staff, at = excluded.at",
            order, json::encode(tx.actor()), tx.now());
}

} // namespace

Result<Done> reviewOrder(store::Transaction& tx, const ReviewOrder& command)
{
    const auto order = lock(tx, command.orderId);
    TIFFIN_TRY(order);
    TIFFIN_TRY(checkRating(command.rating));
    if (order->status != Status::Delivered)
        return Error{ErrorCode::Conflict, ReviewText::tr("Only a delivered order can be reviewed.")};
    TIFFIN_TRY(checkMayWrite(tx, order->id));
    if (reviewOf(tx, order->id))
        return Error{ErrorCode::Conflict, ReviewText::tr("This order has already been reviewed.")};

    catalog::addRatings(tx, order->restaurantId, command.rating, 1);
    tx.add(Review{.orderId = order->id,
                  .orderNumber = order->number,
                  .restaurantId = order->restaurantId,
                  .rating = command.rating,
                  .comment = command.comment.trimmed(),
                  .at = tx.now()});
    return Done{};
}

Result<Done> editReview(store::Transaction& tx, const EditReview& command)
{
    auto review = lockReview(tx, command.orderId);
    TIFFIN_TRY(review);
    TIFFIN_TRY(checkMayWrite(tx, command.orderId));
    const int rating = command.rating.value_or(review->rating);
    const auto comment = command.comment.value_or(review->comment).trimmed();
    TIFFIN_TRY(checkRating(rating));
    if (rating != review->rating && tx.actor().role != Role::Customer)
        return Error{ErrorCode::Forbidden,
                     ReviewText::tr("Only the customer can change a rating. Staff can remove the review.")};
    if (rating == review->rating && comment == review->comment)
        return Done{};

    catalog::addRatings(tx, review->restaurantId, rating - review->rating, 0);
    tx.change(*review, [&](Review& edited) {
        edited.rating = rating;
        edited.comment = comment;
        edited.editedAt = tx.now();
        edited.editedBy = tx.actor().role;
    });
    noteModeration(tx, command.orderId);
    return Done{};
}

Result<Done> removeReview(store::Transaction& tx, const RemoveReview& command)
{
    const auto review = lockReview(tx, command.orderId);
    TIFFIN_TRY(review);
    catalog::addRatings(tx, review->restaurantId, -review->rating, -1);
    tx.post("DELETE FROM reviews WHERE city_id = :city AND id = ?", review->id);
    noteModeration(tx, command.orderId);
    return Done{};
}

bool isModerated(store::Transaction& tx, OrderId order)
{
    return tx
        .value<OrderId>("SELECT order_id FROM moderated_reviews WHERE city_id = :city AND order_id = ?",
                        order)
        .has_value();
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

Result<Paged<ReviewedOrder>> listReviewedOrders(store::Transaction& tx, const ListReviewedOrders& query)
{
    const auto reviews = listReviews(tx, {query.restaurantId, query.limit, query.cursor});
    TIFFIN_TRY(reviews);
    Paged<ReviewedOrder> page{.next = reviews->next};
    for (const auto& review : reviews->items) {
        auto moves = tx.select<OrderMove>("order_id = ?", review.orderId);
        std::ranges::sort(moves, {}, &OrderMove::status);
        page.items.push_back({review, std::move(moves), tx.get<Order>(review.orderId).targetAt});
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
