#pragma once

#include "core/location.h"
#include "net/redis/connection.h"

#include <span>

namespace tiffin::net::redis {

/// One server's reading of a city's positions in Redis.
///
/// A single call writes the server's fixes and reads the others' since its last, so there is no subscription
/// to fall behind and no message to miss. The first call reads them all.
class PositionBoard {
public:
    struct News {
        std::vector<Fix> fixes;
        /// Redis may lack what was written before.
        bool afresh = false;
    };

    /// Redis forgets a fix this long after it was written.
    PositionBoard(CityId city, Millis lifetime) : m_city(city), m_lifetime(lifetime) {}

    /// The command that must come first on a connection. Its reply is what `trade` calls `script`.
    static QByteArrayList loading();
    QByteArrayList trade(const QByteArray& script, std::span<const Fix> fixes) const;
    News take(const Reply& reply);
    /// The next trade is a first one.
    void startOver() { m_founded.clear(); }

private:
    CityId m_city;
    Millis m_lifetime;
    /// Tells these keys from those that Redis had before it lost them.
    QByteArray m_founded;
    QByteArray m_readUpTo = "0";
};

} // namespace tiffin::net::redis
