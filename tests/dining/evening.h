#pragma once

#include "tests/dining/dining_town.h"
#include "tests/dining/waiter.h"
#include "tests/kitchen/cook.h"
#include "tests/remote/far_screen.h"
#include "tests/ui/restaurant/screen_user.h"
#include "ui/restaurant/restaurant_view.h"

namespace tiffin::test {

/// A screen on a machine of its own, signed in to an account of one kind, with the person who works it.
template <class View, class User>
struct Terminal final : ScreenLink {
    Terminal(ServedTown& town, AccountKind kind) : served(town), far(town, town.keyFor(kind))
    {
        all.push_back(this);
    }
    ~Terminal() override { std::erase(all, this); }

    Client& client() override { return far.client; }
    void catchUp() override
    {
        if (!far.client.isIdle() || far.client.heardSequence() != served.view().sequence() ||
            far.client.now() != served.now())
            far.view();
    }

    ServedTown& served;
    FarScreen far;
    ui::Selection selection;
    View view{far.client, nullptr, selection};
    User user{view};
};

/// Spice Route with a waiter's, a manager's and a cook's screen, and a courier whose work is not under test.
class Evening {
public:
    Evening();

    Waiter& waiter();
    /// A power cut takes the server and all the screens.
    void restart();
    /// Another system places an order, and the manager accepts it at the counter.
    OrderId takeDelivery(const QStringList& dishes);
    void deliver(OrderId order);
    /// Works the kitchen's screen from its first card on, and never starts one that is held. It leaves what
    /// it has started on the stove, or else finishes all.
    void startCooking();
    void cook();
    /// The waiter takes out whatever the screen says is ready.
    void serve();

    /// Every value that each ticket has had, from the log.
    std::map<TicketId, std::vector<Ticket>> ticketHistories();

    WithTables<ServedTown> town;

private:
    struct Screens {
        explicit Screens(ServedTown& town)
            : dining(town, AccountKind::Waiter),
              counter(town, AccountKind::Manager),
              kitchen(town, AccountKind::KitchenScreen)
        {
        }

        Terminal<ui::DiningView, Waiter> dining;
        Terminal<ui::RestaurantView, ScreenUser> counter;
        Terminal<ui::KitchenView, Cook> kitchen;
    };

    void workCards(std::initializer_list<ui::CookStep> steps);

    CourierId m_courier;
    std::optional<Screens> m_screens;
};

} // namespace tiffin::test
