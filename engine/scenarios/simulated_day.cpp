#include "scenarios/simulated_day.h"

#include "catalog/cities.h"
#include "formats/packed_map.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "service/street_maps.h"
#include "shards/routing.h"
#include "store/migrations.h"
#include "workflows/workflows.h"

#include <QCoreApplication>
#include <QThread>

namespace tiffin::scenarios {
namespace {

struct DayText {
    Q_DECLARE_TR_FUNCTIONS(SimulatedDay)
};

/// Orders that are still live this long after the last was placed will never be finished.
constexpr auto longestWindDown = 12h;

} // namespace

SimulatedDay::SimulatedDay(simulation::World& world)
    : m_world(&world), m_clock(world.startsAt()), m_lastOrderAt(world.startsAt())
{
}

SimulatedDay::~SimulatedDay() = default;

Result<std::unique_ptr<SimulatedDay>> SimulatedDay::start(simulation::World& world, const DayOptions& options)
{
    std::unique_ptr<SimulatedDay> day(new SimulatedDay(world));
    TIFFIN_TRY(day->open(options));
    TIFFIN_TRY(day->populate());
    return day;
}

Result<> SimulatedDay::populate()
{
    m_world->populate(*m_client);
    m_engine->drain();
    return live();
}

Result<City> SimulatedDay::cityIn(store::Connection& connection, const City& wanted,
                                  const DayOptions& options) const
{
    std::vector<City> cities;
    bool used = false;
    TIFFIN_TRY(store::transact(connection, store::Access::Read, [&] {
        used = shards::lastCityId(connection) != CityId();
        for (const auto id : catalog::listCities(connection))
            cities.push_back(*catalog::findCity(connection, id));
    }));
    if (options.resumes && cities.size() == 1)
        return cities.front();
    if (used) {
        return Error{ErrorCode::Conflict,
                     DayText::tr("The database %1 already holds a city; name a new one for a simulation.")
                         .arg(store::displayName(options.database))};
    }
    return workflows::foundCity(connection, wanted, now(), [&](store::Transaction& tx) {
        if (const auto map = m_world->streetMap(); !map->streets.empty())
            service::saveStreetMap(tx, formats::packMap(*map));
        return options.furnish ? options.furnish(tx) : Result<>();
    });
}

Result<> SimulatedDay::open(const DayOptions& options)
{
    auto connection = store::open(options.database, store::IfMissing::Create);
    TIFFIN_TRY(connection);
    if (options.scratch)
        (*connection)->script("PRAGMA synchronous = OFF");

    auto wanted = m_world->city();
    auto& dispatch = wanted.settings.dispatch;
    dispatch.policy = options.policy.value_or(dispatch.policy);
    dispatch.batching = options.batching.value_or(dispatch.batching);
    const auto city = cityIn(**connection, wanted, options);
    TIFFIN_TRY(city);
    service::EngineOptions running{.seed = options.seed,
                                   .threads = options.threads.value_or(QThread::idealThreadCount())};
    if (options.readsApart)
        running.openReader = [database = options.database] {
            return store::connect(database, store::IfMissing::Refuse);
        };
    auto engine = service::Engine::start(std::move(*connection), city->id, m_clock,
                                         m_world->makeTravelTimes(), running);
    TIFFIN_TRY(engine);
    m_engine = std::move(*engine);
    m_engine->nameDistricts(*m_world->streetMap());
    m_client = std::make_unique<service::DirectClient>(*m_engine, m_world->streetMap(), "world");
    if (options.measured)
        m_meter = std::make_unique<DayMeter>(*m_engine);
    QObject::connect(m_engine.get(), &service::Engine::storeFailed, m_client.get(),
                     [this](const Error& error) { m_failure = m_failure.value_or(error); });
    if (options.resumes)
        m_client->send(Actor::administrator(), ChangeSettings{wanted.settings});
    return {};
}

Client& SimulatedDay::client()
{
    return *m_client;
}

void SimulatedDay::settle()
{
    for (m_world->act(); m_engine->hasRequests(); m_world->act())
        m_engine->drain();
}

Result<> SimulatedDay::live()
{
    settle();
    const auto before = m_engine->view().sequence();
    m_engine->advance();
    if (m_engine->view().sequence() != before)
        settle();
    if (m_world->hasOrdersToCome())
        m_lastOrderAt = now();
    return m_failure ? Result<>(*m_failure) : Result<>();
}

Result<> SimulatedDay::step()
{
    m_clock.advance(m_world->step());
    return live();
}

Result<> SimulatedDay::runUntil(Time time)
{
    while (now() + m_world->step() <= time)
        TIFFIN_TRY(step());
    return {};
}

Result<> SimulatedDay::runToEnd()
{
    while (!isOver())
        TIFFIN_TRY(step());
    return {};
}

Result<> SimulatedDay::idleUntil(Time time)
{
    while (now() < time && !m_failure) {
        m_clock.advance(std::min<Millis>(5min, time - now()));
        m_engine->advance();
    }
    return m_failure ? Result<>(*m_failure) : Result<>();
}

Result<> SimulatedDay::goOnWith(simulation::World& world)
{
    TIFFIN_TRY(idleUntil(world.startsAt()));
    m_world = &world;
    return populate();
}

bool SimulatedDay::isOver() const
{
    return !m_world->hasOrdersToCome() &&
           (m_engine->view().orders().empty() || !m_world->hasCouriersToCome() ||
            now() - m_lastOrderAt > longestWindDown);
}

Result<DaySummary> SimulatedDay::summary()
{
    auto summary = m_meter->summary();
    TIFFIN_TRY(summary);
    const auto notes = m_world->notes();
    summary->notes.assign(notes.begin(), notes.end());
    return summary;
}

} // namespace tiffin::scenarios
