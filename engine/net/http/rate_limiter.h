#pragma once

#include "core/time.h"

#include <QHash>

namespace tiffin::net::http {

struct Allowance {
    double perSecond = 1;
    /// How many may come at once after a quiet spell.
    double burst = 1;
};

/// A token bucket for each name, such as an address. It forgets those that are full again.
class RateLimiter {
public:
    explicit RateLimiter(Allowance allowance) : m_allowance(allowance) {}

    /// Takes a token, if there is one.
    bool take(const QByteArray& name, Time now);
    /// How long until there is a token; zero if there is one now.
    Seconds wait(const QByteArray& name, Time now) const;
    void forget(const QByteArray& name) { m_buckets.remove(name); }

private:
    struct Bucket {
        double tokens = 0;
        Time at;
    };

    double tokensIn(const Bucket& bucket, Time now) const;

    Allowance m_allowance;
    QHash<QByteArray, Bucket> m_buckets;
    qsizetype m_tidyAt = 1024;
};

} // namespace tiffin::net::http
