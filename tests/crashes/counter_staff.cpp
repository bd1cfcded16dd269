#include "tests/crashes/counter_staff.h"

#include "protocol/directory.h"

namespace tiffin::test {
namespace {

constexpr GeoPoint counterDoor{20.0, 73.79};

} // namespace

template <Message M>
typename M::Reply CounterStaff::must(Actor actor, M message)
{
    std::optional<Result<typename M::Reply>> reply;
    m_client.send(std::move(actor), std::move(message), &m_client,
                  [&](auto given) { reply = std::move(given); });
    await("the answer to " + QString::fromUtf8(M::info.name), [&] {
        m_client.reconnect();
        return reply.has_value();
    });
    if (!*reply)
        throw std::runtime_error(reply->error().message.toStdString());
    return std::move(**reply);
}

CounterStaff::CounterStaff(const Pairing& server) : m_client({server}, m_clock)
{
    await("the city", [this] { return m_client.isOpen(); });
    setSpans(1h, 2s);
    const NewDish misal{.name = "Misal", .price = {9000, city().currency}};
    m_restaurant =
        must(Actor::administrator(),
             AddRestaurant{.name = "Sadhana", .location = counterDoor, .prepTime = 1s, .menu = {misal}})
            .id;
}

void CounterStaff::setSpans(Seconds offerLifetime, Seconds acceptWithin)
{
    auto settings = city().settings;
    settings.offerLifetime = offerLifetime;
    settings.acceptWithin = acceptWithin;
    settings.trustReadyTimes = true;
    settings.dispatch = {.policy = Policy::Matching, .tick = 1s, .batching = false, .suggestWaiting = false};
    must(Actor::administrator(), ChangeSettings{settings});
}

PlaceOrder CounterStaff::collection() const
{
    return {.restaurantId = m_restaurant,
            .kind = OrderKind::Collection,
            .customer = {"Asha Rao", "9876543210"},
            .lines = {{m_client.view().dishes().begin()->id}}};
}

OrderId CounterStaff::accept(const PlaceOrder& order)
{
    const auto id = must(Actor::dispatcher(), order).id;
    must(Actor::restaurant(m_restaurant), MoveOrder{id, Status::Placed, Status::Accepted});
    return id;
}

Offer CounterStaff::awaitOffer()
{
    const auto courier = must(Actor::administrator(), AddCourier{"Ravi"}).id;
    must(Actor::dispatcher(), StartShift{courier});
    auto delivery = collection();
    delivery.kind = OrderKind::Meal;
    delivery.dropoff = {counterDoor.lat + 0.005, counterDoor.lon, "Lane 5"};
    std::optional<Offer> made;
    const QObject listener;
    QObject::connect(&m_client, &Client::eventApplied, &listener, [&](const Event& event) {
        event.forEachPut<Offer>([&](const Offer& offer) { made = offer.isLive() ? offer : made; });
    });
    accept(delivery);
    await("an offer", [&] {
        m_client.report(std::array{Fix{courier, counterDoor, m_clock.now()}});
        return made.has_value();
    });
    return *made;
}

CounterStaff::Pending CounterStaff::leavePending(Seconds span)
{
    Pending pending;
    setSpans(1h, 1h);
    pending.lasting = awaitOffer();
    setSpans(span, 1h);
    pending.lapsing = awaitOffer();
    auto later = collection();
    later.due = m_clock.now() + span + 1min;
    must(Actor::administrator(), EditRestaurant{.restaurantId = m_restaurant, .prepTime = 1min});
    pending.scheduled = accept(later);
    must(Actor::administrator(), EditRestaurant{.restaurantId = m_restaurant, .prepTime = 1s});
    setSpans(span, span);
    pending.unaccepted = must(Actor::dispatcher(), collection()).id;
    pending.firstDue = pending.lapsing.deadline;
    return pending;
}

void CounterStaff::seeThrough(const Pending& pending)
{
    must(Actor::courier(pending.lasting.courierId), AnswerOffer{pending.lasting.id, true});
    const auto& view = m_client.view();
    await("the offer to lapse", [&] { return !view.offers().contains(pending.lapsing.id); });
    await("the order to time out", [&] { return !view.orders().contains(pending.unaccepted); });
    await("the kitchen to get the order for later", [&] {
        return std::ranges::any_of(view.tickets(), [&](const Ticket& ticket) {
            return ticket.orderId == pending.scheduled && ticket.hold == TicketHold::None;
        });
    });
    for (const auto& offer : {pending.lasting, pending.lapsing}) {
        must(Actor::dispatcher(),
             MoveOrder{offer.orderIds.front(), Status::Accepted, Status::Cancelled, EndReason::Other});
        must(Actor::dispatcher(), EndShift{offer.courierId});
    }
}

void CounterStaff::awaitTimers()
{
    // Its answer comes once the view has caught up.
    setSpans(1h, 2s);
    await("every timer to fire", [this] {
        return std::ranges::all_of(m_client.view().rows<Timer>(),
                                   [](const Timer& timer) { return timer.kind == TimerKind::DailyUpkeep; });
    });
}

} // namespace tiffin::test
