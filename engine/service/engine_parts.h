#pragma once

// For the engine's own source files alone.

#include "fleet/history.h"
#include "service/alerts/alert_watch.h"
#include "service/board_keeper.h"
#include "service/cadence.h"
#include "service/chronicle.h"
#include "service/door.h"
#include "service/engine.h"
#include "service/estimator.h"
#include "service/features.h"
#include "service/fleet_watch.h"
#include "service/integration.h"
#include "service/intervention_previews.h"
#include "service/lease.h"
#include "service/live_queries.h"
#include "service/map_layers.h"
#include "service/night_watch.h"
#include "service/pacing.h"
#include "service/planning.h"
#include "service/report_recorder.h"
#include "service/slow_queries.h"
#include "service/street_conditions.h"
#include "store/event_log.h"
#include "store/session.h"
#include "store/timing_wheel.h"
#include "workflows/workflows.h"

namespace tiffin::service {

using Stopwatch = std::chrono::steady_clock;

struct Engine::Parts {
    Parts(std::shared_ptr<store::Connection> opened, const Clock& timeSource,
          std::unique_ptr<geo::TravelTimes> travel, const EngineOptions& chosen)
        : connection(std::move(opened)),
          clock(timeSource),
          options(chosen),
          city(std::move(travel)),
          planning(known, clock, options.seed, options.threads)
    {
        addStoredFeatures(handlers);
        workflows::addCourierHandlers(handlers, city.positions());
        layers.addQueries(handlers);
        addIntegrationHandlers(handlers, feed);
        addInterventions(handlers, known, estimator, planning);
        addLiveQueries(handlers, known, estimator);
        alerts.addHandlers(handlers);
        estimator.heed(rides);
    }

    void loadVoicePlaces(store::Transaction& tx)
    {
        const auto places = fleet::voicePlaces(tx);
        for (const auto& former : city.voicePlaces())
            feed.positions.erase(former.fix.courierId);
        city.setVoicePlaces(places);
        for (const auto& place : city.voicePlaces())
            feed.positions[place.fix.courierId] = place.fix;
    }

    /// If the database fails it, it is tried again.
    Result<> followVoicePlaces()
    {
        if (!mustLoadVoicePlaces)
            return {};
        return store::transact(*connection, store::Access::Read, [&] {
            store::Transaction tx(*connection, city.view().city(), clock.now());
            loadVoicePlaces(tx);
            mustLoadVoicePlaces = false;
        });
    }

    void followStreets()
    {
        if (!planning.isRunning() && streets.apply())
            estimator.noteStreets();
    }

    /// Fails while the database takes no changes. Timers and planning then wait, and the feed says why.
    Result<> followObstacle()
    {
        if (feed.obstacle && !obstacleTests.isDue(clock.now(), 1s))
            return *feed.obstacle;
        const auto obstacle = connection->findObstacle();
        mustTick |= feed.obstacle && !obstacle;
        feed.obstacle = obstacle ? std::optional(obstacle->toError()) : std::nullopt;
        if (!feed.obstacle)
            return {};
        planning.abandon();
        return *feed.obstacle;
    }

    void recallLessons(store::Transaction& tx)
    {
        lessons = loadLessons(tx, city.travel());
        lessonsSavedAt = service::lessonsSavedAt(tx);
    }

    Result<> saveForReports(bool filing)
    {
        return recorder.save(*connection, city.view().city(), clock.now(), filing);
    }

    /// What tells an event from another that has its sequence, in a copy of the database that took another
    /// course.
    using EventMark = std::pair<Time, QString>;
    /// That of the last event that the view has, as the database has it.
    EventMark readMark(store::Transaction& tx) const;
    /// Fails unless the view is known to be of the database's log. `Stale` is for good.
    Result<> checkLog();

    void load(store::Transaction& tx)
    {
        recallLessons(tx);
        city.reset(store::readSnapshot(tx), fleet::refusedOffers(tx));
        if (connection->session())
            lastMark = readMark(tx);
        streets.apply();
        loadVoicePlaces(tx);
        kitchens.reset();
        feed.at = clock.now();
        estimator.reset(feed.at);
        for (const auto& timer : city.view().rows<Timer>())
            wheel.add(timer.id, timer.dueAt);
    }

    std::shared_ptr<store::Connection> connection;
    /// Null for an engine that has its city to itself.
    std::shared_ptr<Lease> lease;
    const Clock& clock;
    EngineOptions options;
    store::Handlers handlers;
    Door door{*connection, handlers};

    LiveCity city;
    Lessons lessons;
    Feed feed;
    StreetConditions streets{city};
    MapLayers layers{city, feed};
    KitchenWatch kitchens{city, lessons};
    FleetWatch fleet{city, lessons};
    Estimator estimator{city, kitchens, lessons, feed.estimates};
    Knowledge known{city, kitchens, lessons};
    RideWatch rides{city, feed};
    AlertWatch alerts{known, estimator, feed, rides};
    Chronicle chronicle{city.view(), feed, alerts, clock.now()};
    store::TimingWheel wheel{clock.now()};
    Planning planning;
    BoardKeeper boards{*connection, city.view(), clock};
    NightWatch nightWatch{*connection, options, clock};
    ReportRecorder recorder{feed};
    std::unique_ptr<SlowQueries> slowQueries = std::make_unique<SlowQueries>(options.openReader);

    std::deque<std::pair<Request, ReplyHandler>> waiting;
    bool draining = false;
    /// What other engines have announced, and this one has yet to follow.
    std::set<store::News> news;
    std::optional<Time> lessonsSavedAt;
    Time planMadeAt;
    Time ledSince;
    EventMark lastMark;
    bool mustCheckLog = false;
    /// It has just taken over, and the city has waited long enough.
    bool mustTick = false;
    /// An erasure may still have copies in the database's side files.
    bool mustScrub = false;
    bool mustLoadVoicePlaces = false;
    std::int64_t ownRequests = 0;
    Stopwatch::time_point tickBegan;
    Cadence ticks{clock.now()};
    Cadence refreshes{clock.now()};
    Cadence alertRounds{clock.now()};
    Cadence recordings{clock.now()};
    Cadence upkeep{clock.now()};
    Cadence obstacleTests{clock.now()};
    Cadence saves{clock.now() + 1ms};
};

} // namespace tiffin::service
