#pragma once

#include "protocol/dining.h"
#include "simulation/rush/rush_stage.h"

namespace tiffin::simulation {

/// How often the people of a dining room look up.
inline constexpr Seconds diningGlance = 5s;

/// One party and its waiter at one glance. What they want follows from the visit's id, and how far they have
/// got from its rows, so they carry on from wherever a user has left the table.
class SeatedParty {
public:
    SeatedParty(RushStage& stage, const tiffin::Visit& visit, std::vector<VisitItem> items, Random luck);

    /// `bill` is null until it is made.
    void act(const Bill* bill);

private:
    struct Habits {
        /// They have a main course and no more.
        bool hurried = false;
        bool thirsty = false;
        bool sweetToothed = false;
        bool splits = false;
        /// How long they take over things, as a multiple of the usual.
        double pace = 1;
        std::optional<Seconds> callsAfter;
        std::optional<Seconds> changesMindAfter;
    };

    bool isPast(Time start, Seconds usual) const;
    bool isTheMoment(std::optional<Seconds> afterSeating) const;
    Time lastServedAt() const;
    void attend();
    void serve();
    void orderMore();
    void finish();
    void pay(const Bill& bill);
    std::vector<RoundLine> choose(const char* category, int course, double share) const;
    /// False if there was nothing to order.
    bool order(std::vector<RoundLine> lines, bool byGuest = false);

    template <Message M>
    void send(M command)
    {
        m_stage.client.send(Actor::restaurant(m_visit.restaurantId), std::move(command));
    }

    RushStage& m_stage;
    const tiffin::Visit& m_visit;
    std::vector<VisitItem> m_items;
    Random m_luck;
    Habits m_habits;
};

} // namespace tiffin::simulation
