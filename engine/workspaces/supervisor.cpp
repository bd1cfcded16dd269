#include "workspaces/supervisor.h"

#include <ranges>

namespace tiffin::workspaces {
namespace {

/// For each database. Loading a city builds its road graph.
constexpr int openingsAtOnce = 3;
constexpr Millis retryOpeningAfter = 3s;

} // namespace

Supervisor::Supervisor(std::shared_ptr<CityRoll> roll, QString home, std::vector<shards::CityRoute> routes,
                       std::optional<CityId> only, EngineMaker makeEngine)
    : m_roll(std::move(roll)),
      m_reading{.home = std::move(home), .routes = std::move(routes)},
      m_only(only),
      m_makeEngine(std::move(makeEngine))
{
    m_shards.try_emplace(m_reading.home, m_reading.home, m_reading.home);
    followRoutes();
    publish();
    m_thread = std::thread([this] { run(); });
}

Supervisor::~Supervisor()
{
    m_stopping = true;
    m_thread.join();
    shutDown();
}

void Supervisor::run()
{
    for (Millis nap{}; !m_stopping; std::this_thread::sleep_for(nap)) {
        stepShards(nap);
        followRoutes();
        for (auto& post : m_posts | std::views::values)
            stepPost(post, nap);
        m_changed |= std::erase_if(m_posts, [](const auto& entry) {
                         return !entry.second.routed && !entry.second.isBusy();
                     }) > 0;
        if (m_changed)
            publish();
        const bool starting = std::ranges::any_of(m_posts | std::views::values, [](const Post& post) {
            return post.standing.state == CityState::Starting;
        });
        nap = starting ? 5ms : 50ms;
    }
}

// While the home is away, the routes that it last gave hold.
void Supervisor::followRoutes()
{
    const auto& home = m_shards.at(m_reading.home);
    if (const auto& routes = home.survey().routes; !routes.empty() && routes != m_reading.routes) {
        m_reading.routes = routes;
        m_changed = true;
    }
    m_changed |= std::exchange(m_reading.homeAnswers, !home.fault()) == home.fault().has_value();
    for (auto& post : m_posts | std::views::values)
        post.routed = false;
    for (const auto& route : m_reading.routes) {
        if (route.departed || m_only.value_or(route.city) != route.city)
            continue;
        auto& post = m_posts[route.city];
        post.standing.route = route;
        post.routed = true;
        m_shards.try_emplace(route.database, route.database, m_reading.home);
    }
}

void Supervisor::stepShards(Millis passed)
{
    std::map<QString, ShardWatch::Duties> duties{{m_reading.home, {}}};
    for (const auto& [city, post] : m_posts) {
        if (post.routed)
            duties[post.standing.route.database].wanted.insert(city);
        if (post.isBusy())
            duties[post.engineDatabase].inUse.insert(city);
    }
    for (auto shard = m_shards.begin(); shard != m_shards.end();) {
        if (const auto own = duties.find(shard->first); own != duties.end()) {
            own->second.keepsDirectory = m_reading.routes.size() > 1;
            shard++->second.step(own->second, passed);
            continue;
        }
        Errand<bool>().start([idle = m_shards.extract(shard++)] {
            idle.mapped().stopListing();
            idle.mapped().close();
            return true;
        });
    }
}

void Supervisor::stepPost(Post& post, Millis passed)
{
    post.untilRetry -= passed;
    post.closing.take();
    takeOpening(post);
    const auto& route = post.standing.route;
    if (!post.routed || (post.isBusy() && post.engineDatabase != route.database)) {
        letGo(post);
        return place(post, CityState::Moving);
    }
    const auto& shard = m_shards.at(route.database);
    const auto halt = shard.survey().halts.find(route.city);
    if (shard.fault())
        return place(post, CityState::Unreachable, shard.fault());
    if (!shard.survey().asked.contains(route.city))
        return place(post, CityState::Starting);
    if (halt == shard.survey().halts.end()) {
        letGo(post);
        return place(post, CityState::Unreachable,
                     Error{ErrorCode::NotFound, CityRoll::tr("Its route leads to %1, which does not hold it.")
                                                    .arg(store::displayName(route.database))});
    }
    if (halt->second.holds()) {
        letGo(post);
        return place(post, halt->second.stage ? CityState::Moving : CityState::Stopped);
    }
    if (post.standing.engine && !post.standing.engine->isOutdated())
        return place(post, CityState::Running);
    // One that was told to stop, or is outdated, is not taken back.
    letGo(post);
    open(post);
    place(post, post.failure ? CityState::Unreachable : CityState::Starting, post.failure);
}

void Supervisor::takeOpening(Post& post)
{
    const auto opened = post.opening.take();
    if (!opened)
        return;
    post.failure.reset();
    if (!*opened) {
        post.failure = opened->error();
        post.untilRetry = retryOpeningAfter;
        return;
    }
    post.standing.engine = post.engine;
    post.standing.city = (*opened)->city;
    m_reading.messageTypes = (*opened)->messageTypes;
    if (const auto& damage = (*opened)->mapDamage) {
        m_reading.notes.push_back(CityRoll::tr("%1 runs on straight-line times. %2")
                                      .arg(post.standing.route.name, damage->message));
        m_news << m_reading.notes.back();
        m_reading.notes.removeDuplicates();
    }
}

void Supervisor::open(Post& post)
{
    const auto& route = post.standing.route;
    const auto opening = std::ranges::count_if(m_posts | std::views::values, [&](const Post& other) {
        return other.opening.isOut() && other.engineDatabase == route.database;
    });
    if (post.isBusy() || post.untilRetry > 0ms || opening >= openingsAtOnce)
        return;
    post.engine = m_makeEngine(route);
    post.engineDatabase = route.database;
    post.opening.start([engine = post.engine] { return engine->open(); });
}

/// The engine ends once it has opened and its last client has gone.
void Supervisor::letGo(Post& post)
{
    m_changed |= std::exchange(post.standing.engine, nullptr) != nullptr;
    if (!post.opening.isOut() && post.engine.use_count() == 1)
        post.closing.start([engine = std::move(post.engine)] { return true; });
}

void Supervisor::place(Post& post, CityState state, std::optional<Error> cause)
{
    auto& standing = post.standing;
    const auto before = std::exchange(standing.state, state);
    const bool sameCause = cause.value_or(Error()).message == standing.cause.value_or(Error()).message;
    standing.cause = std::move(cause);
    m_changed |= before != state || !sameCause;
    if (before == state || state == CityState::Starting)
        return;
    if (state == CityState::Running)
        m_news << CityRoll::tr("%1 is running.").arg(standing.route.name);
    else
        m_news << standing.describe();
}

void Supervisor::publish()
{
    m_changed = false;
    auto reading = m_reading;
    for (const auto& [city, post] : m_posts) {
        if (post.routed)
            reading.cities[city] = post.standing;
    }
    m_roll->write(std::move(reading));
    for (const auto& news : std::exchange(m_news, {}))
        emit m_roll->noted(news);
}

void Supervisor::shutDown()
{
    m_roll->write({});
    for (auto& post : m_posts | std::views::values) {
        post.standing.engine.reset();
        if (post.engine) {
            post.opening.take(m_shards.at(post.engineDatabase).patience());
            post.closing.start([engine = std::move(post.engine)] { return true; });
        }
    }
    std::set<QString> hanging;
    for (auto& post : m_posts | std::views::values) {
        if (post.closing.isOut() && !hanging.contains(post.engineDatabase) &&
            !post.closing.take(m_shards.at(post.engineDatabase).patience()))
            hanging.insert(post.engineDatabase);
    }
    for (auto& shard : m_shards | std::views::values)
        shard.stopListing();
    for (auto& shard : m_shards | std::views::values)
        shard.close();
}

} // namespace tiffin::workspaces
