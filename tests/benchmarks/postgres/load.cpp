#include "tests/benchmarks/postgres/load.h"

#include "protocol/dispatch.h"
#include "protocol/kitchen.h"
#include "store/migrations.h"
#include "workflows/workflows.h"
#include "workspaces/back_office.h"

#include <QJsonDocument>
#include <QTimer>
#include <QUuid>

namespace tiffin::test {
namespace {

GeoPoint placeOf(std::int64_t number)
{
    return {18.52 + static_cast<double>(number % 23) / 1000, 73.85 + static_cast<double>(number % 29) / 1000};
}

double percentileOf(std::vector<double> values, std::size_t percent)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : std::round(values[(values.size() - 1) * percent / 100] * 10) / 10;
}

} // namespace

void foundBusyCity(const QString& database, Seconds tick, int restaurants, int couriers)
{
    const City city{{},
                    "Pune",
                    "Asia/Kolkata",
                    *Currency::fromCode(u"INR"),
                    "IN",
                    {.dispatch = {.tick = tick, .batching = false}}};
    const auto connection = orThrow(store::open(database, store::IfMissing::Create));
    if (orThrow(workflows::foundCity(*connection, city, SystemClock().now())).id != CityId{1})
        throw std::runtime_error("The database must be empty.");
    const auto office = orThrow(workspaces::BackOffice::open(database, {}));
    auto& client = office->client();
    const auto price = *Money::parse(u"260", city.currency);
    for (int number = 0; number < restaurants; ++number) {
        client.send(Actor::administrator(),
                    AddRestaurant{.name = "Restaurant " + QString::number(number),
                                  .location = placeOf(number),
                                  .menu = {{"Paneer tikka", "Grills", "Tandoor", price, 5_percent},
                                           {"Mango lassi", "Drinks", "Drinks", price, 5_percent}}});
    }
    for (CourierId courier{1}; courier.value <= couriers; ++courier.value) {
        client.send(Actor::administrator(), AddCourier{"Courier " + QString::number(courier.value)});
        client.send(Actor::courier(courier), StartShift{courier});
    }
    office->drain();
}

