#pragma once

#include "simulation/rush/rush_stage.h"

namespace tiffin::simulation {

/// The restaurants' staff. They remember nothing but which rows are theirs and work from what their screens
/// show, so they carry on from wherever a user or a dispatcher has left things.
class Kitchens {
public:
    Kitchens(RushStage& stage, Random random);

    void act();
    void setTakenOver(RestaurantId restaurant, bool takenOver);

private:
    struct Kitchen {
        /// Those that wait at the counter: to be accepted, or to be collected by their customer.
        std::vector<OrderId> orders;
        std::vector<TicketId> tickets;
    };

    void notice(const Order& order);
    void notice(const Ticket& ticket);
    /// Whether the time has come. If not, the staff will look again then.
    bool isDue(std::size_t venue, Time at);
    void serveCounter(std::size_t venue);
    void answer(std::size_t venue, const Order& order);
    void cook(std::size_t venue);
    Seconds cookingTime(std::size_t venue, const Ticket& ticket) const;

    RushStage& m_stage;
    Random m_counterLuck;
    Random m_cookingLuck;
    Agenda m_agenda;
    /// By venue.
    std::vector<Kitchen> m_kitchens;
    IdMap<RestaurantId, bool> m_takenOver;
};

} // namespace tiffin::simulation
