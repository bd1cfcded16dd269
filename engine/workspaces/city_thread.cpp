#include "workspaces/city_thread.h"

#include "geo/travel_times.h"
#include "net/redis/position_exchange.h"
#include "net/webhooks/sender.h"
#include "service/direct_client.h"
#include "service/embedded_client.h"
#include "service/engine.h"
#include "service/lease.h"
#include "store/migrations.h"
#include "workspaces/ground.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>
#include <QUuid>

namespace tiffin::workspaces {

/// The city's side on the engine's thread.
class CityThread::Keeper : public QObject {
public:
    struct Seat {
        service::EngineHost* host = nullptr;
        service::Update first;
        std::shared_ptr<const geo::StreetMap> map;
    };

    Keeper(QString database, CityId city, const Clock& clock, FailureHandler failed,
           std::shared_ptr<net::redis::PositionExchange> positions)
        : m_database(std::move(database)),
          m_city(city),
          m_clock(clock),
          m_failed(std::move(failed)),
          m_positions(std::move(positions))
    {
    }

    Result<Opening> open()
    {
        auto connection = store::open(m_database, store::IfMissing::Refuse);
        TIFFIN_TRY(connection);
        auto ground = readGround(**connection, m_city);
        TIFFIN_TRY(ground);
        m_ground = std::move(*ground);
        auto engine =
            service::Engine::start(std::move(*connection), m_city, m_clock, m_ground.makeTravelTimes(),
                                   {.name = service::newEngineName(vantage()),
                                    .threads = QThread::idealThreadCount(),
                                    .server = QSysInfo::machineHostName() + u':' +
                                              QString::number(QCoreApplication::applicationPid()),
                                    .openReader = [database = m_database] {
                                        return store::connect(database, store::IfMissing::Refuse);
                                    }});
        TIFFIN_TRY(engine);
        m_engine = std::move(*engine);
        m_engine->nameDistricts(*m_ground.map);
        connect(m_engine.get(), &service::Engine::storeFailed, this, &Keeper::tell);
        connect(m_engine.get(), &service::Engine::woken, this, &Keeper::follow, Qt::QueuedConnection);
        connect(m_engine.get(), &service::Engine::eventApplied, this, [this](const Event& event) {
            event.forEachPut<Restaurant>([this](const Restaurant&) { m_restaurantsChanged = true; });
        });
        m_ownClient = std::make_unique<service::DirectClient>(
            *m_engine, m_ground.map, "webhooks-" + QUuid::createUuid().toString(QUuid::Id128).left(12));
        m_webhooks = std::make_unique<net::WebhookSender>(*m_ownClient);
        if (m_positions)
            m_positions->join(*m_ownClient);
        auto* beats = new QTimer(this);
        connect(beats, &QTimer::timeout, this, [this] { beat(); });
        beats->start(250ms);
        return Opening{m_engine->messageTypes(), m_ground.damage, m_engine->view().city()};
    }

    Seat reserveSeat()
    {
        auto* host = m_hosts.emplace_back(std::make_unique<service::EngineHost>(*m_engine)).get();
        connect(host, &service::EngineHost::answered, this, &Keeper::flush);
        return {host, host->opening(reading()), m_ground.map};
    }

    void beginTelling(service::EngineHost* host) { m_told.push_back(host); }

    void freeSeat(service::EngineHost* host)
    {
        // Its last requests still count, and their replies are addressed to it.
        m_engine->drain();
        std::erase(m_told, host);
        std::erase_if(m_hosts, [&](const auto& other) { return other.get() == host; });
    }

    void beat()
    {
        m_engine->advance();
        followStoredMap();
        flush();
    }

    /// Any thread may ask.
    bool isOutdated() const { return m_outdated; }

    /// A beat that also waits for a new map.
    void advance()
    {
        beat();
        if (m_coming.valid()) {
            m_coming.wait();
            beat();
        }
    }

private:
    struct Relaid {
        Ground ground;
        std::unique_ptr<geo::TravelTimes> travel;
    };

    static Result<Relaid> load(const QString& database, CityId city)
    {
        const auto connection = store::open(database, store::IfMissing::Refuse);
        TIFFIN_TRY(connection);
        const auto ground = readGround(**connection, city);
        TIFFIN_TRY(ground);
        return Relaid{*ground, ground->makeTravelTimes()};
    }

    service::Vantage vantage() const
    {
        if (QCoreApplication::instance()->inherits("QGuiApplication"))
            return service::Vantage::Console;
        return m_positions && m_positions->hasRedis() ? service::Vantage::Shared
                                                      : service::Vantage::OwnReports;
    }

    service::ClockReading reading() const { return {m_clock.now(), m_clock.isSimulated() ? 0.0 : 1.0}; }

    void follow()
    {
        m_engine->follow();
        flush();
    }

