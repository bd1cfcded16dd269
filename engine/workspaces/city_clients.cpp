#include "workspaces/city_clients.h"

#include "protocol/servers.h"
#include "protocol/visitors.h"
#include "workspaces/backup_keeper.h"
#include "workspaces/city_gate.h"
#include "workspaces/city_roll.h"
#include "workspaces/errand.h"
#include "workspaces/merged_history.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace tiffin::workspaces {
namespace {

constexpr std::size_t mostInquiries = 16;

CityFigures figuresOfCity(const Client& city)
{
    const auto& view = city.view();
    CityFigures figures{.liveOrders = static_cast<int>(view.orders().size())};
    for (const auto& order : view.orders()) {
        const auto* estimate = city.feed().estimates.find(order.id);
        const auto expected = std::max(city.now(), estimate ? estimate->arrivalAt : Time());
        const auto lateness = std::chrono::duration_cast<Seconds>(expected - order.targetAt);
        if (order.isDelivery() && lateness > view.city().settings.alerts.lateBy) {
            ++figures.lateOrders;
            figures.worstLateness = std::max(figures.worstLateness, lateness);
        }
        figures.withoutCourier += order.needsCourier() ? 1 : 0;
    }
    for (const auto& courier : view.couriers()) {
        const auto* route = view.routes().find(courier.id);
        figures.couriersOnShift += courier.onShift ? 1 : 0;
        figures.couriersFree += courier.onShift && (!route || route->stops.empty()) ? 1 : 0;
    }
    return figures;
}

void noteServers(CityEntry& entry, const std::vector<CityServer>& servers)
{
    entry.servers = static_cast<int>(servers.size());
    if (const auto leader = std::ranges::find_if(servers, &CityServer::leads); leader != servers.end())
        entry.planner = leader->name;
}

bool reachesAllCities(const Actor& actor, const LiveView& view)
{
    if (!actor.accountId || isVisitor(*actor.accountId))
        return true;
    const auto* account = view.rows<Account>().find(*actor.accountId);
    return account && account->allCities;
}

} // namespace

struct CityClients::Door {
    std::unique_ptr<CityGate> gate;
    /// The engine that the gate has or is about to have.
    std::weak_ptr<CityThread> engine;
    Errand<std::unique_ptr<Client>> seating;
    /// None once the city has left the workspace.
    std::optional<CityState> state;
};

struct CityClients::Inquiry {
    Errand<Result<CustomerHistoryPage>> errand;
    ReplyHandler done;
};

CityClients::CityClients(std::shared_ptr<const CityRoll> roll, const Clock& clock, BackupKeeper& backups)
    : m_roll(std::move(roll)), m_clock(clock), m_backups(backups)
{
    connect(m_roll.get(), &CityRoll::changed, this, &CityClients::followRoll, Qt::QueuedConnection);
    followRoll();
    collect(5s);
}

CityClients::~CityClients()
{
    for (const auto& inquiry : m_inquiries)
        inquiry->errand.take(1s);
    for (const auto& [city, door] : m_doors)
        door->seating.take(1s);
}

std::vector<Client*> CityClients::all() const
{
    std::vector<Client*> clients;
    clients.reserve(m_doors.size());
    for (const auto& [city, door] : m_doors)
        clients.push_back(door->gate.get());
    return clients;
}

Client* CityClients::find(CityId city) const
{
    const auto door = m_doors.find(city);
    return door == m_doors.end() ? nullptr : door->second->gate.get();
}

Error CityClients::outageOf(CityId city) const
{
    return m_doors.at(city)->gate->outage().value_or(Error{ErrorCode::Unreachable});
}

void CityClients::followRoll()
{
    const auto cities = m_roll->read().cities;
    for (const auto& [city, standing] : cities) {
        if (m_doors.contains(city))
            continue;
        auto& door = *(m_doors[city] = std::make_unique<Door>());
        door.gate = std::make_unique<CityGate>(city, standing.route.name, m_clock,
                                               std::bind_front(&CityClients::intercept, this, city));
        emit added(door.gate.get());
    }
    for (const auto& [city, door] : m_doors) {
        const auto found = cities.find(city);
        const auto standing = found == cities.end() ? Standing() : found->second;
        door->state = found == cities.end() ? std::nullopt : std::optional(standing.state);
        const bool keepsEngine = standing.engine && door->engine.lock() == standing.engine;
        if (!door->state)
            door->gate->setOutage(
                Error{ErrorCode::NotFound, tr("This city has moved to another workspace.")});
        else if (keepsEngine && door->gate->isSeated() && standing.state == CityState::Running)
            door->gate->setOutage(std::nullopt);
        else
            door->gate->setOutage(standing.refusal());
        if (keepsEngine)
            continue;
        door->gate->seat(nullptr);
        door->engine = standing.engine;
        if (standing.engine) {
            door->seating.start([standing] {
                auto client = standing.makeClient();
                client->moveToThread(nullptr);
                return client;
            });
        }
    }
    collect();
}

