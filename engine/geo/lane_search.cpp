#include "geo/bucket_queue.h"
#include "geo/network.h"

#include <bit>
#include <utility>

namespace tiffin::geo {

namespace {

using Lanes = Network::Lanes;

/// Four lanes in one register. At -O2, g++ makes no vector code of the plain loops.
using Four = float __attribute__((vector_size(16)));
using Fours = std::array<Four, Lanes().size() / 4>;

Four lesserOf(Four a, Four b)
{
    return a < b ? a : b;
}

/// Dijkstra's search with a lane for each source. A junction passes all its lanes on at once, and is visited
/// again whenever one of them improves.
class LaneSearch {
public:
    LaneSearch(const Network& network, std::span<const std::uint32_t> targets)
        : m_network(&network), m_slotOfJunction(network.size()), m_queue(4 * targets.size())
    {
        m_labels.reserve(std::min<std::size_t>(4 * targets.size(), network.size()) + 1);
        m_labels.emplace_back();
        for (const auto target : targets)
            m_missing += std::exchange(labelOf(target).isMissing, true) ? 0 : 1;
    }

    void reach(std::uint32_t junction, const Fours& from, float seconds)
    {
        auto& label = labelOf(junction);
        Four earliest = unreached;
        decltype(earliest < earliest) improved{};
#pragma GCC unroll 4
        for (std::size_t four = 0; four < from.size(); ++four) {
            const Four arrival = from[four] + seconds;
            improved |= arrival < label.seconds[four];
            label.seconds[four] = lesserOf(arrival, label.seconds[four]);
            earliest = lesserOf(earliest, label.seconds[four]);
        }
        if ((improved[0] | improved[1] | improved[2] | improved[3]) == 0)
            return;
        // Due by its earliest lane, not by the one that improved, a correction overtakes the search's front
        // before the error has spread far.
        const float due = std::min(std::min(earliest[0], earliest[1]), std::min(earliest[2], earliest[3]));
        if (due < label.due) {
            label.due = due;
            m_queue.push(junction, due);
        }
    }

    void run()
    {
        for (BucketQueue::Visit visit; m_queue.pop(visit, m_missing > 0 ? impassable : m_horizon);) {
            auto& label = labelOf(visit.junction);
            if (label.due != visit.seconds)
                continue;
            label.due = impassable;
            if (label.isMissing)
                noteTarget(label);
            const auto seconds = label.seconds;
            for (const auto& arc : m_network->arcsFrom(visit.junction))
                reach(arc.to, seconds, arc.seconds);
        }
    }

    Lanes secondsTo(std::uint32_t junction) const
    {
        return std::bit_cast<Lanes>(m_labels[m_slotOfJunction[junction]].seconds);
    }

private:
    static constexpr Four unreached{impassable, impassable, impassable, impassable};

    struct Label {
        Fours seconds{unreached, unreached, unreached, unreached};
        /// When it is to be visited; never, if no lane has improved since the last visit.
        float due = impassable;
        /// A target that some source has yet to reach.
        bool isMissing = false;
    };

    Label& labelOf(std::uint32_t junction)
    {
        auto& slot = m_slotOfJunction[junction];
        if (slot == 0) {
            slot = static_cast<std::uint32_t>(m_labels.size());
            m_labels.emplace_back();
        }
        return m_labels[slot];
    }

    void noteTarget(Label& label)
    {
        const float latest = std::ranges::max(std::bit_cast<Lanes>(label.seconds));
        if (latest == impassable)
            return;
        label.isMissing = false;
        --m_missing;
        m_horizon = std::max(m_horizon, latest);
    }

    const Network* m_network;
    /// Labels are large, and a search sees little of a metropolis, so a junction gets one when it is reached.
    std::vector<std::uint32_t> m_slotOfJunction;
    std::vector<Label> m_labels;
    BucketQueue m_queue;
    std::size_t m_missing = 0;
    /// No target that has been reached is farther.
    float m_horizon = 0;
};

} // namespace

std::vector<Lanes> Network::secondsFromEach(std::span<const std::uint32_t> sources,
                                            std::span<const std::uint32_t> targets) const
{
    LaneSearch search(*this, targets);
    for (std::size_t lane = 0; lane < Lanes().size(); ++lane) {
        Lanes start;
        start.fill(impassable);
        start[lane] = 0;
        search.reach(sources[lane < sources.size() ? lane : 0], std::bit_cast<Fours>(start), 0);
    }
    search.run();
    std::vector<Lanes> seconds;
    seconds.reserve(targets.size());
    for (const auto target : targets)
        seconds.push_back(search.secondsTo(target));
    return seconds;
}

} // namespace tiffin::geo
