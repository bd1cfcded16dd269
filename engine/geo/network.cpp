#include "geo/network.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tiffin::geo {

namespace {

/// Junctions to visit, in buckets of a few seconds. Within a bucket the order is loose, so now and then a
/// junction is visited twice; that costs far less than a heap does.
class BucketQueue {
public:
    struct Visit {
        std::uint32_t junction = 0;
        float seconds = 0;
        std::uint32_t next = 0;
    };

    explicit BucketQueue(std::size_t expected)
    {
        m_visits.reserve(expected);
        m_visits.emplace_back();
    }

    void push(std::uint32_t junction, float seconds)
    {
        const auto bucket = bucketOf(seconds);
        if (bucket >= m_heads.size())
            m_heads.resize(2 * bucket + 1);
        m_visits.push_back({junction, seconds, m_heads[bucket]});
        m_heads[bucket] = static_cast<std::uint32_t>(m_visits.size() - 1);
    }

    /// False once no visit can be as early as the horizon.
    bool pop(Visit& visit, float horizon)
    {
        while (m_heads[m_bucket] == 0) {
            if (++m_bucket == m_heads.size() || m_bucket > bucketOf(horizon))
                return false;
        }
        visit = m_visits[m_heads[m_bucket]];
        m_heads[m_bucket] = visit.next;
        return true;
    }

private:
    static std::size_t bucketOf(float seconds)
    {
        constexpr float bucketsPerSecond = 0.25F;
        constexpr float lastBucket = 1e6F;
        return static_cast<std::uint32_t>(std::min(seconds * bucketsPerSecond, lastBucket));
    }

    std::vector<Visit> m_visits;
    std::vector<std::uint32_t> m_heads = std::vector<std::uint32_t>(512);
    std::size_t m_bucket = 0;
};

} // namespace

Network::Network(std::size_t junctions, std::span<const Link> links)
    : m_firstArc(junctions + 1), m_arcs(links.size())
{
    for (const auto& link : links)
        ++m_firstArc[link.from + 1];
    std::partial_sum(m_firstArc.begin(), m_firstArc.end(), m_firstArc.begin());
    auto next = m_firstArc;
    for (const auto& link : links)
        m_arcs[next[link.from]++] = link.arc;
}

Network Network::reversed() const
{
    std::vector<Link> links;
    links.reserve(m_arcs.size());
    for (std::uint32_t from = 0; from < size(); ++from) {
        for (const auto& arc : arcsFrom(from))
            links.push_back({arc.to, {from, arc.seconds, arc.road}});
    }
    return {size(), links};
}

std::vector<float> Network::secondsFrom(std::span<const std::uint32_t> sources,
                                        std::span<const std::uint32_t> targets) const
{
    constexpr float wanted = std::numeric_limits<float>::max();
    std::vector<float> seconds(size(), impassable);
    std::size_t missing = 0;
    for (const auto target : targets)
        missing += std::exchange(seconds[target], wanted) != wanted ? 1 : 0;

    BucketQueue queue(targets.empty() ? 2 * seconds.size() : 4 * targets.size());
    float latestTarget = 0;
    float horizon = impassable;
    const auto reach = [&](std::uint32_t junction, float arrival) {
        if (std::exchange(seconds[junction], arrival) == wanted) {
            latestTarget = std::max(latestTarget, arrival);
            if (--missing == 0)
                horizon = latestTarget;
        }
        queue.push(junction, arrival);
    };

    for (const auto source : sources)
        reach(source, 0);
    for (BucketQueue::Visit visit; queue.pop(visit, horizon);) {
        if (visit.seconds > seconds[visit.junction])
            continue;
        for (const auto& arc : arcsFrom(visit.junction)) {
            if (const float arrival = visit.seconds + arc.seconds; arrival < seconds[arc.to])
                reach(arc.to, arrival);
        }
    }
    if (missing > 0)
        std::ranges::replace(seconds, wanted, impassable);
    return seconds;
}

} // namespace tiffin::geo
