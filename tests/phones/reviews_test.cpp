#include "tests/engine/expect.h"
#include "tests/phones/handed_over.h"

namespace tiffin::test {

class ReviewsTest : public QObject {
    Q_OBJECT

    static std::pair<int, int> ratingOf(const Town& town)
    {
        const auto& restaurant = town.view().restaurants().at(town.restaurant());
        return {restaurant.ratingSum, restaurant.ratingCount};
    }

private slots:
    void aDeliveredOrderIsReviewedOnceFromOneToFive()
    {
        Town town;
        const auto order = addCollectedOrder(town);
        QCOMPARE(refusalOf(review(town, town.addReadyOrder(), 5)), "Only a delivered order can be reviewed.");
        QCOMPARE(outcomeOf(review(town, order, 0)), "invalid");
        QCOMPARE(outcomeOf(review(town, order, 6)), "invalid");
        QCOMPARE(outcomeOf(town.send(Actor::customer({99}), ReviewOrder{order, 1})), "forbidden");
        QCOMPARE(outcomeOf(review(town, order, 4)), "done");
        QCOMPARE(refusalOf(review(town, order, 1)), "This order has already been reviewed.");
        QCOMPARE(outcomeOf(review(town, addCollectedOrder(town), 5)), "done");
        QCOMPARE(ratingOf(town), std::pair(9, 2));
        QCOMPARE(problemsIn(town), "");
    }

    void theDatabaseHoldsTheRuleAndTheCheckFindsAWrongSum()
    {
        Town town;
        const auto delivered = addCollectedOrder(town), waiting = town.addReadyOrder();
        const auto rival = town.addRestaurant("Dosa Hut", {});
        const auto connection = connectTo(town);
        std::int64_t id = 0;
        const auto write = [&](OrderId order, RestaurantId restaurant, std::int64_t rating) {
            return store::transact(*connection, store::Access::Write,
                                   [&] {
                                       connection->run(
                                           "INSERT INTO reviews (city_id, id, order_id, order_number, "
                                           "restaurant_id, rating, "
                                           "comment, at) VALUES (1, ?, ?, 1, ?, ?, '', 0)",
                                           store::Values{++id, order.value, restaurant.value, rating});
                                   })
                .has_value();
        };
        QVERIFY(!write(waiting, town.restaurant(), 3));
        QVERIFY(!write(delivered, rival, 3));
        QVERIFY(!write(delivered, town.restaurant(), 6));
        QVERIFY(write(delivered, town.restaurant(), 3));
        QVERIFY(!write(delivered, town.restaurant(), 3));
        QVERIFY(problemsIn(town).contains("a restaurant's rating is not that of its reviews"));
    }

    void reviewsPageNewestFirstForTheirOwnRestaurant()
    {
        Town town;
        for (const int rating : {1, 2, 3})
            QVERIFY(review(town, addCollectedOrder(town), rating));
        const auto first = town.must(town.staff(), ListReviews{town.restaurant(), 2});
        const auto second = town.must(town.staff(), ListReviews{town.restaurant(), 2, first.next});
        QCOMPARE(first.items.size(), 2U);
        QCOMPARE(first.items[0].rating, 3);
        QCOMPARE(second.items.size(), 1U);
        QCOMPARE(second.items[0].rating, 1);
        QVERIFY(!second.next);
        QCOMPARE(outcomeOf(town.send(town.staff(), ListReviews{town.restaurant(), 2, "soon"})), "invalid");
        const auto rival = Actor::restaurant(town.addRestaurant("Dosa Hut", {}));
        QCOMPARE(outcomeOf(town.send(rival, ListReviews{town.restaurant()})), "not_found");
    }

    void erasureTakesTheCommentAndLeavesTheRating()
    {
        Town town;
        const auto order = addCollectedOrder(town), unreviewed = addCollectedOrder(town);
        QVERIFY(review(town, order, 2, "Cold by Koregaon"));
        town.must(Actor::administrator(), EraseCustomer{town.order(order).customerId});
        for (const std::string place :
             {"reviews WHERE comment", "events WHERE changes", "requests WHERE reply"})
            QCOMPARE(countRows(town, place + " LIKE '%Cold by%'"), 0);
        QCOMPARE(outcomeOf(review(town, unreviewed, 5, "Asha again")), "not_found");
        QCOMPARE(ratingOf(town), std::pair(2, 1));
        QCOMPARE(problemsIn(town), "");
    }
};

TIFFIN_TEST(ReviewsTest)

} // namespace tiffin::test

#include "reviews_test.moc"
