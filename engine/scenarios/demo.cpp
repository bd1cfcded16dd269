#include "scenarios/demo.h"

#include "client/suggested_zones.h"
#include "core/thread_priority.h"
#include "scenarios/demo_history.h"
#include "scenarios/scratch_folder.h"
#include "service/engine.h"

#include <QTimer>

namespace tiffin::scenarios {

namespace {

constexpr int spareHistories = 2;

bool hasUncollectedBatch(const LiveView& view)
{
    const auto isUncollected = [&](OrderId id) { return !view.orders().at(id).pickedUpAt; };
    return std::ranges::any_of(view.routes(), [&](const Route& route) {
        return std::ranges::any_of(tripsOf(route.stops), [&](const auto& trip) {
            return trip.size() > 1 && std::ranges::all_of(trip, isUncollected);
        });
    });
}

} // namespace

/// The demo's side on the engine's thread.
class Demo::Stage : public QObject {
public:
    explicit Stage(Demo& demo) : m_demo(demo) {}

    Result<Opening> open(const WorldMaker& makeWorld, const DemoOptions& options)
    {
        auto world = makeWorld();
        TIFFIN_TRY(world);
        m_world = std::move(*world);
        const auto& [shelves, spareShelf, awaited] = options.history;
        auto history = findHistory(*m_world, shelves);
        const bool missing = history.isEmpty() && !spareShelf.isEmpty() && !m_world->describePast().isEmpty();
        if (missing && awaited) {
            TIFFIN_TRY(shelveHistory(*m_world, spareShelf, spareHistories, awaited));
            history = findHistory(*m_world, shelves);
        }
        const bool lacking = missing && history.isEmpty();
        TIFFIN_TRY(startDay(options.day, history));
        if (m_day->engine().view().rows<Zone>().empty())
            m_day->client().send(Actor::administrator(), suggestedZones(m_day->client()));
        m_day->settle();
        TIFFIN_TRY(options.opensAfter ? m_day->runUntil(m_world->startsAt() + *options.opensAfter)
                                      : warmUp());

        m_time = m_day->now();
        m_host = std::make_unique<service::EngineHost>(m_day->engine());
        connect(m_host.get(), &service::EngineHost::answered, this, [this] { react(); });
        m_beat = new QTimer(this);
        m_beat->setInterval(beatEvery);
        connect(m_beat, &QTimer::timeout, this, [this] { beat(); });
        return Opening{m_host.get(),     m_host->opening({m_time, 0}), m_world->streetMap(),
                       m_world->notes(), m_world->hasDrills(),         lacking};
    }

    void setRate(double rate)
    {
        if (m_rate > 0)
            beat();
        m_rate = m_failed ? 0 : rate;
        m_sinceBeat.start();
        if (m_rate > 0)
            m_beat->start();
        else
            m_beat->stop();
        flush();
    }

    void setTakenOver(RestaurantId restaurant, bool takenOver)
    {
        m_world->setTakenOver(restaurant, takenOver);
        react();
    }

    void startDrill(Drill drill)
    {
        const auto began = m_world->startDrill(drill);
        react();
        QMetaObject::invokeMethod(
            &m_demo,
            [&demo = m_demo, began] {
                began ? emit demo.drillBegan(*began) : emit demo.drillRefused(began.error().message);
            },
            Qt::QueuedConnection);
    }

    void endDrill(Drill drill)
    {
        m_world->endDrill(drill);
        react();
    }

private:
    static constexpr Millis beatEvery = 40ms;

    Result<> startDay(DayOptions options, const QString& history)
    {
        auto scratch = ScratchFolder::makeIn(QDir::tempPath());
        TIFFIN_TRY(scratch);
        m_scratch = std::move(*scratch);
        options.database = historyDatabaseIn(m_scratch->path());
        options.scratch = options.readsApart = true;
        options.measured = false;
        options.resumes = !history.isEmpty();
        if (options.resumes)
            TIFFIN_TRY(copyHistory(history, m_scratch->path()));
        auto day = SimulatedDay::start(*m_world, options);
        TIFFIN_TRY(day);
        m_day = std::move(*day);
        return {};
    }

    Result<> warmUp()
    {
        // The genetic search would be most of the wait for the window, so matching does all but the last
        // minutes.
        const auto wanted = m_day->engine().view().city().settings;
        if (wanted.dispatch.policy == Policy::Genetic) {
            auto quick = wanted;
            quick.dispatch.policy = Policy::Matching;
            m_day->client().send(Actor::administrator(), ChangeSettings{quick});
            TIFFIN_TRY(m_day->runUntil(m_world->rushAt() - 4min));
            m_day->client().send(Actor::administrator(), ChangeSettings{wanted});
        }
        TIFFIN_TRY(m_day->runUntil(m_world->rushAt()));

        // The console opens on a batch that can still be overridden, if one is not far off.
        const auto latest = m_day->now() + 4min;
        while (m_day->now() < latest && !hasUncollectedBatch(m_day->engine().view()))
            TIFFIN_TRY(m_day->step());
        return {};
    }

