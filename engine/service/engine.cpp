#include "service/engine.h"

#include "catalog/cities.h"
#include "service/engine_parts.h"

#include <QScopedValueRollback>

namespace tiffin::service {
namespace {

constexpr std::size_t largestCommit = 2000;
constexpr int eventsPerRead = 1000;
/// How long after the leader the other engines fire a timer that is still there.
constexpr auto followersWait = 2s;
/// How long a new leader listens before it holds couriers' silence against them, since after an outage
/// nobody could report.
constexpr auto leadersGrace = 1min;

bool isPassing(ErrorCode code)
{
    return code == ErrorCode::Unreachable || code == ErrorCode::DiskFull || code == ErrorCode::ReadOnly;
}

} // namespace

Engine::Engine(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Result<std::unique_ptr<Engine>> Engine::start(std::unique_ptr<store::Connection> connection, CityId city,
                                              const Clock& clock, std::unique_ptr<geo::TravelTimes> travel,
                                              const EngineOptions& options)
{
    auto parts = std::make_unique<Parts>(std::move(connection), clock, std::move(travel), options);
    std::optional<City> found;
    TIFFIN_TRY(store::transact(*parts->connection, store::Access::Read, [&] {
        found = catalog::findCity(*parts->connection, city);
        if (!found)
            return;
        store::Transaction tx(*parts->connection, *found, clock.now());
        parts->load(tx);
    }));
    if (!found)
        return Error{ErrorCode::NotFound, tr("The database has no such city.")};
    std::unique_ptr<Engine> engine(new Engine(std::move(parts)));
    if (auto* session = engine->m_parts->connection->session(); session && !options.server.isEmpty()) {
        auto& joining = *engine->m_parts;
        joining.lease = std::make_shared<Lease>(*joining.connection, options.name, options.server);
        try {
            session->limitStatements(20s);
            engine->listen();
        } catch (const store::StoreError& error) {
            return error.toError();
        }
    }
    return engine;
}

Engine::~Engine()
{
    blockSignals(true);
    succeeded(m_parts->saveForReports(false));
    saveLearning();
    if (m_parts->lease)
        succeeded(m_parts->lease->leave(view().city()));
}

std::vector<const MessageType*> Engine::messageTypes() const
{
    auto types = m_parts->handlers.types();
    std::ranges::sort(types, {}, [](const MessageType* type) { return type->info.name; });
    return types;
}

const LiveView& Engine::view() const
{
    return m_parts->city.view();
}

const Feed& Engine::feed() const
{
    return m_parts->feed;
}

Time Engine::now() const
{
    return m_parts->clock.now();
}

Result<> Engine::read(const std::function<void(store::Transaction&)>& work)
{
    return store::transact(*m_parts->connection, store::Access::Read, [&] {
        store::Transaction tx(*m_parts->connection, view().city(), now());
        work(tx);
    });
}

void Engine::submit(Request request, ReplyHandler done)
{
    m_parts->waiting.emplace_back(std::move(request), std::move(done));
}

QString Engine::nextRequestId()
{
    return m_parts->options.name + u'-' + QString::number(now().time_since_epoch().count(), 36) + u'-' +
           QString::number(++m_parts->ownRequests, 36);
}

bool Engine::succeeded(const Result<>& outcome)
{
    if (!outcome)
        emit storeFailed(outcome.error());
    return outcome.has_value();
}

/// Background work that one engine does for all. The lease can pass on at any moment, so whatever writes here
/// still guards itself in its transaction.
void Engine::workAsLeader()
{
    succeeded(m_parts->boards.advance());
    m_parts->nightWatch.advance(*this);
    if (const auto kept = m_parts->chronicle.keep(*m_parts->connection, now()); !kept)
        emit storeFailed(kept.error());
    if (m_parts->recordings.isDue(now(), 5s))
        succeeded(m_parts->saveForReports(true));
    if (m_parts->saves.isDue(now(), 5min))
        saveLearning();
}

bool Engine::hasRequests() const
{
    return !m_parts->waiting.empty();
}

void Engine::drain()
{
    if (m_parts->draining)
        return;
    const QScopedValueRollback draining(m_parts->draining, true);
    while (hasRequests()) {
        runWaiting();
        if (m_parts->lease)
            succeeded(m_parts->lease->prolong(view().city()));
    }
}

/// Answers one query, or commits the commands that wait ahead of the next one.
void Engine::runWaiting()
{
    auto& waiting = m_parts->waiting;
    if (m_parts->slowQueries->takes(waiting.front().first)) {
        auto [slow, done] = std::move(waiting.front());
        waiting.pop_front();
        return m_parts->slowQueries->ask(std::move(slow), std::move(done), view().city(), now());
    }
    const bool query = waiting.front().first.type->info.isQuery();
    std::vector<Request> requests;
    std::vector<ReplyHandler> handlers;
    do {
        requests.push_back(std::move(waiting.front().first));
        handlers.push_back(std::move(waiting.front().second));
        waiting.pop_front();
    } while (!query && !waiting.empty() && !waiting.front().first.type->info.isQuery() &&
             requests.size() < largestCommit);

    auto outcome = query ? Door::Outcome{{m_parts->door.ask(requests.front(), view().city(), now())}}
                         : m_parts->door.run(requests, view().city(), now(), m_parts->lease.get());
    for (const auto& event : outcome.events) {
        if (event.sequence > view().sequence() + 1)
            catchUp();
        if (event.sequence == view().sequence() + 1 && succeeded(m_parts->checkLog()))
            publish(event);
    }
    // A command may have lost to another engine's, or repeated one, and its sender should see that.
    if (!query && outcome.events.size() < requests.size())
        catchUp();
    for (std::size_t index = 0; index < handlers.size(); ++index) {
        auto& reply = outcome.replies[index];
        if (!reply && (isStoreFailure(reply.error().code) || reply.error().code == ErrorCode::Unreachable))
            emit storeFailed(outcome.failure.value_or(reply.error()));
        if (handlers[index])
            handlers[index](std::move(reply));
    }
}

void Engine::publish(const Event& event)
{
    auto& parts = *m_parts;
    parts.lastMark = {event.at, event.requestId};
    parts.fleet.note(event);
    parts.city.apply(event);
    if (parts.city.movesVoiceCouriers(event) || event.kind == EraseCustomer::info.name)
        parts.mustLoadVoicePlaces = true;
    succeeded(parts.followVoicePlaces());
    parts.kitchens.note(event);
    const bool recording = leads() && parts.options.savesLearning;
    if (recording)
        parts.recorder.before(event, now());
    parts.estimator.note(event, now());
    if (recording)
        parts.recorder.after(event, now());
    parts.streets.note(event);
    parts.followStreets();
    parts.alerts.note(event);
    parts.boards.note(event);
    parts.chronicle.note(event);
    event.forEachRemoval<Courier>([&](CourierId courier) { parts.feed.positions.erase(courier); });
    event.forEachPut<Timer>([&](const Timer& timer) { parts.wheel.add(timer.id, timer.dueAt); });
    if (event.kind == EraseCustomer::info.name)
        scrub();
    emit eventApplied(event);
}

void Engine::scrub()
{
    try {
        m_parts->mustScrub = !m_parts->connection->scrub();
    } catch (const store::StoreError& error) {
        m_parts->mustScrub = true;
        emit storeFailed(error.toError());
    }
}

void Engine::catchUp()
{
    for (bool more = true; more;) {
        std::vector<Event> events;
        const bool answered = succeeded(read([&](store::Transaction& tx) {
            events = store::readEvents(tx, view().sequence(), eventsPerRead);
        }));
        if (!answered || !succeeded(m_parts->checkLog()))
            return;
        for (const auto& event : events)
            publish(event);
        more = events.size() == eventsPerRead;
    }
}

void Engine::report(std::span<const Fix> fixes)
{
    const auto time = now();
    for (const auto& fix : fixes) {
        if (m_parts->city.report(fix, time))
            m_parts->feed.positions[fix.courierId] = fix;
    }
}

void Engine::advance()
{
    auto& parts = *m_parts;
    // News can be lost, so the log is read in any case.
    parts.news.erase(store::News::Events);
    catchUp();
    takeNews();
    succeeded(parts.followVoicePlaces());
    const bool writable = succeeded(parts.followObstacle());
    if (writable)
        fireTimers();
    if (!parts.planning.isRunning() && parts.upkeep.isDue(now(), 1min))
        keepUp();
    drain();
    if (writable && leads())
        tick();

    parts.estimator.retime();
    if (parts.refreshes.isDue(now(), 5s)) {
        const auto began = Stopwatch::now();
        parts.rides.refresh(now());
        parts.estimator.refresh(now());
        parts.alerts.outdate();
        emit estimatesRefreshed(Stopwatch::now() - began);
    }
    // Between two refreshes, so that no command waits for both.
    if (parts.alertRounds.isDue(now() - 2s, 5s)) {
        if (const auto stale = parts.alerts.refresh(now()); stale && writable && leads()) {
            send(Actor::system(), *stale);
            drain();
        }
    }
    if (writable && leads())
        workAsLeader();
    parts.feed.at = now();
    emit feedChanged();
}

Result<> Engine::changeTravelTimes(std::unique_ptr<geo::TravelTimes> travel)
{
    drain();
    saveLearning();
    succeeded(m_parts->saveForReports(false));
    auto fresh =
        std::make_unique<Parts>(m_parts->connection, m_parts->clock, std::move(travel), m_parts->options);
    std::vector<Event> missed;
    TIFFIN_TRY(read([&](store::Transaction& tx) {
        missed = store::readEvents(tx, view().sequence(), std::numeric_limits<int>::max());
        fresh->load(tx);
    }));
    TIFFIN_TRY(m_parts->checkLog());
    fresh->mustScrub = m_parts->mustScrub || !missed.empty();
    fresh->lease = m_parts->lease;
    fresh->slowQueries = std::move(m_parts->slowQueries);
    fresh->news = m_parts->news;
    fresh->mustTick = m_parts->mustTick;
    fresh->ledSince = m_parts->ledSince;
    fresh->ownRequests = m_parts->ownRequests;
    const auto old = std::exchange(m_parts, std::move(fresh));
    for (const auto& fix : old->city.positions().all())
        report({&fix, 1});
    for (const auto& event : missed)
        emit eventApplied(event);
    emit feedChanged();
    return {};
}

void Engine::nameDistricts(const geo::StreetMap& map)
{
    m_parts->alerts.setDistricts(map.districts);
}

void Engine::fireTimers()
{
    for (const auto id : m_parts->wheel.turnTo(now())) {
        const auto* timer = view().rows<Timer>().find(id);
        if (!timer)
            continue;
        if (!leads() && now() < timer->dueAt + followersWait) {
            m_parts->wheel.add(id, timer->dueAt + followersWait);
            continue;
        }
        submit(Request::of(Actor::system(), FireTimer{id}, nextRequestId()),
               [this, id](const AnyReply& reply) {
                   if (!reply && isPassing(reply.error().code))
                       m_parts->wheel.add(id, now() + 1s);
               });
    }
}

void Engine::keepUp()
{
    auto& parts = *m_parts;
    for (const auto courier : parts.city.expirePositions(now()))
        parts.feed.positions.erase(courier);
    parts.city.travel().correct(now());
    if (parts.mustScrub)
        scrub();
    // A timer whose command the database failed has left the wheel, and is found again here.
    for (const auto& timer : view().rows<Timer>()) {
        if (timer.dueAt < now() - 10s)
            parts.wheel.add(timer.id, timer.dueAt);
    }
}

void Engine::tick()
{
    auto& parts = *m_parts;
    if (!parts.planning.isRunning() &&
        (parts.ticks.isDue(now(), parts.city.settings().dispatch.tick) || parts.mustTick)) {
        parts.mustTick = false;
        parts.tickBegan = Stopwatch::now();
        for (const auto& escalation : parts.planning.escalations())
            send(Actor::planner(), escalation);
        if (now() >= parts.ledSince + leadersGrace) {
            for (const auto& recall : parts.planning.recalls())
                send(Actor::planner(), recall);
        }
        drain();
        parts.planning.start();
    }
    const auto* plan = parts.planning.collect();
    if (!plan)
        return;
    parts.followStreets();
    parts.layers.note(*plan);
    for (const auto& trip : plan->trips)
        send(Actor::planner(), trip);
    for (const auto& suggestion : plan->suggestions)
        send(Actor::planner(), suggestion);
    for (const auto& step : paceKitchens(parts.known, plan->outlooks, parts.feed.estimates, now()))
        send(Actor::planner(), step);
    parts.estimator.expect(plan->outlooks);
    drain();
    emit ticked(Stopwatch::now() - parts.tickBegan);
    sharePlan();
    // The offers are out, and the next tick is as far off as it gets.
    parts.connection->rest();
}

} // namespace tiffin::service
