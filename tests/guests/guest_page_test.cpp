#include "tests/guests/guest.h"
#include "tests/guests/guest_town.h"
#include "tests/phones/page_suite.h"

namespace tiffin::test {

class GuestPageTest : public PageSuite {
    Q_OBJECT

private slots:
    void aGuestOrdersFollowsTheFoodAndAsksForTheBill()
    {
        GuestTown town;
        town.must(town.staff(), SellOut{town.dish("Seekh kebab")});
        const auto visit = town.seat(1);
        auto& phone = *m_browser;
        Guest guest(phone);
        guest.scanLink(town, visit);
        phone.see("Table 1");
        phone.see("Contains milk, gluten");
        phone.see("Only 4 left");
        QVERIFY(phone.run("return document.querySelector('.dish:disabled').innerText")
                    .toString()
                    .contains("Sold out"));
        phone.inspect("guest-menu");

        phone.tap("Thali");
        phone.see("Choose first: Heat");
        for (const auto* option : {"Hot", "Raita", "Papad"})
            phone.tap(option);
        QVERIFY(phone.run("return document.querySelector('[value=Pickle]').disabled").toBool());
        phone.see("365.50");
        phone.inspect("guest-dish");
        phone.tap("Add");
        guest.choose("Mango lassi", 2, {}, oddName);
        phone.reload();
        guest.openBasket();
        phone.see("Send to the kitchen ₹545.50");
        phone.inspect("guest-basket");
        guest.send(2);
        QCOMPARE(town.visit(visit).rounds, 1);
        const auto items = town.itemsOf(visit);
        QCOMPARE(items.at(0).options, std::vector<QString>({"Hot", "Raita", "Papad"}));
        QCOMPARE(items.at(1).quantity, 2);
        phone.see(oddName);
        QVERIFY(!showsMarkup());

        town.must(town.staff(), StartTickets{{town.view().tickets().begin()->id}});
        town.must(town.staff(), ServeItems{visit, {items[1].id}});
        phone.see("Cooking");
        phone.see("Served");
        phone.see("Total so far ₹572.78");
        guest.callWaiter();
        phone.inspect("guest-ordered");
        guest.askForBill();
        QVERIFY(town.visit(visit).waiterCalledAt && town.visit(visit).billAskedAt);

        const auto bill = town.makeBill(visit);
        guest.look().see("Your bill is ready");
        town.pay(bill, 1);
        guest.look().see("This visit is over");
        phone.inspect("guest-over");
    }

    void aBasketSurvivesAMoveAndAJoin()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        Guest guest(*m_browser);
        guest.scanLink(town, visit);
        guest.choose("Paneer tikka");
        town.must(town.staff(), MoveParty{visit, town.table(3)});
        guest.look().see("Table 3");
        const auto joined = town.must(town.staff(), JoinTable{town.seat(2), town.table(3)}).id;
        guest.look().see("Table 2+3");
        guest.send();
        QCOMPARE(town.itemsOf(joined).size(), 1U);
    }

    void aRoundWhoseAnswerIsLostIsOrderedOnce()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        Guest guest(*m_browser);
        guest.scanLink(town, visit);
        guest.choose("Paneer tikka");
        guest.openBasket();
        m_browser->run(
            "const real = fetch; window.fetch = async (path, options) => {"
            "    const reply = await real(path, options);"
            "    return options.method === 'POST' ? Promise.reject(new Error('lost')) : reply; };");
        m_browser->tap("Send to the kitchen");
        m_browser->see("No answer yet");
        QCOMPARE(town.visit(visit).rounds, 1);
        town.restart();
        m_browser->reload();
        guest.openBasket();
        m_browser->see("The kitchen has your order");
        QCOMPARE(town.visit(visit).rounds, 1);
    }

    void aDishThatRunsOutInTheBasketIsNamedAndTheRestCanGo()
    {
        GuestTown town;
        const auto visit = town.seat(1);
        Guest guest(*m_browser);
        guest.scanLink(town, visit);
        guest.choose("Paneer tikka", 2);
        guest.choose("Mango lassi");
        guest.openBasket();
        town.must(town.staff(), SellOut{town.dish("Paneer tikka")});
        guest.look().see("No longer available");
        QCOMPARE(m_browser->run("return document.querySelector('.send').ariaDisabled").toString(), "true");
        m_browser->tap("One fewer Paneer tikka");
        guest.send();
        QCOMPARE(town.itemsOf(visit).size(), 1U);
    }

    void aTabletStartsCleanForEachPartyUntilItIsRevoked()
    {
        GuestTown town;
        auto& tablet = *m_browser;
        Guest guest(tablet);
        guest.pairTablet(town, town.table(2));
        tablet.see("Welcome");
        const auto first = town.seat(2);
        guest.look();
        guest.choose("Thali", 1, {"Mild"}, "no coriander");
        guest.send();
        guest.choose("Tandoori roti", 3);
        tablet.inspect("guest-tablet");

        town.pay(town.makeBill(first), 2);
        const auto second = town.seat(2);
        guest.look().seeNo("no coriander");
        tablet.see("Tap a dish on the menu");
        tablet.reload();
        guest.choose("Mango lassi");
        guest.send();
        QCOMPARE(town.itemsOf(second).size(), 1U);

        const auto paired = town.must(town.staff(), ListTablets{town.table(2)});
        town.must(town.staff(), RevokeTablet{town.table(2), paired.at(0).id});
        guest.look().see("Pair this tablet");
        tablet.inspect("guest-pairing");
        tablet.type(".code", town.must(town.staff(), IssueTabletCode{town.table(3)}).code + u'\n');
        tablet.see("Table 3");
    }
};

TIFFIN_TEST(GuestPageTest)

} // namespace tiffin::test

#include "guest_page_test.moc"
