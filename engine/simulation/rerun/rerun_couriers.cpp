#include "simulation/rerun/rerun_couriers.h"

#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

constexpr auto fixEvery = 5s;
/// How often an idle courier looks at the open pool.
constexpr auto browseEvery = 90s;

enum LuckFor : std::uint8_t { Answering, RidingToKitchen, RidingToDoor };

} // namespace

RerunCouriers::RerunCouriers(const PastDay& day, const DayHabits& habits, const geo::TravelTimes& roads,
                             const RerunOrders& orders, Client& client, Random random)
    : Crowd(client, day.couriers.size()), m_habits(habits), m_roads(roads), m_orders(orders), m_random(random)
{
    for (const auto& past : day.couriers) {
        m_numbers[past.id] = m_riders.size();
        m_riders.push_back({m_riders.size(), &past});
        wake(past.id);
    }
    QObject::connect(&client, &Client::eventApplied, &m_context,
                     [this](const Event& event) { notice(event); });
}

RerunCouriers::Rider* RerunCouriers::wake(CourierId courier)
{
    const auto number = m_numbers.at(courier);
    m_agenda.wake(number, now());
    return &m_riders[number];
}

void RerunCouriers::notice(const Event& event)
{
    event.forEachPut<Route>([this](const Route& route) { wake(route.id); });
    event.forEachPut<Courier>([this](const Courier& courier) { wake(courier.id); });
    event.forEachPut<Offer>([this](const Offer& offer) {
        if (offer.isLive())
            wake(offer.courierId)->offer = offer.id;
    });
    event.forEachPut<Order>([this](const Order& order) {
        if (order.courierId && order.status == Status::Ready)
            wake(*order.courierId);
        if (order.pooled && awaitsPickup(order.status) && order.assignment != Assignment::Assigned)
            m_pool.insert(order.id);
        else
            m_pool.erase(order.id);
    });
}

void RerunCouriers::act()
{
    while (const auto number = m_agenda.nextDue(now()))
        look(m_riders[*number]);
    if (now() >= m_reportedAt + fixEvery)
        reportPositions();
}

void RerunCouriers::reportPositions()
{
    m_reportedAt = now();
    std::vector<Fix> fixes;
    for (auto& rider : m_riders) {
        if (rider.duty == Duty::Off || isByVoice(rider))
            continue;
        const auto motion = rider.ride.at(now());
        fixes.push_back({rider.past->id, m_roads.projection().toGlobe(motion.point), now(), motion.speed,
                         motion.heading});
    }
    m_client.report(fixes);
}

Random RerunCouriers::luckOf(const Rider& rider, std::uint64_t purpose, OrderId order) const
{
    return streamOf(streamOf(m_random.fork(purpose), rider.past->id),
                    order ? m_orders.pastOf(order).id : order);
}

Actor RerunCouriers::actorOf(const Rider& rider) const
{
    return isByVoice(rider) ? Actor::dispatcher() : Actor::courier(rider.past->id);
}

void RerunCouriers::look(Rider& rider)
{
    if (keepShift(rider) || rider.duty == Duty::Off)
        return;
    answerOffer(rider);
    const auto& route = view().routes().at(rider.past->id);
    const auto visit = nextVisit(view(), route);
    if (!visit)
        return waitForWork(rider, route);
    rider.idleSince.reset();
    if (!reach(rider, visit->place, visit->orders.front()))
        return;
    if (visit->place.restaurant)
        pickUp(rider, *visit);
    else
        dropOff(rider, visit->place.door);
}

/// Says whether anything was sent.
bool RerunCouriers::keepShift(Rider& rider)
{
    const auto& shifts = rider.past->shifts;
    if (rider.shift == shifts.size())
        return false;
    const auto& shift = shifts[rider.shift];
    const auto id = rider.past->id;
    if (rider.duty == Duty::Off) {
        if (!isDue(rider.number, shift.from))
            return false;
        rider = {rider.number, rider.past,
                 rider.shift,  0,
                 Duty::On,     Ride(m_roads.projection().toPlane(*shift.place))};
        signOn(rider, shift.plannedUntil > now() ? shift.plannedUntil : std::nullopt);
        return true;
    }
    if (rider.rest < shift.breaks.size() && isDue(rider.number, shift.breaks[rider.rest].from)) {
        const auto left = std::chrono::round<Seconds>(shift.breaks[rider.rest++].until - now());
        if (left < 1min)
            return keepShift(rider);
        send(rider.number, actorOf(rider), StartBreak{id, std::min<Seconds>(left, StartBreak::longest)});
        return true;
    }
    if (!shift.until || !isDue(rider.number, *shift.until))
        return false;

    if (rider.shift + 1 < shifts.size() && shifts[rider.shift + 1].from <= now()) {
        const auto& next = shifts[++rider.shift];
        rider.rest = 0;
        rider.duty = Duty::On;
        signOn(rider, next.plannedUntil > now() ? next.plannedUntil : std::nullopt);
    } else if (!nextVisit(view(), view().routes().at(id))) {
        send(rider.number, actorOf(rider), EndShift{id});
        rider.duty = Duty::Off;
        ++rider.shift;
    } else if (std::exchange(rider.duty, Duty::Finishing) == Duty::On) {
        // They make the stops that they have taken on, and the planner gives them no more.
        signOn(rider, now());
    } else {
        return false;
    }
    return true;
}