/// Takes what the errands have brought, and comes back for the rest.
void CityClients::collect(Millis wait)
{
    const QDeadlineTimer deadline(wait);
    bool more = false;
    for (const auto& [city, door] : m_doors) {
        auto client =
            door->seating.take(Millis(door->state == CityState::Running ? deadline.remainingTime() : 0));
        more = more || door->seating.isOut();
        if (!client)
            continue;
        (*client)->moveToThread(thread());
        if (door->engine.expired())
            continue;
        door->gate->seat(std::move(*client));
        // The city may have gone down meanwhile.
        QMetaObject::invokeMethod(this, &CityClients::followRoll, Qt::QueuedConnection);
    }
    for (auto& inquiry : std::exchange(m_inquiries, {})) {
        if (auto history = inquiry->errand.take())
            inquiry->done(*history ? AnyReply(std::any(std::move(**history))) : history->error());
        else
            m_inquiries.push_back(std::move(inquiry));
    }
    if ((more || !m_inquiries.empty()) && !std::exchange(m_collectionAsked, true)) {
        QTimer::singleShot(10ms, this, [this] {
            m_collectionAsked = false;
            collect();
        });
    }
}

bool CityClients::intercept(CityId asked, const Request& request, ReplyHandler& done)
{
    if (std::ranges::count(BackupKeeper::messageTypes(), request.type) > 0) {
        askKeeper(asked, request, std::move(done));
        return true;
    }
    const bool lists = request.type == &messageType<ListCities>();
    if ((!lists && request.type != &messageType<GetCustomerHistory>()) || !done ||
        !request.type->info.roles.has(request.actor.role))
        return false;
    const auto& gate = *m_doors.at(asked)->gate;
    const bool all = reachesAllCities(request.actor, gate.view());
    if (lists) {
        listCities(all ? std::nullopt : std::optional(asked), std::move(done));
        return true;
    }
    auto roll = m_roll->read();
    if (!all || !gate.isConnected() || roll.routes.size() < 2)
        return false;
    if (m_inquiries.size() >= mostInquiries) {
        QTimer::singleShot(0, this, [done = std::move(done)] {
            done(Error{ErrorCode::RateLimited,
                       tr("Too many histories are being read. Try again in a moment.")});
        });
        return true;
    }
    auto& inquiry = *m_inquiries.emplace_back(std::make_unique<Inquiry>());
    inquiry.done = std::move(done);
    inquiry.errand.start(std::bind_front(readMergedHistory, HistorySources::of(roll), asked,
                                         std::any_cast<GetCustomerHistory>(request.body)));
    QTimer::singleShot(0, this, [this] { collect(); });
    return true;
}

void CityClients::askKeeper(CityId asked, const Request& request, ReplyHandler done)
{
    const bool alone = std::ranges::count(m_roll->read().routes, false, &shards::CityRoute::departed) < 2;
    AnyReply reply =
        Error{ErrorCode::Forbidden,
              tr("Backups hold every city, so only an administrator of all cities manages them.")};
    if (request.type->info.roles.has(request.actor.role) &&
        (alone || reachesAllCities(request.actor, m_doors.at(asked)->gate->view())))
        reply = m_backups.answer(request);
    if (done)
        QTimer::singleShot(0, this, [done = std::move(done), reply] { done(reply); });
}

void CityClients::listCities(std::optional<CityId> only, ReplyHandler done)
{
    // Who plans is the database's to say, and one that is slow is not waited for.
    auto* listing = new QTimer(this);
    const auto entries = std::make_shared<std::vector<CityEntry>>();
    const auto awaited = std::make_shared<int>(0);
    for (const auto& [city, door] : m_doors) {
        if (!door->state || only.value_or(city) != city)
            continue;
        auto& entry = entries->emplace_back(CityEntry{city, door->gate->view().city().name, *door->state});
        if (!door->gate->isConnected()) {
            entry.state = entry.state == CityState::Running ? CityState::Starting : entry.state;
            continue;
        }
        entry.figures = figuresOfCity(*door->gate);
        ++*awaited;
        door->gate->send(Actor::system(), ListServers{}, listing,
                         [=, at = entries->size() - 1](const Result<std::vector<CityServer>>& servers) {
                             noteServers(entries->at(at), servers.value_or(std::vector<CityServer>()));
                             if (--*awaited == 0 && listing->isActive())
                                 listing->start(0);
                         });
    }
    listing->setSingleShot(true);
    listing->callOnTimeout(listing, [listing, entries, done = std::move(done)] {
        listing->deleteLater();
        done(std::any(*entries));
    });
    listing->start(*awaited == 0 ? 0ms : 1000ms);
}

} // namespace tiffin::workspaces
