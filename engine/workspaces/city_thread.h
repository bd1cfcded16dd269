#pragma once

#include "client/client.h"

#include <QThread>

#include <future>

namespace tiffin::net::redis {
class PositionExchange;
}

namespace tiffin::workspaces {

/// One real city's engine, kept going on a thread of its own. Any thread may call it.
class CityThread {
public:
    struct Opening {
        std::vector<const MessageType*> messageTypes;
        std::optional<Error> mapDamage;
        City city;
    };
    /// Called on the engine's thread.
    using FailureHandler = std::function<void(const Error&)>;

    /// Starts loading the city, and returns at once. The clock must outlive it.
    CityThread(const QString& database, CityId city, const Clock& clock, FailureHandler failed,
               std::shared_ptr<net::redis::PositionExchange> positions = {});
    ~CityThread();

    /// Waits for the loading. The rest may be used only once this has succeeded.
    Result<Opening> open() { return m_opening.get(); }
    std::unique_ptr<Client> makeClient() const;
    void advance() const;
    /// Whether the database has lost events that the engine has followed, so that a new one must take its
    /// place.
    bool isOutdated() const;

private:
    class Keeper;

    QThread m_thread;
    /// Lives on `m_thread`, which deletes it.
    Keeper* m_keeper;
    std::future<Result<Opening>> m_opening;
};

} // namespace tiffin::workspaces
