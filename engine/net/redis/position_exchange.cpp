#include "net/redis/position_exchange.h"

#include "client/client.h"
#include "net/redis/position_board.h"
#include "protocol/servers.h"

#include <QTimer>

#include <csignal>

namespace tiffin::net::redis {
class LatestFixes {
public:
    void add(std::span<const Fix> fixes)
    {
        const std::scoped_lock lock(m_mutex);
        for (const auto& fix : fixes) {
            auto& kept = m_fixes.try_emplace(fix.courierId.value, fix).first->second;
            if (fix.takenAt > kept.takenAt)
                kept = fix;
        }
    }

    std::vector<Fix> take()
    {
        const std::scoped_lock lock(m_mutex);
        const auto values = m_fixes | std::views::values;
        std::vector<Fix> fixes(values.begin(), values.end());
        m_fixes.clear();
        return fixes;
    }

private:
    std::mutex m_mutex;
    std::unordered_map<std::int64_t, Fix> m_fixes;
};

/// What passes between a city's thread and the exchange's.
struct Pigeonhole {
    Pigeonhole(CityId city, Millis lifetime) : board(city, lifetime) {}

    /// For the exchange's thread alone.
    PositionBoard board;
    LatestFixes outgoing;
    LatestFixes incoming;
    std::atomic<bool> wantsAll = false;
};

namespace {

/// A city's end. It reads the feed, and not the reports, so that it passes on only what the engine believed.
class CityPositions : public QObject {
public:
    CityPositions(Client& city, std::shared_ptr<Pigeonhole> hole)
        : QObject(&city), m_city(city), m_hole(std::move(hole))
    {
        connect(&city, &Client::feedChanged, this, [this] {
            collect();
            leave();
        });
    }

private:
    void collect()
    {
        auto fixes = m_hole->incoming.take();
        std::vector<Fix> early;
        for (const auto& fix : fixes) {
            if (m_city.view().couriers().contains(fix.courierId))
                m_shared[fix.courierId] = std::max(m_shared[fix.courierId], fix.takenAt);
            // A new courier's first fix can outrun the event that adds them.
            else if (std::chrono::abs(m_city.now() - fix.takenAt) < 1min)
                early.push_back(fix);
        }
        m_hole->incoming.add(early);
        m_city.report(fixes);
    }

    void leave()
    {
        if (m_hole->wantsAll.exchange(false))
            m_shared = {};
        std::vector<Fix> fresh;
        for (const auto& fix : m_city.feed().positions) {
            auto& shared = m_shared[fix.courierId];
            if (fix.takenAt <= shared)
                continue;
            shared = fix.takenAt;
            // Every server has the place of one who works by voice, and it can be a customer's door.
            if (const auto* courier = m_city.view().couriers().find(fix.courierId);
                courier && !courier->byVoice)
                fresh.push_back(fix);
        }
        m_hole->outgoing.add(fresh);
    }

    Client& m_city;
    std::shared_ptr<Pigeonhole> m_hole;
    /// The time of each courier's fix that Redis has, or is about to get.
    IdMap<CourierId, Time> m_shared;
};

} // namespace

PositionExchange::PositionExchange(std::optional<Address> address, ExchangeOptions options)
    : m_address(std::move(address)), m_options(options)
{
}

PositionExchange::~PositionExchange() = default;

void PositionExchange::join(Client& city)
{
    if (!m_address)
        return lookForOthers(city);
    auto hole = std::make_shared<Pigeonhole>(city.view().city().id, m_options.lifetime);
    const std::scoped_lock lock(m_mutex);
    m_cities.push_back(hole);
    new CityPositions(city, std::move(hole));
    // Not before, so that whoever made the exchange hears of its first trouble.
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { keepTrading(stop); });
}

QString PositionExchange::trouble() const
{
    const std::scoped_lock lock(m_mutex);
    return m_trouble;
}

void PositionExchange::lookForOthers(Client& city)
{
    auto* looks = new QTimer(&city);
    const auto seenBefore = std::make_shared<bool>();
    const auto take = [this, &city, seenBefore](const Result<std::vector<CityServer>>& servers) {
        if (!servers)
            return;
        const bool others = servers->size() > 1;
        noteCrowding(city.view().city(), std::exchange(*seenBefore, others) && others);
    };
    const auto look = [&city, take] { city.send(Actor::system(), ListServers{}, &city, take); };
    looks->callOnTimeout(looks, look);
    looks->start(m_options.lookEvery);
    look();
}

void PositionExchange::noteCrowding(const City& city, bool crowded)
{
    std::unique_lock lock(m_mutex);
    if (crowded)
        m_crowded.insert(city.id);
    else if (m_crowded.erase(city.id) == 0 || !m_crowded.empty())
        return;
    lock.unlock();
    setTrouble(crowded
                   ? tr("Another server runs %1 too, and this one has no Redis. Each sees only the couriers "
                        "who report to it, so some get no trips. Start them all with the same --redis.")
                         .arg(city.name)
                   : QString());
}

void PositionExchange::keepTrading(const std::stop_token& stop)
{
    // hiredis writes to its socket without guarding against this.
    sigset_t brokenPipe;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
    pthread_setname_np(pthread_self(), "redis");
    do {
        const auto failure = tradeUntilFailure(stop);
        if (failure.code == ErrorCode::Stopped)
            return;
        setTrouble(tr("Redis at %1 is lost: %2. Orders go on, but the positions that other servers receive "
                      "grow old here until it is back.")
                       .arg(m_address->shown(), failure.message));
    } while (rest(stop, m_options.retry));
}

Error PositionExchange::tradeUntilFailure(const std::stop_token& stop)
{
    auto connection = Connection::open(*m_address, m_options.patience);
    TIFFIN_TRY(connection);
    const auto loaded = connection->run({PositionBoard::loading()});
    TIFFIN_TRY(loaded);
    bool first = true;
    do {
        TIFFIN_TRY(trade(*connection, loaded->front().value(0), std::exchange(first, false)));
        setTrouble({});
    } while (rest(stop, m_options.pace));
    return {ErrorCode::Stopped};
}

Result<> PositionExchange::trade(Connection& connection, const QByteArray& script, bool first)
{
    std::vector<std::shared_ptr<Pigeonhole>> holes;
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_cities, [](const auto& city) { return city.expired(); });
        for (const auto& city : m_cities) {
            if (auto hole = city.lock())
                holes.push_back(std::move(hole));
        }
    }
    std::vector<QByteArrayList> commands;
    for (const auto& hole : holes) {
        if (first)
            hole->board.startOver();
        commands.push_back(hole->board.trade(script, hole->outgoing.take()));
    }
    const auto replies = connection.run(commands);
    TIFFIN_TRY(replies);
    for (std::size_t index = 0; index < holes.size(); ++index) {
        const auto news = holes[index]->board.take((*replies)[index]);
        holes[index]->incoming.add(news.fixes);
        if (news.afresh)
            holes[index]->wantsAll = true;
    }
    return {};
}

bool PositionExchange::rest(const std::stop_token& stop, Millis span)
{
    std::unique_lock lock(m_mutex);
    m_resting.wait_for(lock, stop, span, [] { return false; });
    return !stop.stop_requested();
}

void PositionExchange::setTrouble(const QString& trouble)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (std::exchange(m_trouble, trouble).isEmpty() == trouble.isEmpty())
            return;
    }
    const auto back = m_address
                          ? tr("Redis at %1 is back, and positions are shared again.").arg(m_address->shown())
                          : tr("No other server runs these cities any longer.");
    emit changed(trouble.isEmpty() ? back : trouble);
}

} // namespace tiffin::net::redis
