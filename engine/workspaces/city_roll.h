#pragma once

#include "protocol/cities.h"
#include "shards/routing.h"

#include <QObject>

#include <mutex>

namespace tiffin {
class Client;
}

namespace tiffin::workspaces {

class CityThread;

/// How one city stands in this program.
struct Standing {
    shards::CityRoute route;
    CityState state = CityState::Starting;
    /// Why it does not run, for whoever runs the program. It may name the database, but never its password.
    std::optional<Error> cause;
    /// As it was when its engine opened.
    City city;
    /// It stays through an outage of the database, and so keeps the couriers' positions.
    std::shared_ptr<CityThread> engine;

    /// What its callers are told while it does not run.
    Error refusal() const;
    /// The same with its cause.
    QString describe() const;
    /// A client that keeps the engine alive. It waits for the engine's thread.
    std::unique_ptr<Client> makeClient() const;
};

/// The workspace's cities, as last seen. Any thread may read it, and its signals come from any.
class CityRoll : public QObject {
    Q_OBJECT

public:
    struct Reading {
        QString home;
        bool homeAnswers = true;
        std::map<CityId, Standing> cities;
        /// Also those of the cities that this program does not run.
        std::vector<shards::CityRoute> routes;
        std::vector<const MessageType*> messageTypes;
        /// What is amiss with cities that run all the same.
        QStringList notes;
    };

    Reading read() const;
    void write(Reading reading);

signals:
    void changed();
    void storeFailed(const tiffin::Error& error);
    void noted(const QString& news);

private:
    mutable std::mutex m_mutex;
    Reading m_reading;
};

} // namespace tiffin::workspaces
