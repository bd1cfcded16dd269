#include "tracking/kitchen_times.h"

#include "tracking/by_id.h"

#include <array>

namespace tiffin::tracking {
namespace {

/// The first carries a kitchen's habit of being wrong in its word.
std::array<double, 4> featuresOf(const KitchenJob& job)
{
    const double trust = job.slowestDish.trust;
    return {1 - trust, trust, std::min(job.queue, 30) / 5.0, std::min(job.lines, 12) - 2.0};
}

Seconds firstGuess(const KitchenJob& job)
{
    // A ticket is seen, and a bag is packed.
    constexpr auto handling = 1min;
    return job.word +
           roundSeconds(toSeconds(job.slowestDish.time + handling - job.word) * job.slowestDish.trust);
}

// In minutes for each unit of a feature.
constexpr std::array cityPrior{0.6, 1.0, 0.7, 0.5};
constexpr std::array kitchenPrior{4.0, 0.6, 0.5, 0.2};
constexpr double cityNoise = 4;
constexpr double kitchenNoise = 2.5;

} // namespace

KitchenTimes::KitchenTimes(const Saved& saved) : m_city(saved.city), m_kitchens(byId(saved.kitchens)) {}

KitchenTimes::Saved KitchenTimes::saved() const
{
    return {m_city, listOf(m_kitchens)};
}

Seconds KitchenTimes::predict(const KitchenJob& job) const
{
    const auto features = featuresOf(job);
    const auto* kitchen = m_kitchens.find(job.restaurant);
    const double minutes = m_city.predict(features) + (kitchen ? kitchen->correction.predict(features) : 0);
    return std::max(firstGuess(job) + roundSeconds(minutes * 60), firstGuess(job) / 5);
}

void KitchenTimes::learn(const KitchenJob& job, Seconds took)
{
    const auto features = featuresOf(job);
    const double late = toMinutes(took - firstGuess(job));
    auto& own = rowOf(m_kitchens, job.restaurant).correction;
    // Each learns what the other leaves, so that one odd kitchen does not move the predictions for the rest.
    own.learn(features, late - m_city.predict(features), {kitchenPrior, kitchenNoise});
    m_city.learn(features, late - own.predict(features), {cityPrior, cityNoise});
}

} // namespace tiffin::tracking
