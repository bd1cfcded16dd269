#include "formats/osm_rings.h"

#include "geo/outline.h"

#include "formats/osm_rim.h"

#include <list>
#include <map>

namespace tiffin::formats::osm {

namespace {

using Chain = std::vector<ObjectId>;

enum class Direction : std::uint8_t { Any, Kept };

/// Joins ways that share an end.
std::vector<Chain> chainsOf(std::span<const Way* const> ways, Direction direction)
{
    std::multimap<ObjectId, std::size_t> ends;
    for (std::size_t i = 0; i < ways.size(); ++i)
        ends.insert({{ways[i]->nodes.front(), i}, {ways[i]->nodes.back(), i}});
    std::vector<bool> taken(ways.size());

    const auto growOnce = [&](Chain& chain, bool isReversed) {
        for (auto [end, last] = ends.equal_range(chain.back()); end != last; ++end) {
            const auto& nodes = ways[end->second]->nodes;
            const bool startsHere = nodes.front() == chain.back();
            if (taken[end->second] || (direction == Direction::Kept && startsHere == isReversed))
                continue;
            taken[end->second] = true;
            if (startsHere)
                chain.insert(chain.end(), nodes.begin() + 1, nodes.end());
            else
                chain.insert(chain.end(), nodes.rbegin() + 1, nodes.rend());
            return true;
        }
        return false;
    };

    std::vector<Chain> chains;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        if (taken[i])
            continue;
        taken[i] = true;
        auto& chain = chains.emplace_back(ways[i]->nodes);
        for (const bool isReversed : {false, true}) {
            while (chain.front() != chain.back() && growOnce(chain, isReversed)) {
            }
            std::ranges::reverse(chain);
        }
    }
    return chains;
}

void appendLine(Line& line, const Line& more)
{
    line.insert(line.end(), more.begin(), more.end());
}

/// Adds what clipping took from between a line's end and a point: the shorter way round the rim if both lie
/// at it, and otherwise nothing, which leaves a straight edge.
void bridgeGap(Line& line, geo::Point to, const Rim& rim)
{
    constexpr double atTheRim = 150;
    if (line.back() == to || rim.depthOf(line.back()) > atTheRim || rim.depthOf(to) > atTheRim)
        return;
    const double start = rim.placeNearest(line.back());
    const double end = rim.placeNearest(to);
    const bool isClockwise = rim.clockwise(start, end) <= rim.length() / 2;
    auto around = isClockwise ? rim.walk(start, end) : rim.walk(end, start);
    if (!isClockwise)
        std::ranges::reverse(around);
    appendLine(line, around);
}

Line bridged(const std::vector<Line>& runs, const Rim& rim)
{
    Line line;
    for (const auto& run : runs) {
        if (!line.empty())
            bridgeGap(line, run.front(), rim);
        appendLine(line, run);
    }
    return line;
}

/// Follows the nearest loose end until the ring's own start is nearest, which pairs the banks of a river.
Line takeRing(std::list<Line>& loose, const Rim& rim)
{
    auto ring = std::move(loose.front());
    loose.pop_front();
    const auto gapTo = [&](const Line& line) {
        return std::min(distance(ring.back(), line.front()), distance(ring.back(), line.back()));
    };
    while (!loose.empty()) {
        const auto next = std::ranges::min_element(loose, {}, gapTo);
        if (gapTo(*next) >= distance(ring.back(), ring.front()))
            break;
        if (gapTo(*next) < distance(ring.back(), next->front()))
            std::ranges::reverse(*next);
        bridgeGap(ring, next->front(), rim);
        appendLine(ring, *next);
        loose.erase(next);
    }
    bridgeGap(ring, ring.front(), rim);
    return ring;
}

/// Joins each shore that stops inside the map to one that starts nearer to it than the rim is.
void mendBreaks(std::list<Line>& shores, const Rim& rim)
{
    constexpr double touching = 1e-3;
    for (auto shore = shores.begin(); shore != shores.end(); ++shore) {
        const auto gapTo = [&](const Line& other) { return distance(shore->back(), other.front()).value; };
        while (shore->front() != shore->back()) {
            const auto next = std::ranges::min_element(shores, {}, gapTo);
            if (gapTo(*next) >
                std::max(touching, std::min(rim.depthOf(shore->back()), rim.depthOf(next->front()))))
                break;
            if (next == shore) {
                shore->push_back(shore->front());
            } else {
                appendLine(*shore, *next);
                shores.erase(next);
            }
        }
    }
}

/// The water is on a shore's right, so where one leaves the map the sea's outline goes on clockwise.
Line takeSea(std::list<Line>& shores, const Rim& rim)
{
    Line sea;
    for (auto shore = shores.begin();;) {
        appendLine(sea, *shore);
        if (shore != shores.begin())
            shores.erase(shore);
        const double exit = rim.placeNearest(sea.back());
        shore = std::ranges::min_element(shores, {}, [&](const Line& other) {
            return rim.clockwise(exit, rim.placeNearest(other.front()));
        });
        appendLine(sea, rim.walk(exit, rim.placeNearest(shore->front())));
        if (shore == shores.begin())
            break;
    }
    shores.pop_front();
    return sea;
}

} // namespace

std::vector<Line> ringsOf(const Sheet& sheet, std::span<const Way* const> ways)
{
    const Rim rim(sheet.bounds());
    std::vector<Line> rings;
    std::list<Line> loose;
    for (const auto& chain : chainsOf(ways, Direction::Any)) {
        auto line = bridged(sheet.runsOf(chain), rim);
        if (line.size() < 2)
            continue;
        if (chain.front() == chain.back()) {
            bridgeGap(line, line.front(), rim);
            rings.push_back(std::move(line));
        } else {
            loose.push_back(std::move(line));
        }
    }
    while (!loose.empty())
        rings.push_back(takeRing(loose, rim));
    std::erase_if(rings, [](const Line& ring) { return std::abs(signedArea(ring)) < 1; });
    return rings;
}

std::vector<Line> seaOf(const Sheet& sheet, std::span<const Way* const> coastlines)
{
    const Rim rim(sheet.bounds());
    std::list<Line> shores;
    for (const auto& chain : chainsOf(coastlines, Direction::Kept)) {
        for (const auto& run : sheet.runsOf(chain))
            std::ranges::move(rim.clip(run), std::back_inserter(shores));
    }
    mendBreaks(shores, rim);

    const auto isClosed = [](const Line& shore) { return shore.front() == shore.back(); };
    std::vector<Line> rings;
    std::ranges::copy_if(shores, std::back_inserter(rings), isClosed);
    shores.remove_if(isClosed);

    // With no shore across the rim, the largest ring tells whether the rim is at sea.
    const auto size = [](const Line& ring) { return std::abs(signedArea(ring)); };
    if (shores.empty() && !rings.empty() && signedArea(*std::ranges::max_element(rings, {}, size)) > 0)
        rings.push_back(rim.walk(0, rim.length()));
    while (!shores.empty())
        rings.push_back(takeSea(shores, rim));
    return rings;
}

} // namespace tiffin::formats::osm
