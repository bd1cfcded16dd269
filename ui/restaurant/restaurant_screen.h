#pragma once

#include "protocol/staff.h"
#include "ui/restaurant/card_board.h"
#include "ui/restaurant/live_restaurant.h"

class QMenu;

namespace tiffin {
class SimulationControls;
}

namespace tiffin::ui {

class Label;
class RestaurantPicker;
class Selection;
class Toast;

/// What the counter and the kitchen share: which restaurant is on show, who runs it in a simulation, the
/// timer that keeps the cards up to date, and commands sent in the restaurant's name.
class RestaurantScreen : public QWidget {
    Q_OBJECT

public:
    /// Whether no query is outstanding, and the cards show the latest event and have come to rest.
    bool isSettled() const;
    /// Brings the cards up to date without waiting for the timer.
    void refresh();

protected:
    /// `simulation` is null on a real workspace.
    RestaurantScreen(Client& client, SimulationControls* simulation, Selection& selection, QWidget* parent);

    /// Drops whatever belonged to the restaurant that was on show before.
    virtual void startAfresh() = 0;
    virtual void present(const Restaurant& restaurant) = 0;

    /// Lays the screen out. `tabs` follow the picker, and `tools` go at the bar's far end.
    void compose(const QWidgetList& tabs, const QWidgetList& tools, QWidget* body);
    static QPushButton* makeTool(const char* name, const QString& text, std::optional<Icon> icon = {});
    /// A menu that deletes itself once it has closed.
    QMenu* makeMenu();

    Client& client() const { return m_client; }
    const LiveRestaurant& live() const { return m_live; }
    Selection& selection() const { return m_selection; }
    CardBoard* board() const { return m_board; }
    Toast* toast() const { return m_toast; }

    /// Whether the account that is signed in may send it.
    template <Message M>
    bool may() const
    {
        return isJobOf(m_client.caller().kind, M::info);
    }

    /// Sends a command and shows its refusal, if any. `card` is busy until the answer.
    template <Message M>
    void send(M command, Card* card = nullptr)
    {
        if (card)
            card->setBusy(true);
        ask(std::move(command), [this, sender = QPointer(card)](const Result<typename M::Reply>& reply) {
            conclude(reply ? nullptr : &reply.error(), sender);
        });
    }

    template <Message M, class Callback>
    void ask(M message, Callback done)
    {
        ++m_outstanding;
        m_client.send(Actor::restaurant(m_live.id()), std::move(message), this,
                      [this, done = std::move(done)](Result<typename M::Reply>&& reply) {
                          --m_outstanding;
                          done(std::move(reply));
                      });
    }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void conclude(const Error* refusal, Card* sender);
    std::optional<RestaurantId> selectedRestaurant() const;
    void followSelection();
    void showStaffing();

    Client& m_client;
    SimulationControls* m_simulation;
    Selection& m_selection;
    LiveRestaurant m_live;
    QWidget* m_content;
    RestaurantPicker* m_picker;
    Label* m_staffing;
    QPushButton* m_takeOver;
    CardBoard* m_board;
    Toast* m_toast;
    QTimer m_tick;
    std::int64_t m_shownSequence = -1;
    int m_outstanding = 0;
};

} // namespace tiffin::ui
