#pragma once

#include "core/ids.h"
#include "store/connection.h"
#include "store/lock_file.h"

namespace tiffin::shards {

/// Keeps a city's engines and its mover apart. It ends with its holder's program or, on PostgreSQL, with its
/// connection, which must outlive it.
class CityLock {
public:
    /// Any number of servers may run a city together, and whoever moves it is alone.
    enum class Purpose : std::uint8_t { Run, Move };

    /// Null if the city is held for another purpose. The connection may have no transaction open.
    static Result<std::unique_ptr<CityLock>> take(store::Connection& connection, const QString& database,
                                                  CityId city, Purpose purpose);
    ~CityLock();

private:
    CityLock(store::Connection& connection, CityId city, Purpose purpose);
    Result<bool> ask(const std::string& function);

    store::Connection& m_connection;
    CityId m_city;
    Purpose m_purpose;
    std::unique_ptr<store::LockFile> m_file;
    bool m_heldOnServer = false;
};

} // namespace tiffin::shards
