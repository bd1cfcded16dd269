#include "protocol/pay.h"
#include "protocol/shifts.h"
#include "tests/interventions/scenes.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class CourierNewsTest : public PageSuite {
    Q_OBJECT

    CourierId addMeera(ServedTown& town)
    {
        const auto meera = town.addCourier(600_m, "Meera");
        m_browser->open(courierLink(town, meera), Browser::phone, town.locationOf({600, 0}));
        m_browser->see("Waiting for an offer");
        return meera;
    }

private slots:
    void aMessageStaysUntilItIsAcknowledged()
    {
        ServedTown town;
        const auto ravi = town.addCourier(0_m);
        const auto meera = addMeera(town);
        town.must(priya(), MessageCouriers{{ravi}, {}, "Only for Ravi"});
        town.must(priya(), MessageCouriers{{meera}, {}, oddName});
        m_browser->see(oddName);
        m_browser->seeNo("Only for Ravi");
        QVERIFY(!showsMarkup());
        m_browser->inspect("courier-message");
        m_browser->tap("Got it");
        waitUntil([&] { return messagesTo(town, meera).isEmpty(); });
    }

    void aLoadIsFetchedFirstAndFailedFoodIsTakenBackLast()
    {
        ServedTown town;
        auto& phone = *m_browser;
        const auto ravi = town.addCourier({}, {"Ravi Kumar", "9876500001"});
        const auto load = loadUp(town, ravi, {{0, 900}, {0, 1200}});
        const auto meera = addMeera(town);
        town.must(priya(), town.must(priya(), PreviewHandOver{ravi, meera}).command);
        phone.see("Take over #1, #2");
        phone.see("Ravi Kumar");
        phone.waitFor("document.querySelector('a[href*=\"9876500001\"]')");
        phone.inspect("courier-take-over");
        phone.tap("I have the load");
        waitUntil([&] { return sideTripsIn(town).empty(); });

        town.must(priya(), ReturnOrders{{seen(town, load[0])}});
        phone.see("Once the rest of your bag is delivered");
        phone.inspect("courier-return");
        QVERIFY(town.move(priya(), load[1], Status::Delivered));
        phone.see("Hand it back at the counter");
        phone.tap("Handed back");
        waitUntil([&] { return sideTripsIn(town).empty(); });
    }

    void aCourierTakesABreakAndSeesTheirEarnings()
    {
        CitySettings settings;
        settings.pay.perOrder = Money{3050, *Currency::fromCode(u"INR")};
        ServedTown town({.settings = settings});
        auto& phone = *m_browser;
        const auto meera = addMeera(town);
        QVERIFY(town.move(priya(), loadUp(town, meera, {{0, 900}}).front(), Status::Delivered));
        phone.tap("Take a break");
        phone.tap("30 minutes");
        waitUntil([&] { return town.view().couriers().at(meera).breakUntil == town.now() + 30min; });
        phone.see("Offers start again at");
        phone.inspect("courier-break");
        phone.tap("End my break");
        waitUntil([&] { return !town.view().couriers().at(meera).breakUntil; });

        phone.run("document.querySelector('header button:last-of-type').click()");
        phone.tap("Earnings");
        phone.see("30.50");
        phone.see("Orders: 1");
    }

    void aCourierOnWagesIsNotToldThatTheyDeliveredNothing()
    {
        ServedTown town;
        auto& phone = *m_browser;
        const auto meera = addMeera(town);
        QVERIFY(town.move(priya(), loadUp(town, meera, {{0, 900}}).front(), Status::Delivered));
        town.must(priya(), CorrectLedger{meera, true, false, town.money("10.00"), "Change"});
        phone.tap("Settings");
        phone.tap("Earnings");
        phone.see("Cash that you hold");
        phone.seeNo("Orders: 0");
    }
};

TIFFIN_TEST(CourierNewsTest)

} // namespace tiffin::test

#include "courier_news_test.moc"
