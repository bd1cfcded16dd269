#include "scenarios/demo.h"

#include "protocol/dispatch.h"
#include "simulation/rush.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// The demo's engine runs on another thread, behind an embedded client.
class DemoTest : public QObject {
    Q_OBJECT

    static Result<std::unique_ptr<simulation::World>> smallTown()
    {
        return simulation::makeGeneratedRush({.ordersPerHour = 120});
    }

    /// A reply comes after everything that the engine did before it.
    template <Message M>
    static Result<typename M::Reply> ask(Client& client, Actor actor, M message)
    {
        std::optional<Result<typename M::Reply>> reply;
        client.send(std::move(actor), std::move(message), &client,
                    [&](auto given) { reply = std::move(given); });
        return QTest::qWaitFor([&] { return reply.has_value(); }, 60'000) ? *reply : Error{};
    }

private slots:
    void timeRunsUntilItIsHeldAndCommandsStillPass()
    {
        scenarios::Demo demo(smallTown, {.speed = 600, .opensAfter = 10min});
        QVERIFY(demo.open());
        auto& client = demo.client();
        QVERIFY(!client.view().orders().empty() && !client.feed().positions.empty());
        const auto opening = client.view().sequence();
        QTRY_VERIFY_WITH_TIMEOUT(client.view().sequence() > opening + 20, 60'000);

        demo.setHeld(true);
        QVERIFY(ask(client, Actor::dispatcher(), ListDecisions{}));
        const auto heldAt = client.now();
        const auto& orders = client.view().orders();
        const auto order =
            *std::ranges::find_if(orders, [](const Order& live) { return awaitsPickup(live.status); });
        QVERIFY(ask(client, Actor::dispatcher(),
                    MoveOrder{order.id, order.status, Status::Cancelled, EndReason::Other}));
        QVERIFY(!orders.contains(order.id));
        QCOMPARE(client.now(), heldAt);

        demo.setHeld(false);
        QTRY_VERIFY_WITH_TIMEOUT(client.now() > heldAt + 1min, 60'000);
    }

    void itOpensInTheRushUnderTheChosenPolicy()
    {
        scenarios::Demo demo(smallTown, {.still = true});
        QVERIFY(demo.open());
        QVERIFY(demo.client().view().orders().size() > 20);
        QCOMPARE(demo.client().view().city().settings.dispatch.policy, Policy::Genetic);
    }

    void aWorldThatCannotBeMadeIsReported()
    {
        scenarios::Demo demo([] { return Error{ErrorCode::BadFile, "No map."}; }, {});
        QCOMPARE(demo.open().error().message, "No map.");
    }
};

TIFFIN_TEST(DemoTest)

} // namespace tiffin::test

#include "demo_test.moc"
