#pragma once

#include "client/client.h"
#include "ui/widgets/chime.h"

#include <set>

namespace tiffin::ui {

/// Tells of each dish that reaches the pass, and each call and request for the bill, once. It follows events,
/// so that it needs no screen to be on show.
class WaiterBell : public QObject {
    Q_OBJECT

public:
    explicit WaiterBell(const Client& client);

    /// What is waiting already is not told of.
    void follow(RestaurantId restaurant);

signals:
    void rung(tiffin::ui::Sound sound);

private:
    /// Reads the whole view, and gives the sound for whatever in it is new.
    std::optional<Sound> catchUp();
    void take(const Event& event);
    bool isNews(const Ticket& ticket);
    bool isNews(const Visit& visit);

    const Client& m_client;
    RestaurantId m_restaurant;
    std::set<TicketId> m_ready;
    std::set<VisitId> m_calling;
    std::set<VisitId> m_askingForBill;
};

} // namespace tiffin::ui
