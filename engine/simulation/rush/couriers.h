#pragma once

#include "simulation/rush/job_board.h"
#include "simulation/rush/roads.h"

namespace tiffin::simulation {

/// The fleet. Whenever a courier looks at their phone they do what its route now says, whoever changed it.
class Couriers {
public:
    Couriers(RushStage& stage, Random random);

    void act();
    bool hasCouriersToCome() const;

    /// Riding slows, and one courier in ten shelters or breaks down.
    void startRain(Time until, Random random);
    void endRain();
    /// Null opens the road again.
    void setRoadblock(std::unique_ptr<Roadblock> roadblock);
    /// For a fifth of those at work.
    void cutSignal(Time until, Random random);
    void restoreSignal();

private:
    std::size_t numberOf(const Rider& rider) const
    {
        return static_cast<std::size_t>(&rider - m_riders.data());
    }
    template <Message M>
    void send(const Rider& rider, M command)
    {
        m_stage.send(m_agenda, numberOf(rider), Actor::courier(rider.id), std::move(command));
    }
    /// Whether the time has come. If not, the rider will look again then.
    bool isDue(const Rider& rider, Time at);

    /// Those whom the city does not have yet.
    void hire();
    void enrol(Rider& rider, CourierId courier);
    /// Has the courier look at their phone. Null for one whom somebody else hired.
    Rider* wake(CourierId courier);
    void notice(const Event& event);
    void reportPositions();
    void browsePool(Rider& rider, geo::Point at);

    void look(Rider& rider);
    void answerOffer(Rider& rider);
    void makeVisit(Rider& rider, const Route& route, const Visit& visit);
    void pickUp(Rider& rider, const Visit& visit);
    void dropOff(Rider& rider, OrderId order);
    void waitForWork(Rider& rider, const Route& route);

    std::vector<Rider*> drawWorking(std::size_t oneIn, Random& random);
    void replanRides();
    void noticeDispatcher(const Event& event);
    void readMessages(Rider& rider);
    bool isHeldUp(Rider& rider, const Route& route);
    /// The one that comes before the route's next stop, if any.
    const SideTrip* sideTripDue(Rider& rider, const Route& route) const;
    void makeSideTrip(Rider& rider, const SideTrip& trip);

    /// Sets off for the place or rides on, and says whether the rider is there.
    bool reach(Rider& rider, Destination place);
    void setOff(Rider& rider, Destination place, geo::Point to);
    void halt(Rider& rider);
    Seconds halfService(Rider& rider, Destination place) const;

    RushStage& m_stage;
    JobBoard m_jobs;
    Roads m_roads;
    Random m_doorLuck;
    std::vector<Rider> m_riders;
    Agenda m_agenda;
    IdMap<CourierId, std::size_t> m_numbers;
    bool m_hired = false;
    Time m_reportedAt;
    std::vector<Fix> m_upload;
};

} // namespace tiffin::simulation
