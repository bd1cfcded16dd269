#include "dispatch/coverage.h"

namespace tiffin::dispatch {
namespace {

inline std::size_t minutesAway(const Post& post, Spot district)
{
    const float minutes = post.freeIn + post.spot.metresTo(district) * post.minutesPerMetre;
    const auto halves = static_cast<std::size_t>(static_cast<std::int64_t>(2 * minutes));
    return std::min((halves + 1) / 2, coverSpan);
}

} // namespace

Post postOf(const Problem& problem, const Districts& districts, Index courier, Index node, Secs freeAt)
{
    const auto& tuning = problem.tuning;
    const auto& taker = problem.couriers[courier];
    const double shiftLeft =
        std::clamp((taker.shiftEnd - std::max(freeAt, 0)) / 60.0 / tuning.shiftLeft, 0.0, 1.0);
    // The orders come over the next while, so a courier who is busy now is late only for the first of them.
    return {node, Spot(problem.pointOf(node)),
            static_cast<float>(tuning.busyShare * std::max(freeAt, 0) / 60), districts.minutesPerMetre(taker),
            static_cast<float>(tuning.presence * shiftLeft / (1 + tuning.rivalry * taker.load))};
}

Coverage::Coverage(const Problem& problem, const Districts& districts, std::span<const Post> posts)
    : m_problem(problem), m_districts(districts), m_covers(districts.all().size())
{
    for (auto& cover : m_covers)
        cover.absent.fill(1);
    for (const auto& post : posts)
        scaleAbsence(post, 1 - post.presence);
    for (Index district = 0; district < m_covers.size(); ++district)
        sumWaiting(district);
}

double Coverage::worth(const Post& held) const
{
    float saved = 0;
    for (const auto& [district, centre] : m_districts.around(held.node))
        saved += m_covers[district].waiting[minutesAway(held, centre)];
    return m_problem.tuning.coverMinutes * held.presence * saved / (1 - held.presence);
}

double Coverage::worth(const Post& held, const Post& wanted) const
{
    const float ownShare = held.presence / (1 - held.presence);
    float saved = 0;
    for (const auto& [district, centre] : m_districts.around(wanted.node)) {
        const auto& waiting = m_covers[district].waiting;
        const auto away = minutesAway(wanted, centre);
        // From the minute at which they come from their present post, the table counts on them already.
        saved += waiting[away] + ownShare * waiting[std::max(away, minutesAway(held, centre))];
    }
    return m_problem.tuning.coverMinutes * wanted.presence * saved;
}

void Coverage::move(const Post& held, const Post& wanted)
{
    scaleAbsence(held, 1 / (1 - held.presence));
    scaleAbsence(wanted, 1 - wanted.presence);
    for (const auto node : {held.node, wanted.node}) {
        for (const auto& [district, centre] : m_districts.around(node))
            sumWaiting(district);
    }
}

void Coverage::scaleAbsence(const Post& post, float factor)
{
    // In a crowd the product would sink to denormal numbers, which slow the arithmetic to a crawl.
    constexpr float leastChance = 1e-20F;
    for (const auto& [district, centre] : m_districts.around(post.node)) {
        auto& absent = m_covers[district].absent[minutesAway(post, centre)];
        absent = absent * factor + leastChance;
    }
}

void Coverage::sumWaiting(Index district)
{
    auto& [absent, waiting] = m_covers[district];
    const auto& urgent = m_districts.all()[district].urgent;
    waiting.fill(0);
    float nobodyYet = 1;
    std::size_t minute = 0;
    for (; minute < coverSpan && nobodyYet > 1e-6F; ++minute) {
        nobodyYet *= std::min(absent[minute], 1.0F);
        waiting[minute] = urgent[minute] * nobodyYet;
    }
    while (minute-- > 0)
        waiting[minute] += waiting[minute + 1];
}

} // namespace tiffin::dispatch
