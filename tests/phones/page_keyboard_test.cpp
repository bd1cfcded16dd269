#include "tests/guests/guest.h"
#include "tests/guests/guest_town.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class PageKeyboardTest : public PageSuite {
    Q_OBJECT

    void choose(const QString& words)
    {
        m_browser->tabTo(words);
        m_browser->press("\n");
    }

    /// What the audit says of the pairing page once this script has spoilt it.
    QString faultsAfter(ServedTown& town, const QString& script)
    {
        m_browser->open(town.url() + "/courier");
        m_browser->see("Pairing code");
        m_browser->run("const main = document.querySelector('main'), text = main.querySelector('p');" +
                       script);
        try {
            m_browser->inspect("spoilt");
        } catch (const std::runtime_error& faults) {
            return QString::fromUtf8(faults.what());
        }
        return {};
    }

private slots:
    void aCourierKeepsTheFocusAsTheStopsChange()
    {
        ServedTown town({.settings = {.proofOfDelivery = false}});
        auto& phone = *m_browser;
        const auto ravi = town.addCourier(300_m);
        phone.open(courierLink(town, ravi), Browser::phone, town.locationOf({300, 0}));
        phone.see("Waiting for an offer");
        choose("Settings");
        choose("Language");
        phone.see("Español");
        phone.press(Browser::escape);
        phone.waitFor("!document.querySelector('dialog')");
        QCOMPARE(phone.focused(), "Settings");

        phone.tabTo("Sign off");
        const auto order = town.addReadyOrder();
        town.assign({order}, ravi);
        phone.hear("Pick up #1 · Spice Route");
        QCOMPARE(phone.focused(), "Sign off");
        for (const auto* step : {"I have arrived", "Picked up", "I have arrived", "Delivered"}) {
            phone.see(step);
            choose(step);
            phone.waitFor("document.querySelector('main').contains(document.activeElement)");
        }
        waitUntil([&] { return town.order(order).status == Status::Delivered; });
    }

    void aPartnerHearsOfAnOrderAndRejectsIt()
    {
        ServedTown town;
        auto& tablet = *m_browser;
        const auto code = town.must(Actor::administrator(), PairRestaurant{town.restaurant()}).code;
        tablet.open(town.url() + "/partner#code=" + code, Browser::tablet);
        tablet.see("No orders just now");
        const auto order = town.placeOrder();
        tablet.hear("New order #1");
        choose("Reject");
        for (int stops = 0; stops < 6; ++stops) {
            tablet.press(Browser::tab);
            QVERIFY(tablet.run("return !document.activeElement.closest('.page')").toBool());
        }
        tablet.tabTo("The kitchen is too busy");
        tablet.press(" ");
        tablet.inspect("partner-reason");
        choose("Reject");
        waitUntil([&] { return town.order(order).status == Status::Rejected; });
        tablet.see("No orders just now");
        tablet.waitFor("document.querySelector('main').contains(document.activeElement)");
    }

    void aGuestOrdersAndHearsOfTheFood()
    {
        GuestTown town;
        auto& phone = *m_browser;
        const auto visit = town.seat(1);
        Guest guest(phone);
        guest.scanLink(town, visit);
        choose("Mango lassi");
        choose("One more Mango lassi");
        choose("Add");
        phone.hear("Mango lassi · In your order: 2");
        QCOMPARE(phone.focused(), "Mango lassi");
        choose("Review order · 2 · ₹180.00");
        choose("Send to the kitchen");
        phone.hear("The kitchen has your order");
        town.must(town.staff(), ServeItems{visit, {town.itemsOf(visit).at(0).id}});
        guest.look().hear("Mango lassi · Served");
    }

    void aCustomerOrdersAndReviews()
    {
        GuestTown town({.settings = {.storefront = true}});
        auto& phone = *m_browser;
        phone.open(town.url() + "/order");
        phone.see("Spice Route");
        choose("Collection");
        choose("Spice Route");
        phone.see("Paneer tikka");
        for (const auto* step : {"Paneer tikka", "Add", "Check out · 1 · ₹260.00"})
            choose(step);
        phone.see("To pay in cash");
        phone.tabTo("Your name");
        phone.press(QString("Meera") + Browser::tab + "9811122233\n");
        phone.see("Waiting for the restaurant");

        const auto order = town.view().orders().begin()->id;
        for (const auto status : {Status::Accepted, Status::Ready, Status::Delivered})
            QVERIFY(town.move(town.staff(), order, status));
        phone.hear("Collected");
        phone.see("How was Spice Route?");
        phone.tabTo("1 star");
        phone.press(" ");
        choose("Send review");
        phone.see("Thank you for your review");
    }

    void theAuditFindsWhatItLooksFor()
    {
        ServedTown town;
        const auto faults = faultsAfter(
            town, "text.style.color = '#999'; text.onclick = () => {}; text.style.width = '330px';"
                  "main.append(document.createElement('input'), document.createElement('canvas'));");
        for (const auto* fault : {"has a contrast of 2.4", "needs a pointer", "a textbox has no name",
                                  "wider than the screen (narrow)", "not drawn in the screen's pixels"})
            QVERIFY2(faults.contains(fault), qPrintable(faults));
    }
};

TIFFIN_TEST(PageKeyboardTest)

} // namespace tiffin::test

#include "page_keyboard_test.moc"
