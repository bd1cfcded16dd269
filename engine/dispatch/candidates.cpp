#include "dispatch/candidates.h"

#include "dispatch/parallel.h"

namespace tiffin::dispatch {
namespace {

/// With fewer than this within the radius, the nearest are taken from beyond it.
constexpr std::size_t tooFew = 3;
constexpr double widerRadius = 2;
/// A courier who is free within this time is about to finish.
constexpr Secs aboutToFinish = 10 * 60;

} // namespace

Candidates::Candidates(const Problem& problem)
    : m_problem(problem), m_listOf(problem.orders.size()), m_lists(1)
{
    std::vector<Index> general;
    std::vector<Index> withRoom;
    for (Index index = 0; index < problem.couriers.size(); ++index) {
        const auto& courier = problem.couriers[index];
        if (!courier.available)
            continue;
        if (courier.dedicatedTo != nobody) {
            m_dedicated.emplace(courier.dedicatedTo, index);
            continue;
        }
        if (courier.freeAt <= courier.shiftEnd)
            general.push_back(index);
        const auto load = (std::ssize(courier.joinable()) + courier.carried) / 2;
        if (load > 0 && load < courier.capacity)
            withRoom.push_back(index);
    }
    m_general = {std::move(general),
                 [&](Index courier) { return problem.pointOf(problem.couriers[courier].freeNode); }};
    m_withRoom = {std::move(withRoom), [&](Index courier) {
                      return problem.restaurantPoint(problem.couriers[courier].joinable().front().order);
                  }};
}

void Candidates::gather(const Draft& draft, std::span<const Index> orders, int threads)
{
    std::vector<Wanted> wanted;
    std::vector<Index> sharedList(m_problem.snapshot.restaurants.size(), nobody);
    for (const auto order : orders) {
        const bool own = m_problem.orders[order].refused ||
                         m_problem.snapshot.orders[order].escalation != Escalation::None;
        Index ownList = nobody;
        auto& list = own ? ownList : sharedList[m_problem.orders[order].restaurant];
        if (list == nobody) {
            list = static_cast<Index>(m_lists.size() + wanted.size());
            wanted.push_back({order, own});
        }
        m_listOf[order] = list;
    }
    makeLists(draft, wanted, threads);
}

void Candidates::gatherAgain(const Draft& draft, std::span<const Index> orders, int threads)
{
    std::vector<Wanted> wanted;
    for (const auto order : orders) {
        m_listOf[order] = static_cast<Index>(m_lists.size() + wanted.size());
        wanted.push_back({order, true});
    }
    makeLists(draft, wanted, threads);
}

void Candidates::makeLists(const Draft& draft, const std::vector<Wanted>& wanted, int threads)
{
    std::vector<Index> unplanned;
    std::ranges::copy_if(m_general.members(), std::back_inserter(unplanned), [&](Index courier) {
        return m_problem.couriers[courier].freeAt <= aboutToFinish && !draft.hasPlanFor(courier);
    });
    const SubsetIndex spare(std::move(unplanned), [&](Index courier) {
        return m_problem.pointOf(m_problem.couriers[courier].freeNode);
    });
    const auto first = m_lists.size();
    m_lists.resize(first + wanted.size());
    inParallel(wanted.size(), 128, threads,
               [&](std::size_t index) { m_lists[first + index] = listFor(draft, wanted[index], spare); });
}

bool Candidates::canCollect(const Draft& draft, Index courier, Index order) const
{
    const auto& taker = m_problem.couriers[courier];
    const auto restaurant = m_problem.orders[order].restaurant;
    const auto planned = std::ranges::count_if(draft.route(courier).stops, &PlanStop::planned) / 2;
    return planned < mostPlannedOrders && !breachesOf(m_problem, courier, order) &&
           (taker.shiftEnd == never ||
            taker.freeAt + m_problem.ride(taker, taker.freeNode, restaurant) <= taker.shiftEnd);
}

std::vector<Candidate> Candidates::listFor(const Draft& draft, Wanted wanted, const SubsetIndex& spare) const
{
    const auto& settings = m_problem.settings;
    const auto restaurant = m_problem.orders[wanted.order].restaurant;
    const auto centre = m_problem.pointOf(restaurant);
    const auto most = static_cast<std::size_t>(std::max(settings.candidates, 1));
    auto radius = settings.radius.value_or(geo::PointIndex::anywhere);
    if (m_problem.snapshot.orders[wanted.order].escalation >= Escalation::WiderRadius)
        radius.value *= widerRadius;
    geo::PointIndex::Filter fits;
    if (wanted.own)
        fits = [&](Index courier) { return canCollect(draft, courier, wanted.order); };

    std::vector<Candidate> list;
    list.reserve(std::min(most, m_problem.couriers.size()));
    const auto add = [&](const std::vector<Index>& couriers) {
        for (const auto courier : couriers) {
            if (list.size() < most && std::ranges::find(list, courier, &Candidate::courier) == list.end())
                list.push_back({courier});
        }
    };
    add(m_withRoom.nearest(centre, most / 5, settings.batchReach));
    add(spare.nearest(centre, most / 3, radius, fits));
    const auto near = m_general.nearest(centre, most, radius, fits);
    add(near);
    if (near.size() < std::min(tooFew, most))
        add(m_general.nearest(centre, tooFew, geo::PointIndex::anywhere, fits));
    for (auto [own, end] = m_dedicated.equal_range(restaurant); own != end; ++own)
        list.push_back({own->second});

    for (auto& candidate : list) {
        const auto& courier = m_problem.couriers[candidate.courier];
        const auto joinable = courier.joinable();
        if (!joinable.empty() && m_problem.withinReach(joinable.front().order, wanted.order))
            candidate.arrivesAt = -never;
        else if (courier.arrivedAt != never && m_problem.pointOf(courier.freeNode) == centre)
            candidate.arrivesAt = courier.arrivedAt;
        else
            candidate.arrivesAt = courier.freeAt + m_problem.ride(courier, courier.freeNode, restaurant);
    }
    std::ranges::sort(list, {}, [](const Candidate& candidate) {
        return std::pair(candidate.arrivesAt, candidate.courier);
    });
    return list;
}

} // namespace tiffin::dispatch
