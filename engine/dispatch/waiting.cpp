#include "dispatch/waiting.h"

#include "dispatch/coverage.h"
#include "dispatch/departures.h"

namespace tiffin::dispatch {
namespace {

/// A large fleet's idle couriers take turns, tick by tick.
constexpr std::size_t mostConsidered = 600;
/// Only the nearest districts are weighed. A longer way is made in several steps.
constexpr std::size_t mostTargets = 20;
/// A courier this near to a restaurant is waiting at it.
constexpr Metres waitingDistance = 150_m;

struct Idler {
    Index courier = 0;
    Post post;
};

struct Errand {
    Index restaurant = nobody;
    double gain = 0;
};

/// The restaurant that they were told to wait at, while they have yet to get there.
std::optional<Index> boundFor(const Problem& problem, Index courier)
{
    const auto& given = problem.snapshot.couriers[courier];
    const bool underWay = given.waitAt && given.stops.empty() &&
                          distance(given.place.point, problem.pointOf(*given.waitAt)) > waitingDistance;
    return underWay ? given.waitAt : std::nullopt;
}

bool isFreeToMove(const Problem& problem, const Draft& draft, Index courier)
{
    const auto& taker = problem.couriers[courier];
    return taker.available && taker.committed.empty() && taker.leavesAt < problem.settings.tick.count() &&
           !boundFor(problem, courier) && !dueTrip(problem, draft, courier);
}

SuggestWaiting suggestionFor(const Problem& problem, Index courier, Index restaurant)
{
    const auto& given = problem.snapshot.couriers[courier];
    return {given.id, given.routeVersion, problem.snapshot.restaurants[restaurant].id};
}

/// A dedicated courier's next order is sure to come from their merchant.
std::vector<SuggestWaiting> recallDedicated(const Problem& problem, const Draft& draft)
{
    std::vector<SuggestWaiting> suggestions;
    for (Index courier = 0; courier < problem.couriers.size(); ++courier) {
        const auto& taker = problem.couriers[courier];
        if (taker.dedicatedTo != nobody && isFreeToMove(problem, draft, courier) &&
            distance(problem.pointOf(taker.node), problem.pointOf(taker.dedicatedTo)) > waitingDistance)
            suggestions.push_back(suggestionFor(problem, courier, taker.dedicatedTo));
    }
    return suggestions;
}

class Stationing {
public:
    Stationing(const Problem& problem, const Districts& districts, const Draft& draft)
        : m_problem(problem), m_districts(districts), m_draft(draft)
    {
        for (Index courier = 0; courier < problem.couriers.size(); ++courier) {
            if (problem.couriers[courier].servesAll())
                addPosts(courier);
        }
    }

    Errand bestErrand(const Coverage& coverage, const Idler& idler) const
    {
        const auto& tuning = m_problem.tuning;
        const auto& taker = m_problem.couriers[idler.courier];
        const double here = coverage.worth(idler.post, idler.post);
        const auto around = m_districts.around(taker.node);
        Errand best{nobody, tuning.leastGain};
        for (const auto& district : around.first(std::min(around.size(), mostTargets))) {
            const auto restaurant = m_districts.all()[district.index].busiest;
            if (distance(m_problem.pointOf(taker.node), m_problem.pointOf(restaurant)) <= waitingDistance)
                continue;
            const auto ride = m_problem.ride(taker, taker.node, restaurant);
            const double cost = costOfErrand(idler.courier, restaurant, ride);
            if (cost == impossible)
                continue;
            const double gain = coverage.worth(idler.post, postAfter(idler, restaurant, ride)) - here - cost;
            if (gain > best.gain)
                best = {restaurant, gain};
        }
        return best;
    }

