#pragma once

// Who runs a city and who plans for it. All times here are by the database's clock, so servers' clocks need
// not agree. But for `serversOf`, it is for PostgreSQL alone.

#include "protocol/servers.h"
#include "store/transaction.h"

namespace tiffin::store {

/// An engine whose term has not run out.
struct Attendant {
    QString engine;
    QString server;
    Time since;
    Millis attended{};
    Millis termLeft{};
};

/// A lease lasts as long as its engine attends.
struct LeaseRow {
    QString engine;
    /// It rises each time that the lease changes hands.
    std::int64_t token = 0;
};

struct Attendance {
    /// In the order of their servers' names.
    std::vector<Attendant> engines;
    LeaseRow lease;

    /// Null if the lease is free.
    const Attendant* leader() const;
};

/// Says that the engine is alive, and is to be thought so for the term.
void attend(Transaction& tx, const QString& engine, const QString& server, Millis term);
void leave(Transaction& tx, const QString& engine);
Attendance readAttendance(Transaction& tx);
/// The servers that run the city. None on SQLite.
std::vector<CityServer> serversOf(Transaction& tx);

/// Gives the lease to an engine under the next token. It fails without waiting if the lease has changed hands
/// since `token`, or if a transaction of its holder is under way.
bool passLease(Transaction& tx, std::int64_t token, const QString& engine);
/// The fence. Once it has said yes, the lease cannot change hands until the transaction ends.
bool holdLease(Transaction& tx, std::int64_t token);

} // namespace tiffin::store
