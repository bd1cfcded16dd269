#pragma once

#include "net/http/rate_limiter.h"

#include <QCache>

namespace tiffin::net::access {

/// Holds back those who guess at passwords. It treats a login that does not exist like any other.
///
/// Wrong guesses count against the login from that address, against the address, and against the login from
/// anywhere. Only the first applies where the login has succeeded before, so neither a stranger nor a
/// neighbour can lock its owner out of the place where they work.
class PasswordGuesses {
public:
    struct Attempt {
        QByteArray login;
        QByteArray source;
    };

    PasswordGuesses();

    /// How long to wait. Zero lets the attempt begin, and then it must be ended.
    Seconds begin(const Attempt& attempt, Time now);
    void end(const Attempt& attempt, bool right, Time now);

private:
    http::RateLimiter m_byBoth;
    http::RateLimiter m_bySource;
    http::RateLimiter m_byLogin;
    QCache<QByteArray, bool> m_familiar;
    /// Attempts under way, which have not been counted as wrong yet.
    QHash<QByteArray, int> m_openBySource;
    int m_open = 0;
};

} // namespace tiffin::net::access