    void beat()
    {
        m_time += Millis(std::llround(static_cast<double>(m_sinceBeat.restart()) * m_rate));
        // A machine that cannot keep up runs slower, and still answers the console between beats.
        while (m_day->now() + m_world->step() <= m_time && !m_sinceBeat.hasExpired(beatEvery.count())) {
            if (const auto stepped = m_day->step(); !stepped) {
                m_failed = true;
                m_rate = 0;
                m_beat->stop();
                emit m_demo.failed(stepped.error().message);
                break;
            }
        }
        m_time = std::min<Time>(m_time, m_day->now() + m_world->step());
        flush();
    }

    void react()
    {
        m_day->settle();
        flush();
    }

    void flush() { m_host->flush({m_time, m_rate}); }

    Demo& m_demo;
    std::unique_ptr<ScratchFolder> m_scratch;
    std::unique_ptr<simulation::World> m_world;
    std::unique_ptr<SimulatedDay> m_day;
    std::unique_ptr<service::EngineHost> m_host;
    QTimer* m_beat = nullptr;
    QElapsedTimer m_sinceBeat;
    /// Runs smoothly, less than a step ahead of the day's own clock.
    Time m_time;
    double m_rate = 0;
    bool m_failed = false;
};

Demo::Demo(WorldMaker makeWorld, const DemoOptions& options)
    : m_makeWorld(makeWorld),
      m_spareShelf(options.history.spareShelf),
      m_speed(options.speed),
      m_still(options.still),
      m_stage(new Stage(*this))
{
    auto opening = std::make_shared<std::promise<Result<Opening>>>();
    m_opening = opening->get_future();
    m_stage->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_stage, &QObject::deleteLater);
    m_thread.setObjectName("engine");
    m_thread.start();
    QMetaObject::invokeMethod(
        m_stage,
        [stage = m_stage, opening, makeWorld = std::move(makeWorld), options] {
            opening->set_value(stage->open(makeWorld, options));
        },
        Qt::QueuedConnection);
}

Demo::~Demo()
{
    if (m_historian) {
        m_historian->requestInterruption();
        m_historian->wait();
    }
    m_thread.quit();
    m_thread.wait();
}

Result<> Demo::open()
{
    auto opening = m_opening.get();
    TIFFIN_TRY(opening);
    m_notes = opening->notes;
    m_hasDrills = opening->hasDrills;
    m_client =
        std::make_unique<service::EmbeddedClient>(*opening->host, std::move(opening->update), opening->map);
    sendRate();
    if (opening->lacksHistory && !m_still)
        makeHistory();
    return {};
}

void Demo::makeHistory()
{
    const auto tell = [this](std::optional<double> done) {
        QMetaObject::invokeMethod(this, [this, done] { noteHistory(done); }, Qt::QueuedConnection);
    };
    m_historyProgress = 0;
    m_historian.reset(QThread::create([this, tell] {
        yieldToCommands(Niceness::Idle);
        const auto progress = [tell, told = 0.0](const QString&, double done) mutable {
            if (std::exchange(told, done) != done)
                tell(done);
            return !QThread::currentThread()->isInterruptionRequested();
        };
        const auto world = m_makeWorld();
        const auto made =
            world ? shelveHistory(**world, m_spareShelf, spareHistories, progress) : world.error();
        if (!made && made.error().code != ErrorCode::Stopped)
            qWarning("%s", qUtf8Printable(made.error().message));
        tell(made ? std::optional(1.0) : std::nullopt);
    }));
    m_historian->start();
}

void Demo::noteHistory(std::optional<double> done)
{
    m_historyProgress = done;
    emit historyProgressed();
}

Client& Demo::client()
{
    return *m_client;
}

void Demo::sendRate()
{
    const double rate = m_still || m_paused || m_held ? 0 : m_speed;
    QMetaObject::invokeMethod(
        m_stage, [stage = m_stage, rate] { stage->setRate(rate); }, Qt::QueuedConnection);
    emit changed();
}

void Demo::setSpeed(double speed)
{
    m_speed = speed;
    sendRate();
}

void Demo::setPaused(bool paused)
{
    m_paused = paused;
    sendRate();
}

void Demo::setHeld(bool held)
{
    m_held = held;
    sendRate();
}

void Demo::startDrill(Drill drill)
{
    QMetaObject::invokeMethod(
        m_stage, [stage = m_stage, drill] { stage->startDrill(drill); }, Qt::QueuedConnection);
}

void Demo::endDrill(Drill drill)
{
    QMetaObject::invokeMethod(
        m_stage, [stage = m_stage, drill] { stage->endDrill(drill); }, Qt::QueuedConnection);
}

void Demo::setTakenOver(RestaurantId restaurant, bool takenOver)
{
    if (takenOver)
        m_takenOver.insert(restaurant);
    else
        m_takenOver.erase(restaurant);
    QMetaObject::invokeMethod(
        m_stage, [stage = m_stage, restaurant, takenOver] { stage->setTakenOver(restaurant, takenOver); },
        Qt::QueuedConnection);
    emit changed();
}

} // namespace tiffin::scenarios
