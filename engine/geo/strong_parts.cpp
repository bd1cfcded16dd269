#include "geo/network.h"

// Boost.Graph 1.74 includes headers that Boost itself has deprecated.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace tiffin::geo {

std::vector<std::uint32_t> Network::strongParts() const
{
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    edges.reserve(m_arcs.size());
    for (std::uint32_t from = 0; from < size(); ++from) {
        for (const auto& arc : arcsFrom(from))
            edges.emplace_back(from, arc.to);
    }
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_sorted, edges.begin(), edges.end(),
                                                     size());
    std::vector<std::uint32_t> parts(size());
    if (!parts.empty())
        boost::strong_components(
            graph, boost::make_iterator_property_map(parts.begin(), get(boost::vertex_index, graph)));
    return parts;
}

} // namespace tiffin::geo
