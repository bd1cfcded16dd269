#include "simulation/rush/couriers.h"

#include "protocol/interventions.h"
#include "simulation/rush/chance.h"

// What couriers do in a drill, and when a dispatcher steps in.

namespace tiffin::simulation {

std::vector<Rider*> Couriers::drawWorking(std::size_t oneIn, Random& random)
{
    std::vector<Rider*> working;
    for (auto& rider : m_riders) {
        if (rider.working)
            working.push_back(&rider);
    }
    random.shuffle(working);
    working.resize((working.size() + oneIn - 1) / oneIn);
    return working;
}

void Couriers::startRain(Time until, Random random)
{
    m_roads.setRaining(true);
    for (auto* rider : drawWorking(10, random))
        rider->mishap = {m_stage.now() + spanBetween(random, 30s, 8min), until, random.chance(0.5)};
    replanRides();
}

void Couriers::endRain()
{
    m_roads.setRaining(false);
    for (auto& rider : m_riders)
        rider.mishap.reset();
    replanRides();
}

void Couriers::setRoadblock(std::unique_ptr<Roadblock> roadblock)
{
    m_roads.setRoadblock(std::move(roadblock));
    replanRides();
}

void Couriers::replanRides()
{
    // Over some seconds, or a large fleet's route searches would stop the clock.
    constexpr std::size_t ridersASecond = 300;
    for (auto& rider : m_riders) {
        rider.replans = true;
        if (rider.working)
            m_agenda.wake(numberOf(rider), m_stage.now() + Seconds(numberOf(rider) / ridersASecond));
    }
}

void Couriers::cutSignal(Time until, Random random)
{
    for (auto* rider : drawWorking(5, random))
        rider->phone.loseSignal(m_stage.now(), until);
}

void Couriers::restoreSignal()
{
    for (auto& rider : m_riders) {
        if (rider.phone.regainSignal(m_stage.now()))
            m_agenda.wake(numberOf(rider), m_stage.now());
    }
}

void Couriers::noticeDispatcher(const Event& event)
{
    event.forEachPut<CourierMessage>([this](const CourierMessage& message) {
        if (auto* rider = wake(message.courierId); rider && message.isLive())
            rider->unread.push_back(message.id);
    });
    event.forEachPut<SideTrip>([this](const SideTrip& trip) {
        if (auto* rider = wake(trip.courierId); rider && std::ranges::count(rider->sideTrips, trip.id) == 0)
            rider->sideTrips.push_back(trip.id);
    });
    event.forEachPut<Condition>([this](const Condition& condition) {
        for (const auto& line : condition.roads) {
            std::vector<geo::Point> road;
            road.reserve(line.size());
            for (const auto point : line)
                road.push_back(m_stage.toPlane(point));
            if (condition.isLive() && m_roads.hearOfClosure(road))
                replanRides();
        }
    });
}

void Couriers::readMessages(Rider& rider)
{
    constexpr auto glancesAfter = 20s;
    std::erase_if(rider.unread, [&](CourierMessageId id) {
        const auto* message = m_stage.view().rows<CourierMessage>().find(id);
        if (!message)
            return true;
        if (!isDue(rider, message->sentAt + glancesAfter))
            return false;
        send(rider, AcknowledgeMessage{id});
        if (rider.mishap && !rider.mishap->brokenDown)
            rider.mishap.reset();
        return true;
    });
}

bool Couriers::isHeldUp(Rider& rider, const Route& route)
{
    if (!rider.mishap || !isDue(rider, rider.mishap->from))
        return false;
    auto& mishap = *rider.mishap;
    if (isDue(rider, mishap.until)) {
        rider.mishap.reset();
        return false;
    }
    // It strikes on the way to a stop, some time after setting off.
    if (!mishap.struck && !route.stops.empty() && rider.ride.endsAt() > m_stage.now() + 2min) {
        mishap.struck = true;
        halt(rider);
    } else if (!mishap.struck) {
        mishap.from = m_stage.now() + 90s;
        m_agenda.wake(numberOf(rider), mishap.from);
    }
    return mishap.struck;
}

const SideTrip* Couriers::sideTripDue(Rider& rider, const Route& route) const
{
    const auto& trips = m_stage.view().rows<SideTrip>();
    std::erase_if(rider.sideTrips,
                  [&](SideTripId id) { return !trips.contains(id) || trips.at(id).courierId != rider.id; });
    for (const auto id : rider.sideTrips) {
        if (stopsBefore(trips.at(id).kind, route.stops) == 0)
            return &trips.at(id);
    }
    return nullptr;
}

void Couriers::makeSideTrip(Rider& rider, const SideTrip& trip)
{
    rider.idleSince.reset();
    if (!reach(rider, {.sideTrip = trip.id}) || !isDue(rider, rider.handoverAt))
        return;
    rider.freeAt = m_stage.now() + halfService(rider, rider.place);
    send(rider, FinishSideTrip{trip.id});
}

} // namespace tiffin::simulation
