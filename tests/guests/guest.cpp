#include "tests/guests/guest.h"

namespace tiffin::test {

void Guest::scanLink(ServedTown& town, VisitId visit)
{
    const auto staff = Actor::restaurant(town.view().rows<Visit>().at(visit).restaurantId);
    m_browser.open(guestUrl(town.url(), town.view().city().id, town.must(staff, GetGuestToken{visit}).token));
    m_browser.waitFor("document.querySelector('.panes')");
}

void Guest::pairTablet(ServedTown& town, TableId table)
{
    const auto staff = Actor::restaurant(town.view().rows<DiningTable>().at(table).restaurantId);
    m_browser.open(
        tabletUrl(town.url(), town.view().city().id, town.must(staff, IssueTabletCode{table}).code),
        Browser::tablet);
    m_browser.waitFor("document.querySelector('.bar')");
}

Browser& Guest::look()
{
    m_browser.noticeSignal();
    return m_browser;
}

void Guest::turnTo(const QString& pane)
{
    m_browser.waitFor("document.querySelector('.panes')");
    m_browser.run("if (!document.querySelector(arguments[0]).offsetParent) document.querySelector('.dock "
                  "button').click()",
                  {pane});
}

void Guest::choose(const QString& dish, int quantity, const QStringList& options, const QString& note)
{
    turnTo(".menu-pane");
    m_browser.tap(dish, ".menu-pane");
    for (const auto& option : options)
        m_browser.tap(option);
    for (int portions = 1; portions < quantity; ++portions)
        m_browser.tap("One more " + dish);
    if (!note.isEmpty())
        m_browser.type("dialog > input", note);
    m_browser.tap("Add");
    m_browser.waitFor("!document.querySelector('dialog')");
}

void Guest::openBasket()
{
    turnTo(".side-pane");
}

void Guest::send(int taps)
{
    openBasket();
    m_browser.waitFor("document.querySelector('.send:not([aria-disabled])')");
    m_browser.run("const button = document.querySelector('.send'), tap = button.onclick;"
                  "for (let left = arguments[0]; left > 0; --left) tap.call(button);",
                  {taps});
    m_browser.see("The kitchen has your order");
}

void Guest::callWaiter()
{
    openBasket();
    m_browser.tap("Call a waiter");
    m_browser.see("Waiter called");
}

void Guest::askForBill()
{
    openBasket();
    m_browser.tap("Ask for the bill");
    m_browser.see("Bill asked for");
}

} // namespace tiffin::test
