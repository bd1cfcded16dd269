#pragma once

#include "client/simulation_controls.h"
#include "tests/support/town.h"
#include "ui/restaurant/restaurant_screen.h"
#include "ui/widgets/selection.h"

class QPushButton;

namespace tiffin::test {

/// A person at the counter or in the kitchen, who reads the screen and uses its real widgets. Asking for
/// something that is not on the screen throws, which fails the test.
class ScreenUser {
public:
    /// Shows the screen at 1366 by 768 and waits for it to come to rest.
    explicit ScreenUser(ui::RestaurantScreen& screen);

    /// Waits until the screen shows the present, and skips the moment in which its cards take no taps.
    void look();

    ui::CardColumn& column(const QString& title) const;
    /// The ids of a column's cards, from the top.
    std::vector<std::int64_t> idsIn(const QString& title) const;
    ui::Card& card(const QString& column, std::int64_t id) const;
    ui::Card& firstCard(const QString& column) const;
    /// The names of a card's buttons.
    static QStringList buttonsOf(const QWidget& card);
    static QPushButton& button(const QWidget& holder, const QString& name);
    /// The refusal or notice on show, if any.
    QString toast() const;
    bool sees(const QString& labelText) const;

    /// Each of these then looks.
    void tap(const QWidget& holder, const QString& name);
    void press(Qt::Key key);
    void choose(const QString& menuEntry);
    void giveReason(EndReason reason, const QString& note = {});

private:
    ui::RestaurantScreen& m_screen;
};

/// Remembers which restaurants are taken over, in a town that has no simulated people to stop.
struct StaffingOnly : SimulationControls {
    double speed() const override { return 1; }
    void setSpeed(double /*speed*/) override {}
    bool isPaused() const override { return false; }
    void setPaused(bool /*paused*/) override {}
    bool isHeld() const override { return false; }
    void setHeld(bool /*held*/) override {}
    bool isTakenOver(RestaurantId restaurant) const override { return restaurants.contains(restaurant); }
    void setTakenOver(RestaurantId restaurant, bool takenOver) override
    {
        restaurants.erase(restaurant);
        if (takenOver)
            restaurants.insert(restaurant);
    }
    QStringList notes() const override { return {}; }

    std::set<RestaurantId> restaurants;
};

/// A town with one of its screens open.
template <class View>
struct TownScreen {
    explicit TownScreen(SimulationControls* simulation = nullptr) : view(town.client(), simulation, selection)
    {
    }

    Town town;
    ui::Selection selection;
    View view;
    ScreenUser user{view};
};

template <class... Ids>
std::vector<std::int64_t> cardIds(Ids... ids)
{
    return {ids.value...};
}

} // namespace tiffin::test
