#include "net/http/rate_limiter.h"

#include <cmath>

namespace tiffin::net::http {

double RateLimiter::tokensIn(const Bucket& bucket, Time now) const
{
    const auto gained = std::max(0.0, toSeconds(now - bucket.at)) * m_allowance.perSecond;
    return std::min(m_allowance.burst, bucket.tokens + gained);
}

bool RateLimiter::take(const QByteArray& name, Time now)
{
    if (m_buckets.size() >= m_tidyAt) {
        m_buckets.removeIf([&](auto entry) { return tokensIn(entry.value(), now) >= m_allowance.burst; });
        m_tidyAt = std::max<qsizetype>(1024, 2 * m_buckets.size());
    }
    auto bucket = m_buckets.find(name);
    if (bucket == m_buckets.end())
        bucket = m_buckets.insert(name, {m_allowance.burst, now});
    *bucket = {tokensIn(*bucket, now), now};
    if (bucket->tokens < 1)
        return false;
    bucket->tokens -= 1;
    return true;
}

Seconds RateLimiter::wait(const QByteArray& name, Time now) const
{
    const auto bucket = m_buckets.constFind(name);
    const auto lacking = bucket == m_buckets.constEnd() ? 0 : 1 - tokensIn(*bucket, now);
    return Seconds(std::llround(std::ceil(std::max(0.0, lacking) / m_allowance.perSecond)));
}

} // namespace tiffin::net::http