void RerunCouriers::signOn(Rider& rider, std::optional<Time> endsAt)
{
    StartShift command{rider.past->id, endsAt, rider.past->shifts[rider.shift].byVoice};
    if (command.byVoice)
        command.place = m_roads.projection().toGlobe(rider.ride.at(now()).point);
    send(rider.number, Actor::dispatcher(), command);
}

void RerunCouriers::answerOffer(Rider& rider)
{
    const auto* offer = view().offers().find(rider.offer);
    if (!offer)
        return;
    auto luck = luckOf(rider, Answering, offer->orderIds.front());
    const auto thinking = roundSeconds(toSeconds(m_habits.answering()) * luck.between(0.4, 1.6));
    if (!isDue(rider.number, offer->madeAt + thinking))
        return;
    rider.offer = {};
    const bool accept = luck.chance(m_habits.willingness(*rider.past));
    if (accept || !luck.chance(m_habits.lapsing()))
        send(rider.number, actorOf(rider), AnswerOffer{offer->id, accept});
}

void RerunCouriers::waitForWork(Rider& rider, const Route& route)
{
    if (!rider.idleSince) {
        rider.idleSince = now();
        if (rider.ride.endsAt() > now()) {
            rider.ride = Ride(rider.ride.at(now()).point, now());
            rider.place = {};
        }
    }
    if (isByVoice(rider) || view().couriers().at(route.id).breakUntil)
        return;
    browsePool(rider);
    if (const auto haunt = rider.past->dedicatedTo ? rider.past->dedicatedTo : route.waitAt)
        reach(rider, {*haunt}, {});
}

void RerunCouriers::browsePool(Rider& rider)
{
    if (!isDue(rider.number, std::max<Time>(rider.browsesAt, *rider.idleSince + browseEvery)))
        return;
    rider.browsesAt = now() + browseEvery;
    m_agenda.wake(rider.number, rider.browsesAt);
    const auto at = rider.ride.at(now()).point;
    auto within = view().city().settings.poolRadius;
    OrderId nearest;
    for (const auto id : m_pool) {
        const auto& restaurant = view().restaurants().at(view().orders().at(id).restaurantId);
        const auto away = geo::distance(at, m_roads.projection().toPlane(restaurant.location));
        if (away < within && rider.past->dedicatedTo.value_or(restaurant.id) == restaurant.id) {
            within = away;
            nearest = id;
        }
    }
    if (nearest && !view().offers().contains(rider.offer))
        send(rider.number, actorOf(rider), GrabOrder{nearest});
}

/// Sets off or rides on, and says whether the rider is there and has said so.
bool RerunCouriers::reach(Rider& rider, Destination place, OrderId errand)
{
    if (rider.place != place) {
        if (!isDue(rider.number, rider.freeAt))
            return false;
        const auto from = rider.ride.at(now()).point;
        const auto to = m_roads.projection().toPlane(*place.location(view()));
        rider.place = place;
        rider.ride = Ride(to, now());
        if (geo::distance(from, to) > 5_m) {
            const bool toDoor = bool(place.door);
            auto luck = luckOf(rider, toDoor ? RidingToDoor : RidingToKitchen, errand);
            const auto real = toDoor ? m_habits.luckAtDoorOf(m_orders.pastOf(errand).id) : std::nullopt;
            const double slowness = m_habits.slowness(*rider.past, now(), toDoor) *
                                    real.value_or(scatter(luck, m_habits.rideSpread()));
            auto path = m_roads.route(from, to, rider.past->vehicle);
            for (auto& elapsed : path.elapsed)
                elapsed *= static_cast<float>(slowness);
            rider.ride = Ride(std::move(path), now());
        }
    }
    if (!isDue(rider.number, rider.ride.endsAt()))
        return false;

    const auto wanted = place.arrivalOf(rider.past->id);
    const auto& route = view().routes().at(rider.past->id);
    const bool said = route.arrival && route.arrival->restaurantId == wanted.restaurantId &&
                      route.arrival->orderId == wanted.orderId;
    if (said || !m_habits.reportsArrivals(route.id) || (!errand && route.waitAt != place.restaurant))
        return true;
    send(rider.number, actorOf(rider), wanted);
    return false;
}

void RerunCouriers::pickUp(Rider& rider, const Visit& visit)
{
    const auto atCounter = m_habits.atCounterOf(visit.place.restaurant);
    Time at = rider.ride.endsAt() + atCounter;
    for (const auto id : visit.orders)
        at = std::max<Time>(at, m_orders.readyAt(view().orders().at(id)) + m_habits.afterReady());
    if (at > now()) {
        // An order that is held may be let go sooner.
        m_agenda.wake(rider.number, std::min<Time>(at, now() + 1min));
        return;
    }
    rider.freeAt = now() + atCounter;
    for (const auto id : visit.orders)
        send(rider.number, actorOf(rider), MoveOrder{id, view().orders().at(id).status, Status::PickedUp});
}

void RerunCouriers::dropOff(Rider& rider, OrderId order)
{
    const auto& past = m_orders.pastOf(order);
    const bool timed = past.closedAt && past.delivery && past.delivery->atDoorAt;
    const auto atDoor = timed ? *past.closedAt - *past.delivery->atDoorAt : Millis(m_habits.atDoor());
    if (!isDue(rider.number, rider.ride.endsAt() + atDoor))
        return;
    rider.freeAt = now() + m_habits.atDoor();
    send(rider.number, actorOf(rider),
         past.status == Status::Failed ? MoveOrder{order, Status::PickedUp, Status::Failed, past.endReason}
                                       : MoveOrder{order, Status::PickedUp, Status::Delivered});
}

} // namespace tiffin::simulation
