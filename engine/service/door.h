#pragma once

#include "store/handlers.h"

namespace tiffin::service {

class Lease;

/// The one way in. It authorises, drops repeats, runs the handler in a transaction, and replies.
class Door {
public:
    /// What became of some commands. By the time that it is returned, it is durable.
    struct Outcome {
        /// One for each command.
        std::vector<AnyReply> replies;
        std::vector<Event> events;
        /// Why the store failed, in the engine's own language, since each reply is in its sender's.
        std::optional<Error> failure;
    };

    Door(store::Connection& connection, const store::Handlers& handlers)
        : m_connection(connection), m_handlers(handlers)
    {
    }

    /// The commands share one commit, each in its own savepoint, so that a refused one fails alone.
    /// With a lease, the planner's commands pass only while it is held.
    Outcome run(std::span<const Request> commands, const City& city, Time now, const Lease* lease = nullptr);
    AnyReply ask(const Request& query, const City& city, Time now);

private:
    Result<> admit(const Request& request, const City& city) const;
    City begin(const City& city, bool alone, int attempt);
    void clearTheWay(const City& city);
    Outcome giveUp(std::span<const Request> commands, const store::StoreError& error) const;
    Outcome recall(std::span<const Request> commands, const City& city, const store::StoreError& error);
    Outcome runEach(std::span<const Request> commands, const City& city, Time now, const Lease* lease);
    Outcome commit(std::span<const Request> commands, City city, Time now, const Lease* lease);
    AnyReply runOnce(const Request& command, store::Transaction& tx, std::vector<Event>& events);
    AnyReply handle(const Request& command, store::Transaction& tx);

    store::Connection& m_connection;
    const store::Handlers& m_handlers;
};

} // namespace tiffin::service
