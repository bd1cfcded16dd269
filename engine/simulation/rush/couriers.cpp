#include "simulation/rush/couriers.h"

#include "simulation/phone_numbers.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

bool hasReported(const Route& route, Destination place)
{
    return route.arrival && Destination{route.arrival->restaurantId.value_or(RestaurantId()),
                                        route.arrival->orderId.value_or(OrderId())} == place;
}

} // namespace

Couriers::Couriers(RushStage& stage, Random random)
    : m_stage(stage),
      m_jobs(stage),
      m_roads(stage.setting, stage.sitting.startsAt, random.fork(1)),
      m_doorLuck(random.fork(2)),
      m_riders(recruitRiders(stage.setting, stage.sitting, random.fork(3))),
      m_agenda(m_riders.size())
{
    stage.follow([this](const Event& event) { notice(event); });
}

bool Couriers::hasCouriersToCome() const
{
    return std::ranges::any_of(m_riders, [](const Rider& rider) { return rider.working || rider.startsAt; });
}

void Couriers::act()
{
    if (!std::exchange(m_hired, true))
        hire();
    const auto now = m_stage.now();
    if (std::exchange(m_reportedAt, now) != now)
        reportPositions();
    while (const auto number = m_agenda.nextDue(now))
        look(m_riders[*number]);
}

bool Couriers::isDue(const Rider& rider, Time at)
{
    if (at > m_stage.now())
        m_agenda.wake(numberOf(rider), at);
    return at <= m_stage.now();
}

void Couriers::hire()
{
    constexpr std::array<int, vehicleKinds> capacities{2, 3, 4};
    std::map<QString, CourierId> present;
    for (const auto& courier : m_stage.view().couriers())
        present[courier.phone] = courier.id;
    for (auto& rider : m_riders) {
        const auto number = numberOf(rider);
        if (const auto found = present.find(phoneNumber(number)); found != present.end()) {
            enrol(rider, found->second);
            continue;
        }
        AddCourier command{m_stage.names[number], phoneNumber(number), rider.vehicle,
                           capacities[static_cast<std::size_t>(rider.vehicle)]};
        if (rider.employer && m_stage.restaurantOf(*rider.employer))
            command.dedicatedTo = m_stage.restaurantOf(*rider.employer);
        m_stage.client.send(Actor::administrator(), std::move(command), &m_stage.context,
                            [this, &rider](const Result<Courier>& row) {
                                row ? enrol(rider, row->id) : rider.startsAt.reset();
                            });
    }
}

void Couriers::enrol(Rider& rider, CourierId courier)
{
    rider.id = courier;
    m_numbers[courier] = numberOf(rider);
    if (rider.startsAt)
        m_agenda.wake(numberOf(rider), *rider.startsAt);
}

Rider* Couriers::wake(CourierId courier)
{
    const auto* number = m_numbers.find(courier);
    if (!number)
        return nullptr;
    m_agenda.wake(*number, m_stage.now());
    return &m_riders[*number];
}

void Couriers::notice(const Event& event)
{
    noticeDispatcher(event);
    event.forEachPut<Route>([&](const Route& route) { wake(route.id); });
    event.forEachPut<Courier>([&](const Courier& courier) { wake(courier.id); });
    event.forEachPut<Order>([&](const Order& order) {
        if (order.status == Status::Ready && order.courierId)
            wake(*order.courierId);
    });
    event.forEachPut<Offer>([&](const Offer& offer) {
        if (const auto* number = m_numbers.find(offer.courierId); number && offer.isLive()) {
            auto& rider = m_riders[*number];
            const bool unheard = rider.luck.chance(0.02);
            rider.offer = unheard ? OfferId() : offer.id;
            rider.answersAt = offer.madeAt + spanBetween(rider.luck, 3s, 14s);
            wake(rider.id);
        }
    });
}

void Couriers::reportPositions()
{
    // A different run of the fleet reports in each second of the cycle.
    const auto now = m_stage.now();
    constexpr auto turns = static_cast<std::size_t>(Phone::reportsEvery.count());
    const auto turn = static_cast<std::size_t>((now - m_stage.sitting.startsAt) / 1s) % turns;
    for (auto number = m_riders.size() * turn / turns; number < m_riders.size() * (turn + 1) / turns;
         ++number) {
        auto& rider = m_riders[number];
        if (!rider.working)
            continue;
        const auto motion = rider.ride.at(now);
        rider.phone.report(rider.id, motion, m_stage.setting.map->projection, now, m_upload);
        if (rider.idleSince && m_jobs.hasPool())
            browsePool(rider, motion.point);
    }
    if (!m_upload.empty())
        m_stage.client.report(m_upload);
    m_upload.clear();
}

void Couriers::browsePool(Rider& rider, geo::Point at)
{
    if (!rider.luck.chance(0.04) || rider.offer || rider.phone.hasSignalFrom(m_stage.now()) > m_stage.now())
        return;
    if (const auto order = m_jobs.bestInPool(rider, at))
        send(rider, GrabOrder{order});
}

