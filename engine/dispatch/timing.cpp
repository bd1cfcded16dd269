#include "dispatch/timing.h"

namespace tiffin::dispatch {
namespace {

class Ride {
public:
    Ride(const Problem& problem, const PlanCourier& courier, Stops& stops)
        : m_problem(problem),
          m_courier(courier),
          m_first(stops.data()),
          m_last(m_first + stops.size()),
          m_timing{courier.node, courier.leavesAt},
          m_tripNode(courier.node),
          m_tripStart(courier.leavesAt),
          m_load(courier.carried)
    {
    }

    Timing run()
    {
        for (auto* stop = m_first; stop != m_last;)
            stop = stop->isPickup() ? visit(stop) : deliver(stop);
        m_timing.endsAt = std::max(m_timing.endsAt, 0);
        return m_timing;
    }

private:
    /// Gives the time of arrival.
    Secs rideTo(PlanStop* stop, Index node)
    {
        const auto from = std::exchange(m_timing.endNode, node);
        if (stop == m_first && m_courier.arrivedAt != never &&
            m_problem.pointOf(from) == m_problem.pointOf(node)) {
            stop->legKey = nobody;
            stop->leg = 0;
            return m_courier.arrivedAt;
        }
        const auto key = from * 4 + static_cast<Index>(m_courier.vehicle);
        if (stop->legKey != key) {
            stop->legKey = key;
            stop->leg = m_problem.travel(from, node, m_courier.vehicle);
        }
        const auto ride = Problem::paced(m_courier, stop->leg);
        m_timing.riding += ride;
        return m_timing.endsAt + ride;
    }

    PlanStop* visit(PlanStop* first)
    {
        const auto restaurant = m_problem.orders[first->order].restaurant;
        const auto half = m_problem.halfPickup[restaurant];
        if (first->planned)
            m_timing.endsAt = std::max(m_timing.endsAt, m_problem.answerTime);
        if (m_load == 0) {
            m_tripNode = m_timing.endNode;
            m_tripStart = m_timing.endsAt;
        }
        const bool straight = m_load == 0 || first == m_first;
        const auto served =
            std::max(rideTo(first, restaurant) + half, first->planned ? m_problem.answerTime : 0);
        const auto servedAlone =
            straight
                ? served
                : std::min(served, m_tripStart + m_problem.ride(m_courier, m_tripNode, restaurant) + half);

        auto handover = served;
        auto* last = first;
        for (; last != m_last && last->isPickup() && m_problem.orders[last->order].restaurant == restaurant;
             ++last)
            handover = std::max(handover, m_problem.orders[last->order].readyAt);
        if (m_load == 0 && first->planned) {
            m_timing.idle += handover - served;
            ++m_timing.plannedTrips;
        }
        for (auto* stop = first; stop != last; ++stop, ++m_load) {
            stop->at = handover;
            stop->delay = handover - std::max(servedAlone, m_problem.orders[stop->order].readyAt);
            stop->riding = m_timing.riding;
        }
        m_timing.endsAt = handover + half;
        return last;
    }

    PlanStop* deliver(PlanStop* stop)
    {
        const auto& order = m_problem.orders[stop->order];
        stop->at = std::max(rideTo(stop, m_problem.doorOf(stop->order)) + m_problem.halfDropoff, 0);
        m_timing.endsAt = stop->at + m_problem.halfDropoff;
        --m_load;

        const auto direct = Problem::directRide(m_courier, order);
        stop->delay = stop->at - order.aloneAt;
        stop->riding = m_timing.riding - direct;
        for (const auto* pickup = stop; pickup != m_first;) {
            if ((--pickup)->order == stop->order) {
                const auto alone = m_problem.halfPickup[order.restaurant] + direct + m_problem.halfDropoff;
                stop->delay = pickup->delay + stop->at - pickup->at - alone;
                stop->riding -= pickup->riding;
                break;
            }
        }
        return stop + 1;
    }

    const Problem& m_problem;
    const PlanCourier& m_courier;
    PlanStop* m_first;
    PlanStop* m_last;
    Timing m_timing;
    /// Where and when the courier set off on the present trip.
    Index m_tripNode;
    Secs m_tripStart;
    int m_load;
};

} // namespace

Timing timeRoute(const Problem& problem, const PlanCourier& courier, Stops& stops)
{
    return Ride(problem, courier, stops).run();
}

} // namespace tiffin::dispatch
