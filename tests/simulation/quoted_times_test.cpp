#include "core/random.h"
#include "protocol/order_taking.h"
#include "simulation/rush.h"
#include "tests/simulation/watched_day.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// Orders are quoted and placed as a dispatcher would, among a simulated city's own, and then delivered.
class QuotedTimesTest : public QObject {
    Q_OBJECT

    /// One more order like a live one, from the same restaurant to the same door.
    static std::optional<PlaceOrder> likeALiveOrder(const LiveView& view, Random& random)
    {
        std::vector<const Ticket*> tickets;
        for (const auto& ticket : view.tickets()) {
            if (const auto* order = view.orders().find(ticket.orderId); order && order->isDelivery())
                tickets.push_back(&ticket);
        }
        if (tickets.empty())
            return std::nullopt;
        const auto& ticket = *random.pick(tickets);
        const auto door = *view.details().at(*ticket.orderId).dropoff;
        return PlaceOrder{.restaurantId = view.orders().at(*ticket.orderId).restaurantId,
                          .customer = {"Pat Caller", "+1 202 555 0199"},
                          .dropoff = PlaceOrder::Dropoff{door.lat, door.lon},
                          .lines = {{ticket.dishId, 1, ticket.options}}};
    }

    /// TIFFIN_TEST_SEED tries another city than the usual one.
    static std::uint64_t seedOfRun() { return std::max(qEnvironmentVariableIntValue("TIFFIN_TEST_SEED"), 1); }

private slots:
    void mostOrdersArriveWithinTheirQuotedRange_data()
    {
        QTest::addColumn<int>("ordersPerHour");
        QTest::addColumn<int>("couriers");
        QTest::newRow("a small fleet") << 10 << 14;
        QTest::newRow("a stretched fleet") << 12 << 7;
        QTest::newRow("a large fleet") << 200 << 100;
    }
    void mostOrdersArriveWithinTheirQuotedRange()
    {
        QFETCH(int, ordersPerHour);
        QFETCH(int, couriers);
        const bool large = couriers > 50;
        const int minutes = large ? 70 : 200;
        const auto world =
            granted(simulation::makeGeneratedRush({seedOfRun(), minutes, couriers, ordersPerHour}));
        WatchedDay day(*world, {.threads = 1});
        Random random(1);
        std::map<OrderId, Arrivals> quoted;
        for (const auto end = day.now() + 1min * minutes; day.now() < end; day.advance(large ? 1min : 4min)) {
            const auto order = likeALiveOrder(day.view(), random);
            if (!order)
                continue;
            const auto quote = granted(
                day.send(Actor::dispatcher(),
                         QuoteOrder{order->restaurantId, order->kind,
                                    GeoPoint{order->dropoff->lat, order->dropoff->lon}, order->lines}));
            if (quote.arrivals && quote.objections.empty())
                quoted[granted(day.send(Actor::dispatcher(), *order)).id] = *quote.arrivals;
        }
        day.finish();

        std::vector<double> errors;
        int early = 0;
        int late = 0;
        for (const auto& [id, arrivals] : quoted) {
            const auto& order = day.orders.at(id);
            if (order.status != Status::Delivered)
                continue;
            errors.push_back(std::abs(toMinutes(*order.closedAt - arrivals.likely)));
            early += *order.closedAt < arrivals.earliest;
            late += *order.closedAt > arrivals.latest;
        }
        std::ranges::sort(errors);
        QVERIFY(errors.size() >= 25);
        qInfo("%zu delivered: %d before their range, %d after; median error %.1f min", errors.size(), early,
              late, errors[errors.size() / 2]);
        QVERIFY(late * 5 <= std::ssize(errors));
        QVERIFY((early + late) * 3 <= std::ssize(errors));
    }
};

TIFFIN_TEST(QuotedTimesTest)

} // namespace tiffin::test

#include "quoted_times_test.moc"