/// Two dishes from two stations, for a new customer.
PlaceOrder orderFor(const LiveView& view, std::int64_t number)
{
    const auto restaurant = number % std::ssize(view.restaurants()) + 1;
    const auto door = placeOf(number * 7);
    return {.restaurantId = {restaurant},
            .customer = {"Asha Rao", "+91 " + QString::number(9'876'000'000 + number)},
            .dropoff = PlaceOrder::Dropoff{door.lat, door.lon, QString::number(number % 500) + " Tilak Road"},
            .lines = {{DishId{restaurant * 2 - 1}}, {DishId{restaurant * 2}}}};
}

void runUntil(const std::function<bool()>& holds)
{
    QTimer pulse;
    pulse.start(10ms);
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void print(const QJsonObject& figures)
{
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

Load::Load(std::vector<Client*> servers) : m_servers(std::move(servers))
{
    for (const auto& courier : m_servers.front()->view().couriers())
        m_idle.push_back(courier.id);
}

QJsonObject Load::run(double ordersPerSecond, Seconds span, Seconds tick)
{
    m_lives.clear();
    m_delays.clear();
    m_tripDelays.clear();
    m_ended = 0;
    m_tick = tick;
    m_began = Stopwatch::now();
    // A given number at random times, so that the rate is exact.
    for (auto left = std::llround(ordersPerSecond * toSeconds(span)); left > 0; --left) {
        const Millis after(std::llround(m_random.unit() * toSeconds(span) * 1000));
        schedule(m_lives.emplace_back(Life{.number = m_orders++, .dueAt = m_began + after}));
    }
    runUntil([this] { return m_ended == m_lives.size() || m_failure; });
    if (m_failure)
        throw std::runtime_error(m_failure->message.toStdString());
    return {{"servers", static_cast<int>(m_servers.size())},
            {"orders_per_second", ordersPerSecond},
            {"seconds", static_cast<int>(span.count())},
            {"commands", static_cast<int>(m_delays.size() + m_tripDelays.size())},
            {"p50_ms", percentileOf(m_delays, 50)},
            {"p99_ms", percentileOf(m_delays, 99)},
            {"worst_ms", percentileOf(m_delays, 100)},
            {"worst_tick_ms", percentileOf(m_tripDelays, 100)}};
}

void Load::schedule(Life& life)
{
    const auto wait = std::chrono::ceil<Millis>(life.dueAt - Stopwatch::now());
    QTimer::singleShot(std::max(wait, 0ms), Qt::PreciseTimer, &m_context, [this, &life] { act(life); });
}

void Load::act(Life& life)
{
    if (life.step == Step::Offer && !life.courier) {
        if (m_idle.empty()) {
            life.dueAt += m_tick;
            return schedule(life);
        }
        life.courier = m_idle.front();
        m_idle.pop_front();
    }
    const auto server =
        life.step == Step::Offer ? m_leader : static_cast<std::size_t>(life.number) % m_servers.size();
    auto request = nextOf(life);
    request.id = QUuid::createUuid().toString(QUuid::Id128);
    m_servers[server]->submit(
        std::move(request), [this, &life, server](AnyReply reply) { take(life, server, std::move(reply)); });
}

Request Load::nextOf(const Life& life) const
{
    const auto& view = m_servers[static_cast<std::size_t>(life.number) % m_servers.size()]->view();
    const auto staff = Actor::restaurant(life.restaurant);
    const auto rider = Actor::courier(life.courier);
    switch (life.step) {
    case Step::Place:
        return Request::of(Actor::customer(), orderFor(view, life.number));
    case Step::Accept:
        return Request::of(staff, MoveOrder{life.order, Status::Placed, Status::Accepted});
    case Step::Start:
        return Request::of(staff, StartTickets{life.tickets});
    case Step::Bump:
        return Request::of(staff, FinishTickets{life.tickets});
    case Step::Offer:
        return Request::of(Actor::planner(),
                           AssignTrip{life.courier,
                                      view.routes().at(life.courier).version,
                                      {{life.order, view.orders().at(life.order).version}}});
    case Step::Answer:
        return Request::of(rider, AnswerOffer{life.offer, true});
    case Step::Arrive:
        return Request::of(rider, ReportArrival{life.courier, life.restaurant});
    case Step::PickUp:
        return Request::of(rider, MoveOrder{life.order, Status::Ready, Status::PickedUp});
    case Step::Knock:
        return Request::of(rider, ReportArrival{life.courier, {}, life.order});
    case Step::Deliver:
        break;
    }
    return Request::of(rider, MoveOrder{life.order, Status::PickedUp, Status::Delivered});
}

void Load::take(Life& life, std::size_t server, AnyReply reply)
{
    const auto now = Stopwatch::now();
    const bool offers = life.step == Step::Offer;
    // The lease has moved.
    if (!reply && offers && reply.error().code == ErrorCode::Stale && now - life.dueAt < 1min) {
        m_leader = (server + 1) % m_servers.size();
        return act(life);
    }
    if (!reply) {
        m_failure = reply.error();
        return;
    }
    (offers ? m_tripDelays : m_delays)
        .push_back(std::chrono::duration<double, std::milli>(now - life.dueAt).count());
    if (life.step == Step::Deliver) {
        m_idle.push_back(life.courier);
        ++m_ended;
        return;
    }
    note(life, m_servers[server]->view(), std::move(reply));
    life.step = static_cast<Step>(static_cast<int>(life.step) + 1);
    // Couriers take a few seconds to answer, which spreads a tick's burst out again.
    const Millis pause(std::llround(m_random.between(0, offers ? toSeconds(m_tick) * 500 : 200)));
    life.dueAt = life.step == Step::Offer ? m_began + ((now - m_began) / m_tick + 1) * m_tick : now + pause;
    schedule(life);
}

void Load::note(Life& life, const LiveView& view, AnyReply reply)
{
    if (life.step == Step::Place) {
        life.order = replyTo<PlaceOrder>(std::move(reply))->id;
        life.restaurant = view.orders().at(life.order).restaurantId;
    } else if (life.step == Step::Accept) {
        for (const auto& ticket : view.tickets()) {
            if (ticket.orderId == life.order)
                life.tickets.push_back(ticket.id);
        }
    } else if (life.step == Step::Offer) {
        life.offer = std::ranges::find(view.offers(), life.courier, &Offer::courierId)->id;
    }
}

} // namespace tiffin::test
