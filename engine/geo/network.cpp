#include "geo/network.h"

#include "geo/bucket_queue.h"

#include <numeric>

namespace tiffin::geo {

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

std::vector<float> Network::secondsFrom(std::span<const std::uint32_t> sources) const
{
    std::vector<float> seconds(size(), impassable);
    BucketQueue queue(2 * seconds.size());
    const auto reach = [&](std::uint32_t junction, float arrival) {
        if (arrival < seconds[junction]) {
            seconds[junction] = arrival;
            queue.push(junction, arrival);
        }
    };
    for (const auto source : sources)
        reach(source, 0);
    for (BucketQueue::Visit visit; queue.pop(visit, impassable);) {
        if (visit.seconds > seconds[visit.junction])
            continue;
        for (const auto& arc : arcsFrom(visit.junction))
            reach(arc.to, visit.seconds + arc.seconds);
    }
    return seconds;
}

} // namespace tiffin::geo
