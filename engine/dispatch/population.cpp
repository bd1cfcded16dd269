#include "dispatch/population.h"

#include "dispatch/matching.h"
#include "dispatch/moves/moves.h"

namespace tiffin::dispatch {
namespace {

constexpr std::size_t mostExchangedRoutes = 8;

bool differOn(const Draft& one, const Draft& other, Index order)
{
    const auto courier = one.courierOf(order);
    return courier != other.courierOf(order) ||
           (courier != nobody && one.route(courier).cost != other.route(courier).cost);
}

bool improveAround(Search& plan, Index order)
{
    if (plan.draft().courierOf(order) == nobody) {
        plan.place(order);
        return plan.draft().courierOf(order) != nobody;
    }
    return relocateOrder(plan, order) || swapTails(plan, order) || swapOrders(plan, order) ||
           (plan.draft().tripOf(order).isBatch() && relocateTrip(plan, order));
}

void keepIfCheaper(Search& plan)
{
    if (plan.change() < -negligible)
        plan.keep();
    else
        plan.undo();
}

} // namespace

Population::Population(const Problem& problem, const Candidates& candidates, const Cell& cell,
                       const std::function<bool()>& outOfTime)
    : m_problem(problem),
      m_candidates(candidates),
      m_cell(cell),
      m_outOfTime(outOfTime),
      m_neighbours(problem, cell.orders)
{
}

void Population::evolve(Draft& draft, std::span<Draft> others, Random random)
{
    const auto addPlan = [&](Draft& member) -> Search& {
        return m_plans.emplace_back(m_problem, m_candidates, m_neighbours, member, m_cell.scope,
                                    random.fork(m_plans.size()));
    };
    auto& first = addPlan(draft);
    polish(first, m_cell.orders);
    first.keep();
    for (auto& other : others) {
        if (isSpent())
            break;
        startAfresh(addPlan(other), other, &other == others.data());
    }
    // Orders that nobody can take cost no steps, so the children are counted too.
    for (auto children = m_cell.steps / 20; children > 0 && !isSpent(); --children)
        breed(random);
    for (const auto& other : m_plans | std::views::drop(1))
        takeTheBest(first, other.draft());
}

bool Population::isSpent() const
{
    std::int64_t steps = 0;
    for (const auto& plan : m_plans)
        steps += plan.router.steps();
    return steps >= m_cell.steps || (m_outOfTime && m_outOfTime());
}

void Population::startAfresh(Search& plan, Draft& draft, bool byMatching)
{
    for (const auto courier : m_cell.couriers) {
        if (draft.hasPlanFor(courier))
            draft.set(courier, plan.router.committedRoute(courier));
    }
    auto orders = m_cell.orders;
    if (byMatching)
        assignOnce(m_problem, m_candidates, draft, singleTrips(orders), m_cell.scope);
    else
        plan.random.shuffle(orders);
    for (const auto order : draft.unplaced(orders))
        plan.place(order);
    std::erase_if(orders, [&](Index order) { return !differOn(draft, m_plans.front().draft(), order); });
    polish(plan, std::move(orders));
    plan.keep();
}

void Population::polish(Search& plan, std::vector<Index> orders)
{
    for (std::size_t next = 0; next < orders.size() && !isSpent(); ++next) {
        const auto changes = plan.changes();
        if (!improveAround(plan, orders[next]))
            continue;
        for (const auto order : plan.disturbed(changes)) {
            if (std::find(orders.begin() + static_cast<std::ptrdiff_t>(next) + 1, orders.end(), order) ==
                orders.end())
                orders.push_back(order);
        }
    }
}

void Population::breed(Random& random)
{
    auto& child = m_plans[random.below(m_plans.size())];
    const auto& donor = random.pick(m_plans).draft();
    const auto order = random.pick(m_cell.orders);
    if (differOn(child.draft(), donor, order))
        exchangeRoutes(child, donor, order, 2 + random.below(mostExchangedRoutes - 1));
    else
        ruinAndRecreate(child, order);
    if (std::abs(child.change()) > negligible)
        polish(child, child.disturbed());
    keepIfCheaper(child);
}

/// Where two plans differ, they fall into groups of couriers that share no order, and each group can be taken
/// from whichever plan has it cheaper. The result is no costlier than either.
void Population::takeTheBest(Search& plan, const Draft& donor)
{
    std::set<Index> weighed;
    for (const auto order : m_cell.orders) {
        if (!differOn(plan.draft(), donor, order) || weighed.contains(donor.courierOf(order)))
            continue;
        exchangeRoutes(plan, donor, order, m_cell.couriers.size());
        const auto group = plan.changedCouriers();
        weighed.insert(group.begin(), group.end());
        keepIfCheaper(plan);
    }
}

} // namespace tiffin::dispatch
