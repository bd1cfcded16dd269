#include "protocol/counter.h"
#include "protocol/credentials.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class PartnerPageTest : public PageSuite {
    Q_OBJECT

    Browser& pairTablet(ServedTown& town, QSize screen = Browser::tablet)
    {
        const auto code = town.must(Actor::administrator(), PairRestaurant{town.restaurant()}).code;
        m_browser->open(town.url() + "/partner#code=" + code, screen);
        m_browser->see("Spice Route");
        return *m_browser;
    }

    static void awaitStatus(Town& town, OrderId order, Status status)
    {
        waitUntil([&] { return town.order(order).status == status; });
    }

private slots:
    void aNewOrderRingsAndIsAcceptedWithATimeAndMadeReady()
    {
        ServedTown town;
        auto& tablet = pairTablet(town);
        tablet.see("No orders just now");
        QCOMPARE(tablet.run("return location.hash").toString(), "");
        tablet.tap("Turn on");
        tablet.listen();
        auto draft = town.draftOrder();
        draft.lines.push_back({town.dish("Mango lassi"), 2, {}, "No ice"});
        draft.notes = "No peanuts, please";
        const auto order = town.placeOrder(draft);
        tablet.see("2 × Mango lassi No ice");
        tablet.waitFor("notes > 0");
        town.assign({town.addAcceptedOrder(), town.addReadyOrder()}, town.addCourier(900_m, "Ravi Kumar"));
        town.advance(90s);
        tablet.see("Answer in 3:30");
        tablet.inspect("partner-tablet");

        tablet.tap("5 minutes later");
        tablet.tap("Accept");
        awaitStatus(town, order, Status::Accepted);
        QCOMPARE(town.order(order).promisedReadyAt, town.now() + 20min);
        tablet.tap("Mark ready", "[data-key='order:1']");
        awaitStatus(town, order, Status::Ready);
    }

    void onAPhoneAnOrderIsRejectedAndACollectionHandedOver()
    {
        ServedTown town;
        auto& phone = pairTablet(town, Browser::phone);
        auto draft = town.draftOrder();
        const auto unwanted = town.placeOrder(draft);
        draft.kind = OrderKind::Collection;
        draft.dropoff.reset();
        draft.payment = Payment::CashDue;
        const auto collection = town.addReadyOrder(draft);
        phone.see("₹273.00 in cash");
        phone.inspect("partner-phone");

        phone.tap("Reject");
        phone.tap("The kitchen is too busy");
        phone.tap("Reject");
        awaitStatus(town, unwanted, Status::Rejected);
        QCOMPARE(town.record(unwanted).moves.back().reason, EndReason::TooBusy);
        phone.tap("Hand over");
        awaitStatus(town, collection, Status::Delivered);
        phone.see("No orders just now");
        QCOMPARE(phone.run("return document.querySelectorAll('.banner.danger').length").toInt(), 0);
    }

    void aRestaurantPausesAndSellsOut()
    {
        ServedTown town;
        auto& phone = pairTablet(town, Browser::phone);
        const auto isPaused = [&](Seconds later) {
            return town.view().restaurants().at(town.restaurant()).isPaused(town.now() + later);
        };
        phone.tap("Pause");
        phone.tap("30 minutes");
        phone.see("Paused until");
        QVERIFY(isPaused(29min) && !isPaused(31min));

        phone.tap("Menu");
        phone.tap("Mango lassi");
        waitUntil([&] { return town.view().dishes().at(town.dish("Mango lassi")).soldOut; });
        phone.inspect("partner-menu");
        phone.type("[type=search]", "MANGO");
        phone.seeNo("Paneer tikka");
        phone.tap("Mango lassi");
        phone.tap("Resume");
        waitUntil([&] { return !isPaused(0s); });
        QVERIFY(!town.view().dishes().at(town.dish("Mango lassi")).soldOut);
    }

    void aBusyRestaurantPushesBackAndSeesASubstitute()
    {
        ServedTown town;
        auto& phone = pairTablet(town, Browser::phone);
        phone.tap("Pause");
        phone.tap("Stay open, but busy");
        phone.tap("20 minutes longer");
        phone.see("New orders are promised 20 min later");
        const auto order = town.placeOrder();
        phone.see("Ready in 35 min");
        QVERIFY(town.move(town.staff(), order, Status::Accepted));
        phone.see("1 × Paneer tikka");
        phone.tap("Push back");
        phone.tap("10 minutes later");
        waitUntil([&] { return town.order(order).promisedReadyAt == town.now() + 45min; });
        town.must(town.staff(), AdjustLine{order, 1, {}, AdjustLine::Substitute{town.dish("Seekh kebab")}});
        phone.see("1 × Seekh kebab");
        phone.inspect("partner-busy");

        phone.tap("Menu");
        phone.tap("Paneer tikka");
        phone.tap("Bring it back tomorrow");
        phone.see("Back tomorrow");
        waitUntil(
            [&] { return town.view().dishes().at(town.dish("Paneer tikka")).soldOutUntil.has_value(); });
    }

    void aCancellationIsAnnouncedAndNamesStayText()
    {
        ServedTown town;
        town.must(Actor::administrator(), EditDish{.dishId = town.dish("Seekh kebab"), .name = oddName});
        auto& tablet = pairTablet(town);
        auto draft = town.draftOrder();
        draft.customer.name = draft.notes = oddName;
        draft.lines = {{town.dish(oddName)}};
        const auto order = town.addAcceptedOrder(draft);
        tablet.see("1 × " + oddName);
        QVERIFY(!showsMarkup());
        QVERIFY(town.move(Actor::dispatcher(), order, Status::Cancelled));
        tablet.see("#1 was cancelled Do not make it.");
        tablet.tap("Dismiss");
        tablet.seeNo("#1");
    }

    void aWaiterSignsInByPasswordAndMayNotReject()
    {
        ServedTown town;
        const auto waiter = town.must(Actor::administrator(),
                                      AddAccount{AccountKind::Waiter, "Imran", "imran", town.restaurant()});
        town.must(Actor::administrator(), StorePassword{waiter.id, hashPassword("tandoori nights").value()});
        town.placeOrder();
        m_browser->open(town.url() + "/partner#code=" +
                        town.must(Actor::administrator(), PairCourier{town.addCourier(0_m)}).code);
        m_browser->see("That is not a restaurant's account.");
        m_browser->tap("Sign in with a password instead");
        m_browser->type("[name=login]", "imran");
        m_browser->type("[name=password]", "tandoori nights");
        m_browser->tap("Sign in");
        m_browser->see("Accept");
        QVERIFY(!m_browser->text().contains("Reject"));

        m_browser->tap("Settings");
        m_browser->tap("Sign out of this device");
        m_browser->tap("Sign out of this device");
        m_browser->see("Pairing code");
        waitUntil([&] { return town.must(Actor::administrator(), ListKeys{waiter.id}).empty(); });
    }
};

TIFFIN_TEST(PartnerPageTest)

} // namespace tiffin::test

#include "partner_page_test.moc"
