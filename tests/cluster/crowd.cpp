#include "tests/cluster/crowd.h"

#include "protocol/dispatch.h"
#include "tests/cluster/daemons.h"

#include <QJsonDocument>
#include <QNetworkReply>

namespace tiffin::test {
namespace {

constexpr GeoPoint kitchenDoor{18.52, 73.85};
constexpr int enoughAnswers = 2;
constexpr int fleetSize = 70;
/// Part of the fleet stays free, so that every tick has a trip to give and a gap between trips is the
/// planner's.
constexpr std::size_t mostLiveOrders = 40;

template <class Row, class Test>
const Row* anyOf(const LiveTable<Row>& rows, Random& luck, Test suits)
{
    std::vector<const Row*> found;
    for (const auto& row : rows) {
        if (suits(row))
            found.push_back(&row);
    }
    return found.empty() ? nullptr : luck.pick(found);
}

} // namespace

PublicFollower::PublicFollower(std::vector<Pairing> servers) : m_line(std::move(servers))
{
    follow();
}

PublicFollower::~PublicFollower()
{
    net::abandon(m_stream, this);
}

void PublicFollower::follow()
{
    m_stream =
        m_line.start({.target = "/v1/events",
                      .headers = {{"Last-Event-ID", QByteArray::number(m_ids.empty() ? 0 : m_ids.back())}},
                      .patience = 3s});
    connect(m_stream, &QNetworkReply::readyRead, this, [this, reader = net::EventReader()]() mutable {
        for (const auto& event : reader.read(m_stream->isOpen() ? m_stream->readAll() : QByteArray()))
            m_ids.push_back(QJsonDocument::fromJson(event.data)["id"].toInteger());
    });
    connect(m_stream, &QNetworkReply::finished, this, [this] {
        m_line.turnToNext();
        QTimer::singleShot(50ms, this, &PublicFollower::follow);
    });
}

Crowd::Crowd(std::vector<Pairing> servers, Seconds tick, std::uint64_t seed)
    : m_servers(std::move(servers)), m_random(seed)
{
    for (const auto job :
         {&Crowd::order, &Crowd::cook, &Crowd::cook, &Crowd::ride, &Crowd::ride, &Crowd::dispatch}) {
        for (std::size_t side = 0; side < m_servers.size(); ++side)
            connectAnew(m_people.emplace_back(Person{job, side}));
    }
    regroup();
    furnish(tick);
    m_beat.callOnTimeout(this, &Crowd::act);
    m_beat.start(100ms);
}

template <Message M>
void Crowd::send(Person& person, Actor actor, M command)
{
    const auto id = "crowd-" + QString::number(m_record.commands.size());
    submit(person, Request::of(std::move(actor), std::move(command), id));
}

void Crowd::submit(Person& person, Request request, bool repeat)
{
    auto& noted = m_record.commands.emplace_back(CrowdRecord::Command{request, {}, repeat});
    person.client->submit(std::move(request), [&noted, &person](AnyReply reply) {
        noted.reply = std::move(reply);
        ++person.answers;
    });
}

void Crowd::furnish(Seconds tick)
{
    auto& owner = m_people.front();
    const auto& view = owner.client->view();
    auto settings = view.city().settings;
    settings.dispatch.tick = tick;
    // Or else the planner would rightly hold its trips back for slow cooks, and for couriers still at a door.
    settings.trustReadyTimes = true;
    settings.dispatch.pickupService = settings.dispatch.dropoffService = 0s;
    settings.dispatch.policy = Policy::Matching;
    settings.dispatch.batching = settings.dispatch.suggestWaiting = false;
    send(owner, Actor::administrator(), ChangeSettings{settings});
    const NewDish dal{.name = "Dal", .price = {12'000, view.city().currency}};
    send(owner, Actor::administrator(),
         AddRestaurant{.name = "Spice Route",
                       .location = kitchenDoor,
                       .prepTime = 1s,
                       .autoAccept = true,
                       .menu = {dal}});
    for (int number = 1; number <= fleetSize; ++number)
        send(owner, Actor::administrator(), AddCourier{"Courier " + QString::number(number)});
    await("the fleet", [&] { return owner.client->isIdle(); });
    for (const auto& courier : view.couriers())
        send(owner, Actor::dispatcher(), StartShift{courier.id});
    finish();
}

void Crowd::connectAnew(Person& person)
{
    auto servers = m_servers;
    std::ranges::rotate(servers, servers.begin() + static_cast<std::ptrdiff_t>(person.side));
    person.client = std::make_unique<net::RemoteClient>(servers, m_clock);
    auto* client = person.client.get();
    auto& heard = m_record.heard.emplace_back();
    connect(client, &Client::eventApplied, this, [this, &heard](const Event& event) {
        heard += event.requestId;
        if (event.actor.role == Role::Planner && event.kind == AssignTrip::info.name)
            m_record.trips[event.requestId.section(u'-', 0, 1)].insert(event.at);
    });
    connect(client, &Client::connectionChanged, this,
            [this, client, followed = servers.front().address]() mutable {
                if (client->isConnected() && std::exchange(followed, client->pairing().address) != followed)
                    ++m_record.failovers;
            });
}

void Crowd::reconnect()
{
    for (auto& person : m_people)
        person.client->reconnect();
}

void Crowd::regroup()
{
    const auto isHome = [this](Person& person) {
        const bool away = person.client->pairing().address != m_servers[person.side].address;
        if (away && person.client->isIdle())
            connectAnew(person);
        return !away && person.client->isOpen() && person.client->isConnected();
    };
    await("everyone to be on their own server",
          [&] { return std::ranges::count_if(m_people, isHome) == std::ssize(m_people); });
}

void Crowd::awaitProgress()
{
    for (auto& person : m_people)
        person.answers = 0;
    await("everyone's commands to be answered", [this] {
        return std::ranges::min(m_people | std::views::transform(&Person::answers)) >= enoughAnswers;
    });
}

void Crowd::awaitPositions()
{
    const auto isFresh = [since = m_clock.now()](const Fix& fix) { return fix.takenAt >= since; };
    await("every server to have every courier's position", [&] {
        return std::ranges::all_of(m_people, [&](const Person& person) {
            return std::ranges::count_if(person.client->feed().positions, isFresh) == fleetSize;
        });
    });
}

void Crowd::finish()
{
    m_beat.stop();
    await("the last answers", [this] {
        return std::ranges::all_of(m_people, [](const Person& person) { return person.client->isIdle(); });
    });
    const auto heard =
        m_people | std::views::transform([](const Person& one) { return one.client->heardSequence(); });
    await("the last events",
          [&heard, last = std::ranges::max(heard)] { return std::ranges::min(heard) >= last; });
}

void Crowd::act()
{
    const auto whim = m_random.next();
    ++m_beats;
    for (std::size_t index = 0; index < m_people.size(); ++index) {
        auto& person = m_people[index];
        if (!person.client->isOpen())
            continue;
        if (person.job == &Crowd::order && m_beats % 5 == 0)
            reportPositions(person);
        if (!person.client->isIdle())
            continue;
        m_whim = Random(whim).fork(index / m_servers.size());
        const auto& recent = m_record.commands[m_record.commands.size() - 1 - m_random.below(fleetSize)];
        if (m_random.chance(person.answers < enoughAnswers ? 0.3 : 0.05) && recent.reply)
            submit(person, recent.request, true);
        else
            (this->*person.job)(person);
    }
}

void Crowd::reportPositions(Person& person)
{
    std::vector<Fix> fixes;
    for (const auto& courier : person.client->view().couriers()) {
        if (static_cast<std::size_t>(courier.id.value) % m_servers.size() == person.side)
            fixes.push_back(
                {courier.id, {kitchenDoor.lat + m_random.between(0, 0.004), kitchenDoor.lon}, m_clock.now()});
    }
    person.client->report(fixes);
}

void Crowd::order(Person& person)
{
    const auto& view = person.client->view();
    if (view.orders().size() >= mostLiveOrders) {
        const auto& oldest = *view.orders().begin();
        const auto end = oldest.status == Status::PickedUp ? Status::Failed : Status::Cancelled;
        return send(person, Actor::dispatcher(), MoveOrder{oldest.id, oldest.status, end, EndReason::Other});
    }
    if (!m_whim.chance(0.25))
        return;
    const auto& dish = *view.dishes().begin();
    send(person, Actor::customer(),
         PlaceOrder{.restaurantId = dish.restaurantId,
                    .customer = {"Asha Rao", "98765432" + QString::number(10 + m_whim.below(20))},
                    .dropoff = {{kitchenDoor.lat, kitchenDoor.lon + m_random.between(0.002, 0.01), "Lane 5"}},
                    .lines = {{dish.id}}});
}

void Crowd::cook(Person& person)
{
    const auto& view = person.client->view();
    const auto& station = *view.stations().begin();
    const auto cook = Actor::restaurant(station.restaurantId);
    const auto inState = [&](TicketState state) {
        return anyOf(view.tickets(), m_whim, [state](const Ticket& ticket) { return ticket.state == state; });
    };
    if (inState(TicketState::Waiting) && m_whim.chance(0.5))
        send(person, cook, TakeNextTicket{station.id});
    else if (const auto* ticket = inState(TicketState::Cooking))
        send(person, cook, FinishTickets{{ticket->id}});
    else if (const auto* voided = inState(TicketState::Voided))
        send(person, cook, AcknowledgeVoids{{voided->id}});
}

void Crowd::ride(Person& person)
{
    const auto& view = person.client->view();
    if (const auto* offer = anyOf(view.offers(), m_whim, [](const Offer&) { return true; }))
        return send(person, Actor::courier(offer->courierId), AnswerOffer{offer->id, m_random.chance(0.8)});
    const auto* carried = anyOf(view.orders(), m_whim, [](const Order& order) {
        return order.assignment == Assignment::Assigned && order.status >= Status::Ready;
    });
    if (!carried)
        return;
    const auto next = carried->status == Status::Ready ? Status::PickedUp : Status::Delivered;
    send(person, Actor::courier(*carried->courierId), MoveOrder{carried->id, carried->status, next});
}

/// Two dispatchers give one courier two different orders, or one order to two couriers. Every other order is
/// left to the planner.
void Crowd::dispatch(Person& person)
{
    const auto& view = person.client->view();
    if (!m_whim.chance(0.6))
        return;
    const bool sameCourier = m_whim.chance(0.5);
    const auto* route = anyOf(view.routes(), sameCourier ? m_whim : m_random,
                              [](const Route& one) { return one.stops.empty(); });
    const auto* order = anyOf(view.orders(), sameCourier ? m_random : m_whim, [](const Order& one) {
        return awaitsPickup(one.status) && one.id.value % 2 == 0;
    });
    if (route && order)
        send(person, Actor::dispatcher(),
             AssignTrip{route->id, route->version, {{order->id, order->version}}});
}

} // namespace tiffin::test
