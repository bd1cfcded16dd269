#include "dispatch/assignment.h"

#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

namespace tiffin::dispatch {
namespace {

/// The simplex needs whole numbers.
std::int64_t wholeCost(double minutes)
{
    return std::llround(minutes * 1e5);
}

} // namespace

std::vector<Index> solveAssignment(std::span<const TripBids> trips)
{
    // One unit flows from each trip to the sink, through a courier or directly.
    const auto sink = static_cast<int>(trips.size());
    std::unordered_map<Index, int> nodeOfCourier;
    std::vector<std::pair<int, int>> arcs;
    std::vector<std::int64_t> costs;
    int nodes = sink + 1;
    for (int trip = 0; const auto& [bids, unassigned] : trips) {
        for (const auto& bid : bids) {
            const auto [entry, isNew] = nodeOfCourier.try_emplace(bid.courier, nodes);
            nodes += isNew ? 1 : 0;
            arcs.emplace_back(trip, entry->second);
            costs.push_back(wholeCost(bid.cost));
        }
        arcs.emplace_back(trip++, sink);
        costs.push_back(wholeCost(unassigned));
    }
    for (int courier = sink + 1; courier < nodes; ++courier)
        arcs.emplace_back(courier, sink);
    costs.resize(arcs.size());

    using Graph = lemon::StaticDigraph;
    Graph graph;
    graph.build(nodes, arcs.begin(), arcs.end());
    struct ArcCosts {
        const std::vector<std::int64_t>& costs;
        std::int64_t operator[](Graph::Arc arc) const
        {
            return costs[static_cast<std::size_t>(Graph::index(arc))];
        }
    };
    struct Supplies {
        int sink;
        int operator[](Graph::Node node) const
        {
            const int index = Graph::index(node);
            return index == sink ? -sink : static_cast<int>(index < sink);
        }
    };
    lemon::NetworkSimplex<Graph, int, std::int64_t> simplex(graph);
    simplex.upperMap(lemon::constMap<Graph::Arc>(1)).costMap(ArcCosts{costs}).supplyMap(Supplies{sink}).run();

    std::vector<Index> winners;
    for (int arc = 0; const auto& trip : trips) {
        auto& winner = winners.emplace_back(nobody);
        for (Index bid = 0; bid < trip.bids.size(); ++bid) {
            if (simplex.flow(Graph::arc(arc++)) > 0)
                winner = bid;
        }
        ++arc;
    }
    return winners;
}

} // namespace tiffin::dispatch
