// Writes a region's extract for scripts/benchmark: built-up towns, 10 km square and side by side.

#include "core/random.h"
#include "geo/plane.h"

#include <osmium/builder/attr.hpp>
#include <osmium/io/pbf_output.hpp>

#include <iostream>

namespace tiffin::benchmarks {
namespace {

using namespace osmium::builder::attr;

constexpr int blocksASide = 100;
constexpr double blockMetres = 100;
constexpr int housesInABlock = 9;
/// A block's crossing, its houses' corners, and a place that is named in some.
constexpr int nodesInABlock = 1 + 4 * housesInABlock + 1;
constexpr double megabytesInATown = 2.15;

class RegionWriter {
public:
    RegionWriter(const char* path, int townsASide)
        : m_side(townsASide * blocksASide),
          m_writer(osmium::io::File(path, "pbf,add_metadata=false"), header(), osmium::io::overwrite::allow)
    {
    }

    void write()
    {
        for (const auto step : {&RegionWriter::addNodes, &RegionWriter::addWays}) {
            for (int y = 0; y < m_side; ++y) {
                for (int x = 0; x < m_side; ++x)
                    (this->*step)(x, y);
                m_writer(std::exchange(m_buffer, osmium::memory::Buffer(bufferBytes)));
            }
        }
        m_writer.close();
    }

private:
    static constexpr std::size_t bufferBytes = 1 << 20;

    static osmium::io::Header header()
    {
        osmium::io::Header header;
        header.set("sorting", "Type_then_ID");
        return header;
    }

    osmium::object_id_type crossingOf(int x, int y) const
    {
        return (std::int64_t{y} * m_side + x) * nodesInABlock + 1;
    }

    osmium::Location near(double x, double y)
    {
        const auto stray = [this] { return static_cast<double>(m_random.next() % 600) / 100; };
        const auto place = m_plane.toGlobe({x * blockMetres + stray(), y * blockMetres + stray()});
        return {place.lon, place.lat};
    }

    void addNodes(int x, int y)
    {
        auto id = crossingOf(x, y);
        osmium::builder::add_node(m_buffer, _id(id++), _location(near(x, y)));
        for (int house = 0; house < housesInABlock; ++house) {
            const auto [row, column] = std::div(house, 3);
            for (const auto corner : {geo::Point{0, 0}, {0.18, 0}, {0.18, 0.18}, {0, 0.18}}) {
                osmium::builder::add_node(
                    m_buffer, _id(id++),
                    _location(near(x + 0.1 + 0.28 * column + corner.x, y + 0.1 + 0.28 * row + corner.y)));
            }
        }
        if (x % blocksASide == blocksASide / 2 && y % blocksASide == blocksASide / 2) {
            const auto name =
                "Town " + std::to_string(x / blocksASide) + '-' + std::to_string(y / blocksASide);
            osmium::builder::add_node(m_buffer, _id(id), _location(near(x, y)), _tag("place", "town"),
                                      _tag("name", name));
        } else if (x % 4 == 0 && y % 4 == 0) {
            osmium::builder::add_node(
                m_buffer, _id(id), _location(near(x + 0.1, y)), _tag("amenity", "restaurant"),
                _tag("name", "Kitchen " + std::to_string(id)), _tag("opening_hours", "Mo-Sa 11:00-22:00"));
        }
    }

    void addWays(int x, int y)
    {
        const auto crossing = crossingOf(x, y);
        const auto street = "Street " + std::to_string(y);
        if (x > 0) {
            osmium::builder::add_way(m_buffer, _id(++m_ways), _nodes({crossingOf(x - 1, y), crossing}),
                                     _tag("highway", y % 10 == 0 ? "secondary" : "residential"),
                                     _tag("name", street));
        }
        if (y > 0) {
            osmium::builder::add_way(m_buffer, _id(++m_ways), _nodes({crossingOf(x, y - 1), crossing}),
                                     _tag("highway", x % 10 == 0 ? "secondary" : "residential"),
                                     _tag("name", "Avenue " + std::to_string(x)));
        }
        for (int house = 0; house < housesInABlock; ++house) {
            const auto first = crossing + 1 + 4 * house;
            osmium::builder::add_way(
                m_buffer, _id(++m_ways), _nodes({first, first + 1, first + 2, first + 3, first}),
                _tag("building", "yes"), _tag("addr:street", street),
                _tag("addr:housenumber", std::to_string(x * housesInABlock + house + 1)));
        }
    }

    int m_side;
    osmium::io::Writer m_writer;
    osmium::memory::Buffer m_buffer{bufferBytes};
    geo::Projection m_plane{{60.5, 24.0}};
    Random m_random{1};
    osmium::object_id_type m_ways = 0;
};

} // namespace
} // namespace tiffin::benchmarks

int main(int argc, char** argv)
{
    using namespace tiffin::benchmarks;
    const double megabytes = argc == 3 ? QByteArray(argv[2]).toDouble() : 0;
    if (megabytes <= 0) {
        std::cerr << "Usage: crop_benchmarks FILE MEGABYTES\n";
        return 2;
    }
    RegionWriter(argv[1], std::max(3, static_cast<int>(std::ceil(std::sqrt(megabytes / megabytesInATown)))))
        .write();
}
