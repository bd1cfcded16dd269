#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tiffin::geo {

/// Junctions to visit, in buckets of a few seconds. Within a bucket they come as they were pushed, so now and
/// then a junction is visited twice; that costs far less than a heap does.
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

    /// A visit that is overdue joins the present bucket.
    void push(std::uint32_t junction, float seconds)
    {
        const auto index = std::max(bucketOf(seconds), m_present);
        if (index >= m_buckets.size())
            m_buckets.resize(2 * index + 1);
        auto& bucket = m_buckets[index];
        const auto added = static_cast<std::uint32_t>(m_visits.size());
        m_visits.push_back({junction, seconds});
        (bucket.first == 0 ? bucket.first : m_visits[bucket.last].next) = added;
        bucket.last = added;
    }

    /// False once no visit can be as early as the horizon.
    bool pop(Visit& visit, float horizon)
    {
        while (m_buckets[m_present].first == 0) {
            ++m_present;
            if (m_present == m_buckets.size() || m_present > bucketOf(horizon))
                return false;
        }
        visit = m_visits[m_buckets[m_present].first];
        m_buckets[m_present].first = visit.next;
        return true;
    }

private:
    /// The ends of a list of visits. The visit at zero stands for none.
    struct Bucket {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    static std::size_t bucketOf(float seconds)
    {
        constexpr float bucketsPerSecond = 0.25F;
        constexpr float lastBucket = 1e6F;
        return static_cast<std::uint32_t>(std::min(seconds * bucketsPerSecond, lastBucket));
    }

    std::vector<Visit> m_visits;
    std::vector<Bucket> m_buckets = std::vector<Bucket>(512);
    std::size_t m_present = 0;
};

} // namespace tiffin::geo