void Couriers::look(Rider& rider)
{
    if (!m_stage.view().couriers().contains(rider.id)) {
        rider.working = false;
        return rider.startsAt.reset();
    }
    // With no signal a courier rides on to where they were going, and hears and says nothing.
    if (!isDue(rider, rider.phone.hasSignalFrom(m_stage.now())))
        return;
    if (rider.startsAt) {
        if (isDue(rider, *rider.startsAt)) {
            rider.startsAt.reset();
            rider.working = true;
            send(rider, StartShift{rider.id});
        }
        return;
    }
    readMessages(rider);
    answerOffer(rider);
    const auto& view = m_stage.view();
    const auto& route = view.routes().at(rider.id);
    const auto visit = nextVisit(view, route);
    const auto* sideTrip = sideTripDue(rider, route);
    const auto& courier = view.couriers().at(rider.id);
    rider.working = visit || sideTrip || courier.onShift;
    if (isHeldUp(rider, route))
        return;
    if (sideTrip) {
        makeSideTrip(rider, *sideTrip);
    } else if (visit) {
        makeVisit(rider, route, *visit);
    } else if (courier.onShift && !courier.breakUntil) {
        waitForWork(rider, route);
    } else {
        rider.idleSince.reset();
        halt(rider);
    }
}

void Couriers::answerOffer(Rider& rider)
{
    const auto* offer = m_stage.view().offers().find(rider.offer);
    if (offer && !isDue(rider, rider.answersAt))
        return;
    rider.offer = {};
    if (!offer)
        return;
    const bool stuck = rider.mishap && rider.mishap->struck;
    send(rider,
         AnswerOffer{offer->id, !stuck && m_jobs.accepts(rider, *offer, rider.ride.at(m_stage.now()).point)});
}

void Couriers::makeVisit(Rider& rider, const Route& route, const Visit& visit)
{
    rider.idleSince.reset();
    rider.suggested = rider.haunt = {};
    if (rider.place != visit.place && !visit.place.location(m_stage.view())) {
        halt(rider);
        return send(rider,
                    MoveOrder{visit.place.door, Status::PickedUp, Status::Failed, EndReason::WrongAddress});
    }
    if (!reach(rider, visit.place))
        return;
    if (!hasReported(route, visit.place))
        send(rider, visit.place.arrivalOf(rider.id));
    else if (visit.place.restaurant)
        pickUp(rider, visit);
    else
        dropOff(rider, visit.place.door);
}

void Couriers::pickUp(Rider& rider, const Visit& visit)
{
    const auto isReady = [this](OrderId id) {
        return m_stage.view().orders().at(id).status == Status::Ready;
    };
    if (!isDue(rider, rider.handoverAt) || !std::ranges::all_of(visit.orders, isReady))
        return;
    rider.freeAt = m_stage.now() + halfService(rider, visit.place);
    for (const auto order : visit.orders)
        send(rider, MoveOrder{order, Status::Ready, Status::PickedUp});
}

void Couriers::dropOff(Rider& rider, OrderId order)
{
    const bool absent = streamOf(m_doorLuck, order).chance(0.003);
    if (!isDue(rider, rider.handoverAt + (absent ? 5min : 0min)))
        return;
    rider.freeAt = m_stage.now() + halfService(rider, rider.place);
    send(rider, absent ? MoveOrder{order, Status::PickedUp, Status::Failed, EndReason::CustomerAbsent}
                       : MoveOrder{order, Status::PickedUp, Status::Delivered});
}

void Couriers::waitForWork(Rider& rider, const Route& route)
{
    const auto now = m_stage.now();
    if (!rider.idleSince) {
        rider.idleSince = now;
        if (rider.ride.endsAt() > now)
            halt(rider);
    }
    const auto suggested = route.waitAt.value_or(RestaurantId());
    if (std::exchange(rider.suggested, suggested) != suggested && suggested &&
        rider.luck.chance(rider.obedience))
        rider.haunt = suggested;
    if (rider.employer)
        rider.haunt = m_stage.restaurantOf(*rider.employer);
    else if (!rider.haunt && isDue(rider, *rider.idleSince + 5min))
        rider.haunt = m_jobs.hauntNear(rider.ride.end(), rider.luck);
    if (!m_stage.view().restaurants().contains(rider.haunt))
        rider.haunt = {};

    const Destination haunt{rider.haunt};
    if (haunt && reach(rider, haunt) && rider.haunt == suggested && !hasReported(route, haunt))
        send(rider, haunt.arrivalOf(rider.id));
}

bool Couriers::reach(Rider& rider, Destination place)
{
    const auto location = place.location(m_stage.view());
    const auto to = location ? m_stage.toPlane(*location) : rider.ride.end();
    // A dispatcher may have changed the address.
    const bool moved = geo::distance(to, rider.ride.end()) > 1_m;
    if (rider.place != place || moved || (rider.replans && rider.ride.endsAt() > m_stage.now())) {
        if (!isDue(rider, rider.freeAt))
            return false;
        setOff(rider, place, to);
    }
    return isDue(rider, rider.ride.endsAt());
}

void Couriers::setOff(Rider& rider, Destination place, geo::Point to)
{
    const auto now = m_stage.now();
    const auto from = rider.ride.at(now).point;
    rider.place = place;
    rider.replans = false;
    // From one door to the next in the same house, nobody walks back to the street.
    rider.ride = geo::distance(from, to) > 5_m ? m_roads.rideOf(rider, from, to, now) : Ride(to, now);
    rider.handoverAt = rider.ride.endsAt() + halfService(rider, place);
}

void Couriers::halt(Rider& rider)
{
    rider.ride = Ride(rider.ride.at(m_stage.now()).point, m_stage.now());
    rider.place = {};
}

Seconds Couriers::halfService(Rider& rider, Destination place) const
{
    const auto* venue = m_stage.venueOf(place.restaurant);
    const auto usual = venue ? m_stage.setting.venues[*venue].service : 110s;
    const double parking = rider.vehicle == Vehicle::Car ? 1.25 : 1;
    return roundSeconds(toSeconds(usual) / 2 * parking * scatter(rider.luck, 0.3));
}

} // namespace tiffin::simulation
