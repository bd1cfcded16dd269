#include "dispatch/genetic.h"

#include "dispatch/cells.h"
#include "dispatch/departures.h"
#include "dispatch/matching.h"
#include "dispatch/parallel.h"
#include "dispatch/population.h"

namespace tiffin::dispatch {
namespace {

constexpr int ordersPerCell = 400;
/// With fewer steps for each order, polishing one plan gains more than breeding several.
constexpr double stepsToBreed = 400;
/// What pricing, pruning and committing cost for each order and courier, in steps.
constexpr double otherWorkEach = 20;
/// For each courier.
constexpr double ordersInSight = 3;

/// The search goes on from tick to tick, so it is new orders that call for steps.
double stepsForEachOrder(const Problem& problem, const Draft& draft)
{
    const auto& tuning = problem.tuning;
    const auto orders = static_cast<double>(problem.open.size());
    const double newShare = static_cast<double>(draft.unplaced(problem.open).size()) / orders;
    const double most = newShare < 1 ? tuning.mostStepsPerOrder : tuning.stepsFromScratch;
    // The rest of a tick grows with the city, and comes out of the same budget.
    const double otherWork = otherWorkEach * (orders + static_cast<double>(problem.couriers.size()));
    const double budget = std::max(tuning.stepsPerTick - otherWork, tuning.stepsPerTick / 4);
    // Behind a long backlog routes are dear to price, and their far ends will change many times yet.
    const auto fleet = static_cast<double>(std::ranges::count_if(problem.couriers, &PlanCourier::available));
    const double inSight = std::min(1.0, ordersInSight * fleet / orders);
    return inSight * inSight *
           std::min(
               {std::lerp(tuning.stepsPerOrder, tuning.stepsPerNewOrder, newShare), most, budget / orders});
}

struct Partition {
    /// By courier.
    std::vector<Index> cellOf;
    std::vector<Cell> cells;
    std::vector<PlanCell> shown;
};

/// `located` is in order of index.
PlanCell shownAs(const Cell& cell, std::span<const Index> members, std::span<const Located> located)
{
    PlanCell shown{.couriers = static_cast<int>(cell.couriers.size()),
                   .orders = static_cast<int>(cell.orders.size())};
    for (const auto member : members)
        shown.members.push_back(std::ranges::lower_bound(located, member, {}, &Located::index)->point);
    return shown;
}

/// A courier's planned orders are in that courier's cell, so no two cells touch the same route. The borders
/// turn from tick to tick, so that none keeps two neighbours apart for long.
Partition partitionOf(const Problem& problem, const Draft& draft, Random random)
{
    const auto fleet = static_cast<Index>(problem.couriers.size());
    std::vector<Located> items;
    for (Index courier = 0; courier < fleet; ++courier) {
        const auto& stops = draft.route(courier).stops;
        const auto planned = std::ranges::find_if(stops, &PlanStop::planned);
        const auto node =
            planned == stops.end() ? problem.couriers[courier].freeNode : problem.nodeOf(*planned);
        if (problem.couriers[courier].available)
            items.push_back({problem.pointOf(node), courier,
                             static_cast<int>(std::ranges::count_if(stops, &PlanStop::planned) / 2)});
    }
    for (const auto order : draft.unplaced(problem.open))
        items.push_back({problem.restaurantPoint(order), fleet + order});

    auto located = items;
    std::ranges::sort(located, {}, &Located::index);
    Partition partition{std::vector<Index>(fleet, nobody)};
    for (const auto& members :
         splitIntoCells(std::move(items), ordersPerCell, random.between(0, std::numbers::pi / 2))) {
        auto& cell = partition.cells.emplace_back();
        for (const auto member : members) {
            if (member >= fleet) {
                cell.orders.push_back(member - fleet);
                continue;
            }
            partition.cellOf[member] = static_cast<Index>(partition.cells.size() - 1);
            cell.couriers.push_back(member);
            for (const auto& stop : draft.route(member).stops) {
                if (stop.planned && stop.isPickup())
                    cell.orders.push_back(stop.order);
            }
        }
        partition.shown.push_back(shownAs(cell, members, located));
    }
    return partition;
}

/// Where the steps do not reach every order, they go to those whose couriers leave soonest.
void putPressingFirst(const Problem& problem, const Draft& draft, std::vector<Index>& orders)
{
    std::vector<std::pair<Secs, Index>> byDeparture;
    byDeparture.reserve(orders.size());
    for (const auto order : orders) {
        const auto courier = draft.courierOf(order);
        byDeparture.emplace_back(
            courier == nobody ? never : mustLeaveAt(problem, draft, courier, draft.tripOf(order)), order);
    }
    std::ranges::sort(byDeparture);
    std::ranges::copy(byDeparture | std::views::values, orders.begin());
}

} // namespace

std::vector<PlanCell> planByEvolution(const Problem& problem, Candidates& candidates, Draft& draft,
                                      const PlanOptions& options)
{
    if (problem.open.empty())
        return {};
    const double stepsEach = stepsForEachOrder(problem, draft);
    assignOrders(problem, candidates, draft, problem.open, options.threads);

    const int plans = stepsEach < stepsToBreed ? 1 : std::max(problem.tuning.population, 1);
    std::vector<Draft> others(static_cast<std::size_t>(plans - 1), draft);
    const Random random(options.seed);
    auto partition = partitionOf(problem, draft, random);
    inParallel(partition.cells.size(), 1, options.threads, [&](std::size_t index) {
        auto& cell = partition.cells[index];
        if (cell.orders.empty() || (options.outOfTime && options.outOfTime()))
            return;
        cell.scope = {partition.cellOf, static_cast<Index>(index)};
        cell.steps = static_cast<std::int64_t>(stepsEach * static_cast<double>(cell.orders.size()));
        putPressingFirst(problem, draft, cell.orders);
        Population(problem, candidates, cell, options.outOfTime).evolve(draft, others, random.fork(index));
    });
    return std::move(partition.shown);
}

} // namespace tiffin::dispatch
