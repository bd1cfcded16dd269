#include "scenarios/workspace.h"

#include "catalog/cities.h"
#include "scenarios/city_thread.h"
#include "scenarios/workspace_lock.h"
#include "store/migrations.h"

#include <QCoreApplication>

namespace tiffin::scenarios {

Result<std::vector<City>> citiesIn(const QString& database)
{
    const auto connection = store::open(database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    std::vector<City> cities;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read, [&] {
        for (const auto id : catalog::listCities(**connection))
            cities.push_back(*catalog::findCity(**connection, id));
    }));
    if (cities.empty()) {
        return Error{ErrorCode::NotFound, Workspace::tr("%1 holds no city yet; add one with tiffin init.")
                                              .arg(store::displayName(database))};
    }
    return cities;
}

Result<City> chooseCity(const std::vector<City>& cities, std::optional<CityId> wanted)
{
    QStringList choices;
    for (const auto& city : cities) {
        if (wanted ? city.id == *wanted : cities.size() == 1)
            return city;
        choices.push_back(Workspace::tr("%1 for %2").arg(QString::number(city.id.value), city.name));
    }
    if (wanted) {
        return Error{ErrorCode::NotFound, Workspace::tr("The workspace has no city %1; --city takes %2.")
                                              .arg(QString::number(wanted->value), choices.join(", "))};
    }
    return Error{ErrorCode::Invalid,
                 Workspace::tr("The workspace has several cities; choose one with --city: %1.")
                     .arg(choices.join(", "))};
}

Workspace::Workspace() = default;

Workspace::~Workspace()
{
    if (m_lock)
        m_lock->releaseLog();
    m_threads.clear();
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
    auto cities = citiesIn(m_database);
    TIFFIN_TRY(cities);
    m_cities = std::move(*cities);
    if (options.city) {
        const auto chosen = chooseCity(m_cities, options.city);
        TIFFIN_TRY(chosen);
        m_cities = {*chosen};
    }
    if (!m_database.contains("://")) {
        auto lock = WorkspaceLock::take(m_database);
        TIFFIN_TRY(lock);
        m_lock = std::move(*lock);
    }

    const auto failed = [this](const Error& error) {
        QMetaObject::invokeMethod(this, [this, error] { emit storeFailed(error); }, Qt::QueuedConnection);
    };
    for (const auto& city : m_cities) {
        const double done = static_cast<double>(m_threads.size()) / static_cast<double>(m_cities.size());
        if (options.progress && !options.progress(tr("Opening %1").arg(city.name), done))
            return Error{ErrorCode::Stopped, tr("The workspace was not opened.")};
        auto& thread = m_threads[city.id];
        thread = std::make_unique<CityThread>(m_database, city.id,
                                              options.clock ? *options.clock : m_systemClock, failed);
        auto opening = thread->open();
        TIFFIN_TRY(opening);
        m_messageTypes = std::move(opening->messageTypes);
        if (opening->mapDamage)
            m_notes.push_back(
                tr("%1 runs on straight-line times. %2").arg(city.name, opening->mapDamage->message));
    }
    if (m_lock)
        m_lock->keepLog();
    return {};
}

std::unique_ptr<Client> Workspace::makeClient(CityId city) const
{
    return m_threads.at(city)->makeClient();
}

void Workspace::advance() const
{
    for (const auto& [city, thread] : m_threads)
        thread->advance();
}

} // namespace tiffin::scenarios