    void flush()
    {
        if (std::exchange(m_restaurantsChanged, false))
            followRestaurants();
        for (auto* host : m_told)
            host->flush(reading());
    }

    /// A city's graph takes too long to build for commands to wait behind it.
    void followStoredMap()
    {
        if (!m_coming.valid()) {
            if (m_engine->view().city().mapVersion > m_ground.version && m_nextTry.hasExpired())
                m_coming = std::async(std::launch::async, load, m_database, m_city);
        } else if (m_coming.wait_for(0s) == std::future_status::ready) {
            if (auto relaid = m_coming.get(); !relaid || !standOn(std::move(*relaid))) {
                m_nextTry.setRemainingTime(10s);
                if (!relaid)
                    tell(relaid.error());
            }
        }
    }

    void followRestaurants()
    {
        if (!m_ground.isBlank())
            return;
        std::vector<GeoPoint> places;
        for (const auto& restaurant : m_engine->view().restaurants())
            places.push_back(restaurant.location);
        if (m_ground.suits(places))
            return;
        auto ground = blankGround(m_engine->view().city(), places);
        ground.version = m_ground.version;
        m_restaurantsChanged = !standOn({ground, ground.makeTravelTimes()});
    }

    bool standOn(Relaid relaid)
    {
        if (const auto changed = m_engine->changeTravelTimes(std::move(relaid.travel)); !changed) {
            tell(changed.error());
            return false;
        }
        m_ground = std::move(relaid.ground);
        m_engine->nameDistricts(*m_ground.map);
        if (m_ground.damage)
            tell(*m_ground.damage);
        for (const auto& host : m_hosts)
            host->changeMap(m_ground.map);
        return true;
    }

    void tell(const Error& error)
    {
        if (error.code == ErrorCode::Stale)
            m_outdated = true;
        if (std::exchange(m_lastFailure, error.message) == error.message && !m_nextTelling.hasExpired())
            return;
        m_nextTelling.setRemainingTime(30s);
        m_failed(error);
    }

    QString m_database;
    CityId m_city;
    const Clock& m_clock;
    FailureHandler m_failed;
    std::shared_ptr<net::redis::PositionExchange> m_positions;
    std::atomic<bool> m_outdated = false;
    QString m_lastFailure;
    QDeadlineTimer m_nextTelling;

    Ground m_ground;
    std::future<Result<Relaid>> m_coming;
    QDeadlineTimer m_nextTry;
    bool m_restaurantsChanged = false;

    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<Client> m_ownClient;
    std::unique_ptr<net::WebhookSender> m_webhooks;
    std::vector<std::unique_ptr<service::EngineHost>> m_hosts;
    /// The hosts whose clients have been made.
    std::vector<service::EngineHost*> m_told;
};

CityThread::CityThread(const QString& database, CityId city, const Clock& clock, FailureHandler failed,
                       std::shared_ptr<net::redis::PositionExchange> positions)
    : m_keeper(new Keeper(database, city, clock, std::move(failed), std::move(positions)))
{
    auto opening = std::make_shared<std::promise<Result<Opening>>>();
    m_opening = opening->get_future();
    m_keeper->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_keeper, &QObject::deleteLater);
    m_thread.setObjectName("engine");
    m_thread.start();
    // The thread that made it may end long before it does.
    m_thread.moveToThread(QCoreApplication::instance()->thread());
    QMetaObject::invokeMethod(
        m_keeper, [keeper = m_keeper, opening] { opening->set_value(keeper->open()); }, Qt::QueuedConnection);
}

CityThread::~CityThread()
{
    // Behind whatever the clients have sent.
    QMetaObject::invokeMethod(m_keeper, [this] { m_thread.quit(); }, Qt::QueuedConnection);
    m_thread.wait();
}

std::unique_ptr<Client> CityThread::makeClient() const
{
    Keeper::Seat seat;
    QMetaObject::invokeMethod(
        m_keeper, [&] { seat = m_keeper->reserveSeat(); }, Qt::BlockingQueuedConnection);
    auto client = std::make_unique<service::EmbeddedClient>(*seat.host, std::move(seat.first), seat.map);
    QMetaObject::invokeMethod(
        m_keeper, [keeper = m_keeper, host = seat.host] { keeper->beginTelling(host); },
        Qt::QueuedConnection);
    QObject::connect(
        client.get(), &QObject::destroyed, m_keeper,
        [keeper = m_keeper, host = seat.host] { keeper->freeSeat(host); }, Qt::QueuedConnection);
    return client;
}

bool CityThread::isOutdated() const
{
    return m_keeper->isOutdated();
}

void CityThread::advance() const
{
    QMetaObject::invokeMethod(m_keeper, [this] { m_keeper->advance(); }, Qt::BlockingQueuedConnection);
}

} // namespace tiffin::workspaces
