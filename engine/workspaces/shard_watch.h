#pragma once

#include "shards/halts.h"
#include "shards/routing.h"
#include "workspaces/errand.h"

#include <set>

namespace tiffin::workspaces {

/// Keeps asking one database how its cities stand, holds the locks of those that run, and lists their
/// customers in the directory. Nothing here waits for the database.
class ShardWatch {
public:
    struct Survey {
        /// For each city that was wanted and is there. One that does not hold is locked, and may run.
        std::map<CityId, shards::Halt> halts;
        std::set<CityId> asked;
        /// Only of the home.
        std::vector<shards::CityRoute> routes;
    };
    struct Duties {
        /// The cities whose routes lead here.
        std::set<CityId> wanted;
        /// Those with an engine, whose locks are kept whatever their halts say.
        std::set<CityId> inUse;
        bool keepsDirectory = false;
    };

    ShardWatch(QString database, QString home);

    /// Takes an answer that has come, and asks again when it is time. `passed` is counted by the caller, so
    /// that a pause of this whole program is not taken for the database's.
    void step(const Duties& duties, Millis passed);

    /// The last that succeeded.
    const Survey& survey() const { return m_survey; }
    /// Why the database cannot be used now.
    const std::optional<Error>& fault() const { return m_fault; }
    /// How long it is worth waiting for work on this database to end.
    Millis patience() const;

    /// Call both in turn, once the engines are gone.
    void stopListing();
    void close();

private:
    class Line;
    struct Lister;

    bool isServer() const { return m_database.contains("://"); }
    void list(const Duties& duties, Millis passed);

    QString m_database;
    std::shared_ptr<Line> m_line;
    Errand<Result<Survey>> m_asking;
    Millis m_sinceAsked = 1h;
    Survey m_survey;
    std::optional<Error> m_fault;

    std::shared_ptr<Lister> m_lister;
    Errand<bool> m_listing;
    Millis m_sinceListed = 1h;
};

} // namespace tiffin::workspaces
