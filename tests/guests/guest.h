#pragma once

#include "protocol/guests.h"
#include "tests/net/served_town.h"
#include "tests/phones/browser.h"

namespace tiffin::test {

/// Somebody who orders on the guests' page or the storefront. Each step waits until the page shows that it is
/// done.
class Guest {
public:
    explicit Guest(Browser& browser) : m_browser(browser) {}

    /// Opens a visit's link on a phone.
    void scanLink(ServedTown& town, VisitId visit);
    /// Pairs a tablet with a table.
    void pairTablet(ServedTown& town, TableId table);
    /// Has the page ask for news now, which it otherwise does every few seconds.
    Browser& look();

    /// Puts a dish in the basket.
    void choose(const QString& dish, int quantity = 1, const QStringList& options = {},
                const QString& note = {});
    /// Shows the basket and what has been ordered, which a tablet always does.
    void openBasket();
    /// Sends the basket as a round, with so many taps in one instant.
    void send(int taps = 1);
    void callWaiter();
    void askForBill();

private:
    void turnTo(const QString& pane);

    Browser& m_browser;
};

} // namespace tiffin::test
