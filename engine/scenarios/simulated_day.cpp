#include "scenarios/simulated_day.h"

#include "catalog/cities.h"
#include "service/direct_client.h"
#include "service/engine.h"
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
    : m_world(world), m_clock(world.startsAt()), m_lastOrderAt(world.startsAt())
{
}

SimulatedDay::~SimulatedDay() = default;

Result<std::unique_ptr<SimulatedDay>> SimulatedDay::start(simulation::World& world, const DayOptions& options)
{
    std::unique_ptr<SimulatedDay> day(new SimulatedDay(world));
    TIFFIN_TRY(day->open(options));
    world.populate(*day->m_client);
    day->m_engine->drain();
    TIFFIN_TRY(day->live());
    return day;
}

Result<> SimulatedDay::open(const DayOptions& options)
{
    auto connection = store::open(options.database, store::IfMissing::Create);
    TIFFIN_TRY(connection);
    bool empty = false;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read,
                               [&] { empty = catalog::listCities(**connection).empty(); }));
    if (!empty) {
        return Error{ErrorCode::Conflict,
                     DayText::tr("The database %1 already holds a city; name a new one for a simulation.")
                         .arg(store::displayName(options.database))};
    }

    auto wanted = m_world.city();
    auto& dispatch = wanted.settings.dispatch;
    dispatch.policy = options.policy.value_or(dispatch.policy);
    dispatch.batching = options.batching.value_or(dispatch.batching);
    const auto city = workflows::foundCity(**connection, wanted, now());
    TIFFIN_TRY(city);
    auto engine = service::Engine::start(
        std::move(*connection), city->id, m_clock, m_world.makeTravelTimes(),
        {.seed = options.seed, .threads = options.threads.value_or(QThread::idealThreadCount())});
    TIFFIN_TRY(engine);
    m_engine = std::move(*engine);
    m_engine->nameDistricts(*m_world.streetMap());
    m_client = std::make_unique<service::DirectClient>(*m_engine, m_world.streetMap(), "world");
    m_meter = std::make_unique<DayMeter>(*m_engine);
    QObject::connect(m_engine.get(), &service::Engine::storeFailed, m_meter.get(),
                     [this](const Error& error) { m_failure = m_failure.value_or(error); });
    return {};
}

Client& SimulatedDay::client()
{
    return *m_client;
}

void SimulatedDay::settle()
{
    for (m_world.act(); m_engine->hasRequests(); m_world.act())
        m_engine->drain();
}

Result<> SimulatedDay::live()
{
    settle();
    const auto before = m_engine->view().sequence();
    m_engine->advance();
    if (m_engine->view().sequence() != before)
        settle();
    if (m_world.hasOrdersToCome())
        m_lastOrderAt = now();
    return m_failure ? Result<>(*m_failure) : Result<>();
}

Result<> SimulatedDay::step()
{
    m_clock.advance(m_world.step());
    return live();
}

Result<> SimulatedDay::runUntil(Time time)
{
    while (now() + m_world.step() <= time)
        TIFFIN_TRY(step());
    return {};
}

Result<> SimulatedDay::runToEnd()
{
    while (!isOver())
        TIFFIN_TRY(step());
    return {};
}

bool SimulatedDay::isOver() const
{
    return !m_world.hasOrdersToCome() && (m_engine->view().orders().empty() || !m_world.hasCouriersToCome() ||
                                          now() - m_lastOrderAt > longestWindDown);
}

Result<DaySummary> SimulatedDay::summary()
{
    auto summary = m_meter->summary();
    TIFFIN_TRY(summary);
    const auto notes = m_world.notes();
    summary->notes.assign(notes.begin(), notes.end());
    return summary;
}

} // namespace tiffin::scenarios
