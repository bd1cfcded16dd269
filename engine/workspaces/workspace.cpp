#include "workspaces/workspace.h"

#include "geo/plane_travel.h"
#include "service/engine.h"
#include "store/migrations.h"
#include "workflows/workflows.h"
#include "workspaces/backup_keeper.h"
#include "workspaces/city_clients.h"
#include "workspaces/supervisor.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace tiffin::workspaces {
namespace {

/// An engine that its database keeps waiting may outlast its workspace.
const Clock& lastingClock()
{
    static const auto* clock = new SystemClock;
    return *clock;
}

/// A server lays out its routes before any city runs, and only an engine knows them.
Result<std::vector<const MessageType*>> typesOfASpareEngine()
{
    auto connection = store::open({}, store::IfMissing::Create);
    TIFFIN_TRY(connection);
    const City blank{
        .name = "-", .timeZone = "UTC", .currency = *Currency::fromCode(u"EUR"), .country = "FI"};
    const auto city = workflows::foundCity(**connection, blank, lastingClock().now());
    TIFFIN_TRY(city);
    const auto engine = service::Engine::start(std::move(*connection), city->id, lastingClock(),
                                               std::make_unique<geo::PlaneTravel>(geo::Projection()), {});
    TIFFIN_TRY(engine);
    return (*engine)->messageTypes();
}

} // namespace

Workspace::Workspace() : m_roll(std::make_shared<CityRoll>()) {}

Workspace::~Workspace()
{
    m_roll->disconnect(this);
}

Result<std::unique_ptr<Workspace>> Workspace::open(const WorkspaceOptions& options)
{
    std::unique_ptr<Workspace> workspace(new Workspace);
    TIFFIN_TRY(workspace->start(options));
    workspace->moveToThread(QCoreApplication::instance()->thread());
    return workspace;
}

Result<> Workspace::start(const WorkspaceOptions& options)
{
    m_database = options.database;
    m_positions = options.positions;
    m_clock = options.clock ? options.clock : &lastingClock();
    const auto routes = shards::routesOf(m_database);
    TIFFIN_TRY(routes);
    if (options.city || std::ranges::all_of(*routes, &shards::CityRoute::departed))
        TIFFIN_TRY(shards::chooseRoute(*routes, options.city));

    connect(m_roll.get(), &CityRoll::storeFailed, this, &Workspace::storeFailed, Qt::QueuedConnection);
    const auto makeEngine = [this](const shards::CityRoute& route) {
        const auto failed = [roll = std::weak_ptr(m_roll), route](Error error) {
            if (!route.isAtHome())
                error.message = tr("%1: %2").arg(route.name, error.message);
            if (const auto listened = roll.lock())
                emit listened->storeFailed(error);
        };
        return std::make_shared<CityThread>(route.database, route.city, *m_clock, failed, m_positions);
    };
    m_supervisor = std::make_unique<Supervisor>(m_roll, m_database, *routes, options.city, makeEngine);
    TIFFIN_TRY(awaitCities(options.progress));
    connect(m_roll.get(), &CityRoll::noted, this, &Workspace::noted, Qt::QueuedConnection);

    const auto roll = m_roll->read();
    const auto types = roll.messageTypes.empty() ? typesOfASpareEngine() : roll.messageTypes;
    TIFFIN_TRY(types);
    m_messageTypes = *types;
    m_messageTypes.push_back(&messageType<ListCities>());
    m_backups = std::make_unique<BackupKeeper>(m_database, *m_clock, options.backupsAfter,
                                               std::bind_front(&CityRoll::noted, m_roll.get()));
    std::ranges::copy(BackupKeeper::messageTypes(), std::back_inserter(m_messageTypes));
    std::ranges::sort(m_messageTypes, {}, [](const MessageType* type) { return type->info.name; });
    return {};
}

Result<> Workspace::awaitCities(const Progress& progress) const
{
    for (const QDeadlineTimer patience(15s);; std::this_thread::sleep_for(5ms)) {
        const auto cities = m_roll->read().cities;
        QStringList coming;
        for (const auto& [city, standing] : cities) {
            const bool fails = standing.cause && standing.route.isAtHome();
            // The home has just answered, so at first its silence is taken for slowness.
            if (fails && (standing.cause->code != ErrorCode::Unreachable || patience.hasExpired()))
                return *standing.cause;
            if (fails || standing.state == CityState::Starting)
                coming << standing.route.name;
        }
        if (coming.isEmpty())
            return {};
        const double done = 1 - static_cast<double>(coming.size()) / static_cast<double>(cities.size());
        if (progress && !progress(tr("Opening %1").arg(coming.front()), done))
            return Error{ErrorCode::Stopped, tr("The workspace was not opened.")};
    }
}

QStringList Workspace::notes() const
{
    auto roll = m_roll->read();
    for (const auto& [city, standing] : roll.cities) {
        if (standing.state != CityState::Running && standing.state != CityState::Starting)
            roll.notes.push_back(standing.describe());
    }
    return roll.notes;
}

std::vector<City> Workspace::cities() const
{
    std::vector<City> running;
    for (const auto& [city, standing] : m_roll->read().cities) {
        if (standing.state == CityState::Running)
            running.push_back(standing.city);
    }
    return running;
}

Result<City> Workspace::runningCity(std::optional<CityId> wanted) const
{
    const auto roll = m_roll->read();
    if (wanted)
        TIFFIN_TRY(shards::chooseRoute(roll.routes, wanted));
    QStringList reasons;
    for (const auto& [city, standing] : roll.cities) {
        if (wanted.value_or(city) != city)
            continue;
        if (standing.state == CityState::Running)
            return standing.city;
        reasons << standing.describe();
    }
    return Error{ErrorCode::Unreachable, reasons.join(u' ')};
}

std::unique_ptr<CityClients> Workspace::makeClients() const
{
    return std::make_unique<CityClients>(m_roll, *m_clock, *m_backups);
}

std::unique_ptr<Client> Workspace::makeClient(CityId city) const
{
    auto roll = m_roll->read();
    return roll.cities[city].engine ? roll.cities[city].makeClient() : nullptr;
}

void Workspace::advance() const
{
    for (const auto& [city, standing] : m_roll->read().cities) {
        if (standing.state == CityState::Running)
            standing.engine->advance();
    }
}

} // namespace tiffin::workspaces
