#pragma once

#include "core/ids.h"
#include "core/time.h"

#include <functional>

namespace tiffin::store {

/// What one engine tells the others of its city. `Redialled` is the connection's own: it was lost and is made
/// again, perhaps to another copy of the database.
enum class News : char { Events = 'e', Lease = 'l', Plan = 'p', Redialled = 'r' };

/// The side of a connection that only a database server has.
class Session {
public:
    /// The server cancels a statement that takes longer, and one that stays silent a little longer still is
    /// given up for lost. It holds for later connections too.
    virtual void limitStatements(Millis longest) = 0;
    /// Tells the city's other listeners once the open transaction has committed. News can be lost.
    virtual void announce(CityId city, News news) = 0;
    /// Listens from now on, and again after each lost connection. `heard` is called from this thread's event
    /// loop or in the middle of a statement, so it may not use the connection.
    virtual void listen(CityId city, std::function<void(News)> heard) = 0;

protected:
    ~Session() = default;
};

} // namespace tiffin::store
