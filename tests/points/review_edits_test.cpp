#include "protocol/reviews.h"
#include "tests/engine/expect.h"
#include "tests/net/served_town.h"
#include "tests/phones/handed_over.h"

namespace tiffin::test {

class ReviewEditsTest : public QObject {
    Q_OBJECT

    static QString ratingIn(const Town& town)
    {
        const auto& restaurant = town.view().restaurants().at(town.restaurant());
        return QString("%1/%2").arg(restaurant.ratingSum).arg(restaurant.ratingCount);
    }

private slots:
    void aCustomerEditsAndRemovesTheirReviewFromTheirLink()
    {
        ServedTown town;
        const auto order = addCollectedOrder(town);
        QVERIFY(review(town, addCollectedOrder(town), 5));
        const auto link =
            "/v1/tracking/" + town.must(town.staff(), GetTrackingToken{order}).token.toUtf8() + "/review";
        const QByteArray noKey;
        QCOMPARE(town.post(link + "/edit", {{"rating", 3}}, noKey).status, 404);
        QCOMPARE(town.post(link, {{"rating", 1}, {"comment", "Cold"}}, noKey).status, 200);
        QCOMPARE(town.post(link + "/edit", {{"rating", 6}}, noKey).status, 400);
        QCOMPARE(
            town.post(link + "/edit", {{"rating", 4}, {"comment", "Put right"}}, noKey)["review"]["comment"],
            "Put right");
        QCOMPARE(ratingIn(town), "9/2");
        QVERIFY(town.post(link + "/removal", {}, noKey)["review"].isNull());
        QCOMPARE(ratingIn(town), "5/1");
        QCOMPARE(town.post(link + "/removal", {}, noKey).status, 404);
        QVERIFY(review(town, order, 2));
        QCOMPARE(problemsIn(town), "");
    }

    void staffModerateAndTheRestaurantCannot()
    {
        Town town;
        const auto order = addCollectedOrder(town);
        const auto customer = Actor::customer(town.order(order).customerId);
        QVERIFY(review(town, order, 1, "Ring the cook on 98765 43210"));
        for (const auto& stranger : {town.staff(), Actor::customer({99})}) {
            QCOMPARE(outcomeOf(town.send(stranger, EditReview{order, 5})), "forbidden");
            QCOMPARE(outcomeOf(town.send(stranger, RemoveReview{order})), "forbidden");
        }
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), EditReview{order, 5})), "forbidden");
        town.must(Actor::dispatcher(), EditReview{order, {}, "Ring the cook"});
        QCOMPARE(outcomeOf(town.send(customer, EditReview{order, {}, "On 98765 43210"})), "conflict");

        const auto read = town.must(town.staff(), ListReviewedOrders{town.restaurant()}).items.at(0);
        QCOMPARE(read.review.comment, "Ring the cook");
        QCOMPARE(read.review.editedBy, Role::Dispatcher);
        QCOMPARE(read.moves.front().status, Status::Placed);
        QCOMPARE(read.moves.back().status, Status::Delivered);

        town.must(Actor::dispatcher(), RemoveReview{order});
        QCOMPARE(ratingIn(town), "0/0");
        QCOMPARE(outcomeOf(review(town, order, 1)), "conflict");
        QCOMPARE(problemsIn(town), "");
    }

    void anEditLeavesNoCopyAndCannotUndoAnErasure()
    {
        Town town;
        const auto order = addCollectedOrder(town);
        const auto customer = town.order(order).customerId;
        QVERIFY(review(town, order, 2));
        town.must(Actor::customer(customer), EditReview{order, 3, "Flat 9 got it"});
        town.must(Actor::administrator(), EraseCustomer{customer});
        QCOMPARE(outcomeOf(town.send(Actor::dispatcher(), EditReview{order, {}, "Flat 9"})), "not_found");
        for (const std::string column :
             {"events WHERE changes", "requests WHERE reply", "reviews WHERE comment"})
            QCOMPARE(countRows(town, column + " LIKE '%Flat 9%'"), 0);
    }
};

TIFFIN_TEST(ReviewEditsTest)

} // namespace tiffin::test

#include "review_edits_test.moc"
