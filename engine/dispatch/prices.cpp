#include "dispatch/prices.h"

#include "dispatch/coverage.h"
#include "dispatch/parallel.h"

namespace tiffin::dispatch {
namespace {

/// The minutes that a courier usually rides to a pickup.
constexpr std::size_t usualApproach = 6;

/// Spreads amounts from nodes over the districts around them, and gathers them back, fading with distance.
class Reach {
public:
    Reach(const Problem& problem, const Districts& districts)
        : m_problem(problem),
          m_districts(districts),
          m_stepsPerMetre(districts.minutesPerMetre() / static_cast<float>(problem.tuning.reachMinutes) *
                          stepsPerFade)
    {
        const float fade = std::exp(-1 / stepsPerFade);
        std::exclusive_scan(m_fading.begin(), m_fading.end(), m_fading.begin(), 1.0F,
                            [&](float before, float) { return before * fade; });
    }

    void spread(Index node, float amount, std::vector<float>& byDistrict) const
    {
        const Spot spot(m_problem.pointOf(node));
        for (const auto& [district, centre] : m_districts.around(node))
            byDistrict[district] += amount * fading(spot.metresTo(centre));
    }

    float gather(Index node, const std::vector<float>& byDistrict) const
    {
        float sum = 0;
        const Spot spot(m_problem.pointOf(node));
        for (const auto& [district, centre] : m_districts.around(node))
            sum += byDistrict[district] * fading(spot.metresTo(centre));
        return sum;
    }

private:
    static constexpr float stepsPerFade = 32;

    float fading(float metres) const
    {
        const float steps = metres * m_stepsPerMetre;
        return m_fading[static_cast<std::size_t>(
            static_cast<int>(std::min(steps, static_cast<float>(m_fading.size() - 1))))];
    }

    const Problem& m_problem;
    const Districts& m_districts;
    float m_stepsPerMetre;
    std::array<float, 512> m_fading{};
};

/// How much of a courier there is for the coming orders: less of one whose shift is ending.
float strengthOf(const PlanCourier& courier)
{
    constexpr float halfHour = 30 * 60;
    return courier.available ? std::clamp(static_cast<float>(courier.shiftEnd) / halfHour, 0.0F, 1.0F) : 0;
}

/// Shares each district's live orders among the couriers within its reach.
void priceTime(Problem& problem, const Districts& districts, const Reach& reach,
               const std::vector<float>& supply, int threads)
{
    const auto& tuning = problem.tuning;
    std::vector<float> ordersEach(supply.size());
    double orders = 0;
    for (Index district = 0; district < supply.size(); ++district) {
        ordersEach[district] = districts.all()[district].liveOrders / supply[district];
        orders += districts.all()[district].liveOrders;
    }
    double fleet = 1;
    for (const auto& courier : problem.couriers)
        fleet += strengthOf(courier);
    inParallel(problem.couriers.size(), 1024, threads, [&](std::size_t index) {
        auto& courier = problem.couriers[index];
        const double load =
            std::lerp(orders / fleet, reach.gather(courier.freeNode, ordersEach), tuning.localLoad);
        courier.load = static_cast<float>(load);
        courier.price = static_cast<float>(
            std::min(tuning.timePrice * std::pow(load, tuning.priceGrowth), tuning.highestPrice));
    });
}

/// A soft minimum of the rides to the districts, which leans to those with many orders and few couriers.
void measureRemoteness(Problem& problem, const Districts& districts, const Reach& reach,
                       const std::vector<float>& supply, int threads)
{
    std::vector<float> need(supply.size());
    for (Index index = 0; index < supply.size(); ++index) {
        const auto& district = districts.all()[index];
        const auto orders =
            std::lerp(district.demand, district.urgent[usualApproach], problem.tuning.urgentShare);
        need[index] = static_cast<float>(orders / std::pow(supply[index], problem.tuning.crowding));
    }
    float most = 0;
    for (const auto& district : districts.all())
        most = std::max(most, reach.gather(district.busiest, need));

    std::vector<bool> mayEndRoute(problem.places.size());
    for (const auto& district : districts.all())
        mayEndRoute[district.busiest] = true;
    for (const auto order : problem.open)
        mayEndRoute[problem.doorOf(order)] = true;
    for (const auto& courier : problem.couriers) {
        mayEndRoute[courier.freeNode] = true;
        for (const auto& stop : courier.joinable())
            mayEndRoute[problem.doorOf(stop.order)] = true;
    }
    inParallel(problem.places.size(), 2048, threads, [&](std::size_t node) {
        if (mayEndRoute[node]) {
            const float fades = std::log(most / reach.gather(static_cast<Index>(node), need));
            problem.remoteness[node] =
                static_cast<Secs>(60 * problem.tuning.reachMinutes * std::max(fades, 0.0F));
        }
    });
}

void priceAbsence(Problem& problem, const Districts& districts, int threads)
{
    std::vector<Index> couriers;
    std::vector<Post> posts;
    for (Index index = 0; index < problem.couriers.size(); ++index) {
        if (const auto& courier = problem.couriers[index]; courier.servesAll()) {
            couriers.push_back(index);
            posts.push_back(postOf(problem, districts, index, courier.freeNode, courier.freeAt));
        }
    }
    const Coverage coverage(problem, districts, posts);
    inParallel(posts.size(), 1024, threads, [&](std::size_t post) {
        problem.couriers[couriers[post]].absence =
            static_cast<float>(problem.tuning.absence * coverage.worth(posts[post]));
    });
}

} // namespace

void setPrices(Problem& problem, const Districts& districts, int threads)
{
    if (districts.all().empty())
        return;
    const Reach reach(problem, districts);
    // A little of a courier everywhere keeps an empty district from seeming boundlessly short of them.
    std::vector<float> supply(districts.all().size(), 0.25F);
    for (const auto& courier : problem.couriers)
        reach.spread(courier.freeNode, strengthOf(courier), supply);
    priceTime(problem, districts, reach, supply, threads);
    measureRemoteness(problem, districts, reach, supply, threads);
    priceAbsence(problem, districts, threads);
}

} // namespace tiffin::dispatch