    Post postAfter(const Idler& idler, Index restaurant, Secs ride) const
    {
        auto post = idler.post;
        post.node = restaurant;
        post.spot = Spot(m_problem.pointOf(restaurant));
        post.freeIn += static_cast<float>(m_problem.tuning.transit * ride / 60);
        post.presence *= shiftShare(idler.courier, ride) / shiftShare(idler.courier, 0);
        return post;
    }

    std::vector<Post> posts;
    std::vector<Idler> idlers;

private:
    float shiftShare(Index courier, Secs freeAt) const
    {
        return postOf(m_problem, m_districts, courier, 0, freeAt).presence;
    }

    void addPosts(Index courier)
    {
        const auto& taker = m_problem.couriers[courier];
        auto post = postOf(m_problem, m_districts, courier, taker.freeNode, taker.freeAt);
        if (const auto underWay = boundFor(m_problem, courier))
            post = postOf(m_problem, m_districts, courier, *underWay,
                          m_problem.ride(taker, taker.node, *underWay));
        if (m_draft.hasPlanFor(courier)) {
            const auto& last = m_draft.route(courier).stops.back();
            posts.push_back(postOf(m_problem, m_districts, courier, m_problem.nodeOf(last),
                                   last.at + m_problem.halfDropoff));
            if (dueTrip(m_problem, m_draft, courier))
                return;
            // Until they must leave, their trip can pass to someone else.
            post.presence *= static_cast<float>(m_problem.tuning.plannedPresence);
        }
        posts.push_back(post);
        if (post.presence > 0 && isFreeToMove(m_problem, m_draft, courier))
            idlers.push_back({courier, post});
    }

    /// A ride toward their next trip, or toward the restaurants, would mostly have been made anyway.
    double costOfErrand(Index courier, Index restaurant, Secs ride) const
    {
        const auto& tuning = m_problem.tuning;
        const auto& taker = m_problem.couriers[courier];
        if (!m_draft.hasPlanFor(courier)) {
            const auto inward =
                std::min(m_problem.remoteness[taker.node] - m_problem.remoteness[restaurant], ride);
            return tuning.waitingRide * (ride - tuning.inwardShare * inward) / 60;
        }
        const auto& pickup = m_draft.route(courier).stops.front();
        const auto next = m_problem.nodeOf(pickup);
        const auto wholeRide = ride + m_problem.ride(taker, restaurant, next);
        if (m_problem.answerTime + wholeRide + m_problem.halfService(pickup) > pickup.at)
            return impossible;
        return (tuning.waitingRide * (wholeRide - m_problem.ride(taker, taker.node, next)) +
                tuning.earlyRide * ride) /
               60;
    }

    const Problem& m_problem;
    const Districts& m_districts;
    const Draft& m_draft;
};

} // namespace

std::vector<SuggestWaiting> suggestWaiting(const Problem& problem, const Districts& districts,
                                           const Draft& draft, Random random)
{
    auto suggestions = recallDedicated(problem, draft);
    Stationing stationing(problem, districts, draft);
    auto& idlers = stationing.idlers;
    if (idlers.empty())
        return suggestions;
    if (idlers.size() > mostConsidered) {
        random.shuffle(idlers);
        idlers.resize(mostConsidered);
    }
    Coverage coverage(problem, districts, stationing.posts);
    std::vector<std::pair<double, const Idler*>> keenest;
    for (const auto& idler : idlers) {
        if (const auto errand = stationing.bestErrand(coverage, idler); errand.restaurant != nobody)
            keenest.emplace_back(-errand.gain, &idler);
    }
    std::ranges::sort(keenest);

    // Each is weighed again after those before, or they would all rush to the same gap.
    for (const auto* idler : keenest | std::views::values) {
        const auto restaurant = stationing.bestErrand(coverage, *idler).restaurant;
        if (restaurant == nobody)
            continue;
        coverage.move(idler->post, stationing.postAfter(*idler, restaurant, 0));
        suggestions.push_back(suggestionFor(problem, idler->courier, restaurant));
    }
    return suggestions;
}

} // namespace tiffin::dispatch
