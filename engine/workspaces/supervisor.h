#pragma once

#include "workspaces/city_roll.h"
#include "workspaces/city_thread.h"
#include "workspaces/shard_watch.h"

#include <atomic>

namespace tiffin::workspaces {

/// Keeps an engine going for each city that may run, and none for any other, as routes and halts change and
/// databases come and go. Its thread never waits for a database, so one that hangs holds up only its own
/// cities.
class Supervisor {
public:
    /// Begins to load a city, and returns at once.
    using EngineMaker = std::function<std::shared_ptr<CityThread>(const shards::CityRoute&)>;

    /// With `only`, no other city is run.
    Supervisor(std::shared_ptr<CityRoll> roll, QString home, std::vector<shards::CityRoute> routes,
               std::optional<CityId> only, EngineMaker makeEngine);
    /// Stops the engines, but leaves behind any that its database keeps waiting.
    ~Supervisor();

private:
    struct Post {
        Standing standing;
        /// Null, or opening, running or being let go. It may be of an earlier route than the standing's.
        std::shared_ptr<CityThread> engine;
        QString engineDatabase;
        Errand<Result<CityThread::Opening>> opening;
        Errand<bool> closing;
        std::optional<Error> failure;
        Millis untilRetry{};
        bool routed = true;

        bool isBusy() const { return engine || closing.isOut(); }
    };

    void run();
    void followRoutes();
    void stepShards(Millis passed);
    void stepPost(Post& post, Millis passed);
    void takeOpening(Post& post);
    void open(Post& post);
    void letGo(Post& post);
    void place(Post& post, CityState state, std::optional<Error> cause = {});
    void publish();
    void shutDown();

    std::shared_ptr<CityRoll> m_roll;
    CityRoll::Reading m_reading;
    std::optional<CityId> m_only;
    EngineMaker m_makeEngine;
    std::map<QString, ShardWatch> m_shards;
    std::map<CityId, Post> m_posts;
    bool m_changed = false;
    /// Told once the roll shows it.
    QStringList m_news;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace tiffin::workspaces
