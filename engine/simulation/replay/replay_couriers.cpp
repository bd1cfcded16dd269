#include "simulation/replay/replay_couriers.h"

#include "simulation/bearing.h"

namespace tiffin::simulation {

ReplayCouriers::ReplayCouriers(ReplayStage& stage, ReplayJournal& journal)
    : m_stage(stage), m_journal(journal)
{
    for (const auto& record : stage.day.couriers)
        m_riders.push_back({.record = &record, .point = record.start});
    for (auto& rider : m_riders) {
        const AddCourier command{
            .name = "Courier " + rider.record->name, .vehicle = Vehicle::Scooter, .capacity = std::nullopt};
        stage.send(rider.turn, Actor::administrator(), command, [this, &rider](const Courier& row) {
            rider.id = row.id;
            m_journal.introduce(row.id, rider.record->name);
        });
    }
}

bool ReplayCouriers::hasCouriersToCome() const
{
    return std::ranges::any_of(m_riders, [](const Rider& rider) { return rider.phase != Phase::GoneHome; });
}

void ReplayCouriers::act()
{
    const auto now = m_stage.now();
    for (auto& rider : m_riders) {
        if (rider.record->onAt > now || rider.turn.unanswered > 0)
            continue;
        if (!m_stage.client.view().couriers().contains(rider.id))
            rider.phase = Phase::GoneHome;
        else if (rider.turn.isFree(now))
            advance(rider);
        if (rider.phase == Phase::Standing)
            reportStanding(rider);
    }
    if (!m_fixes.empty())
        m_stage.client.report(m_fixes);
    m_fixes.clear();
}

void ReplayCouriers::advance(Rider& rider)
{
    if (rider.phase == Phase::NotYetOn)
        return signOn(rider);
    const auto now = m_stage.now();
    const auto& view = m_stage.client.view();
    const bool onShift = view.couriers().at(rider.id).onShift;
    // A pickup in the shift's last minute is allowed, so the courier signs off in the next.
    if (onShift && now > rider.record->offAt)
        return m_stage.send(rider.turn, Actor::courier(rider.id), EndShift{rider.id});

    const auto& route = view.routes().at(rider.id);
    const auto visit = nextVisit(view, route);
    const auto wanted =
        visit ? visit->place : Destination{onShift ? route.waitAt.value_or(RestaurantId()) : RestaurantId()};
    if (rider.phase == Phase::Riding && now >= rider.arrivesAt)
        arrive(rider, wanted);
    if (rider.phase == Phase::Riding || !rider.turn.isFree(now))
        return;

    rider.phase = onShift || visit ? Phase::Standing : Phase::GoneHome;
    if (visit && wanted == rider.place)
        handOver(rider, *visit);
    else if (wanted && wanted != rider.place && now >= rider.freeAt)
        setOff(rider, wanted);
}

void ReplayCouriers::signOn(Rider& rider)
{
    rider.phase = Phase::Standing;
    // The first fix waits for the reply, so that it comes from someone on shift.
    rider.heardAt = m_stage.now();
    m_stage.send(rider.turn, Actor::courier(rider.id),
                 StartShift{rider.id, recordedDayStart + rider.record->offAt},
                 [&rider](Done) { rider.heardAt = Minutes(-1); });
}

void ReplayCouriers::setOff(Rider& rider, Destination place)
{
    const auto from = rider.point;
    auto origin = std::exchange(rider.placeName, QStringLiteral("elsewhere"));
    if (const auto* restaurant = m_stage.restaurants.find(place.restaurant)) {
        rider.placeName = (*restaurant)->name;
        rider.point = (*restaurant)->point;
    } else if (const auto* order = m_stage.orders.find(place.door)) {
        rider.placeName = (*order)->name;
        rider.point = (*order)->dropoff;
    } else if (const auto location = place.location(m_stage.client.view())) {
        rider.point = m_stage.projection.toPlane(*location);
    }

    const auto now = m_stage.now();
    const auto ride = m_stage.day.travel(from, rider.point);
    m_journal.noteMove(rider.id, {rider.record->name, now, std::move(origin), rider.placeName, ride});
    rider.place = place;
    rider.arrivesAt = now + ride;
    rider.phase = Phase::Riding;
    if (ride == Minutes())
        return arrive(rider, place);
    const auto speed = static_cast<float>(geo::distance(from, rider.point).value / toSeconds(ride));
    m_fixes.push_back({rider.id, m_stage.projection.toGlobe(from), recordedDayStart + now, speed,
                       headingOf(from, rider.point)});
}

void ReplayCouriers::arrive(Rider& rider, Destination wanted)
{
    rider.phase = Phase::Standing;
    reportStanding(rider);
    // The engine must also hear that a ride to wait is over when the courier has since been sent elsewhere.
    if (wanted == rider.place || rider.place.restaurant)
        m_stage.send(rider.turn, Actor::courier(rider.id), rider.place.arrivalOf(rider.id));
}

void ReplayCouriers::handOver(Rider& rider, const Visit& visit)
{
    const bool pickup = bool(visit.place.restaurant);
    const auto half = halfOf(pickup ? m_stage.day.pickupService : m_stage.day.dropoffService);
    const auto from = pickup ? Status::Ready : Status::PickedUp;
    const auto now = m_stage.now();
    const auto& orders = m_stage.client.view().orders();
    const auto isAtHand = [&](OrderId order) { return orders.at(order).status == from; };
    if (now < rider.arrivesAt + half || !std::ranges::all_of(visit.orders, isAtHand))
        return;
    rider.freeAt = now + half;
    for (const auto order : visit.orders) {
        m_stage.send(rider.turn, Actor::courier(rider.id),
                     MoveOrder{order, from, pickup ? Status::PickedUp : Status::Delivered});
    }
}

void ReplayCouriers::reportStanding(Rider& rider)
{
    const auto now = m_stage.now();
    if (std::exchange(rider.heardAt, now) == now)
        return;
    // A fix must be newer than the last, and this courier may yet set off within the same minute.
    m_fixes.push_back({rider.id, m_stage.projection.toGlobe(rider.point), recordedDayStart + now - 1ms, 0});
}

} // namespace tiffin::simulation
