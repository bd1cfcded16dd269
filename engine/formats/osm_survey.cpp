#include "formats/osm_survey.h"

#include "core/search_key.h"
#include "formats/osm_file.h"

#include <QCoreApplication>

namespace tiffin::formats {
namespace {

struct SurveyText {
    Q_DECLARE_TR_FUNCTIONS(OsmFile)
};

std::optional<SettlementKind> settlementKindOf(std::string_view place)
{
    if (place == "city")
        return SettlementKind::City;
    if (place == "town")
        return SettlementKind::Town;
    if (place == "borough" || place == "suburb")
        return SettlementKind::Suburb;
    return place == "village" ? std::optional(SettlementKind::Village) : std::nullopt;
}

/// How a sample of the nodes lies, in cells of a twentieth of a degree.
class NodeCensus {
public:
    void count(osmium::Location location)
    {
        constexpr std::size_t allUpTo = 100'000;
        constexpr std::size_t oneIn = 64;
        ++m_total;
        if (m_total <= allUpTo || m_total % oneIn == 0)
            m_cells[{cellOf(location.lat()), cellOf(location.lon())}] += m_total <= allUpTo ? 1 : oneIn;
    }

    GeoPoint busiest() const
    {
        const auto most = std::ranges::max_element(m_cells, {}, [](const auto& cell) { return cell.second; });
        return most == m_cells.end() ? GeoPoint() : middleOf(most->first);
    }

    bool isCitySized() const
    {
        const geo::Projection plane(busiest());
        std::map<double, std::size_t> across;
        std::map<double, std::size_t> along;
        for (const auto& [cell, nodes] : m_cells) {
            const auto point = plane.toPlane(middleOf(cell));
            across[point.x] += nodes;
            along[point.y] += nodes;
        }
        return m_total <= mostReadWhole &&
               std::max(spanOf(across), spanOf(along)) <= 2 * MapArea::largestRadius.value;
    }

private:
    using Cell = std::pair<int, int>;
    static constexpr double cellsInADegree = 20;
    static constexpr std::size_t mostReadWhole = 3'000'000;

    static int cellOf(double degrees) { return static_cast<int>(std::floor(degrees * cellsInADegree)); }
    static GeoPoint middleOf(Cell cell)
    {
        return {(cell.first + 0.5) / cellsInADegree, (cell.second + 0.5) / cellsInADegree};
    }

    /// Without the tails, since a city's extract keeps its ferries and power lines to their far ends.
    double spanOf(const std::map<double, std::size_t>& nodesAt) const
    {
        const auto tail = m_total / 20;
        const auto edge = [tail](const auto& places) {
            std::size_t passed = 0;
            for (const auto& [place, nodes] : places) {
                passed += nodes;
                if (passed > tail)
                    return place;
            }
            return 0.0;
        };
        return edge(nodesAt | std::views::reverse) - edge(nodesAt);
    }

    std::size_t m_total = 0;
    std::map<Cell, std::size_t> m_cells;
};

class Surveyor {
public:
    bool visit(const osmium::io::Header& header, const osmium::memory::Buffer& buffer)
    {
        for (const auto& node : buffer.select<osmium::Node>()) {
            if (!node.visible() || !node.location().valid())
                continue;
            m_census.count(node.location());
            if (!node.tags().empty())
                addSettlement(node);
        }
        return header.get("sorting") != "Type_then_ID" || buffer.select<osmium::Way>().empty();
    }

    OsmSurvey take()
    {
        std::ranges::stable_sort(m_settlements, {}, [](const Settlement& place) {
            return std::pair(place.kind, -place.population);
        });
        return {std::move(m_settlements), m_census.isCitySized(), m_census.busiest()};
    }

private:
    void addSettlement(const osmium::Node& node)
    {
        constexpr std::size_t mostWithVillages = 100'000;
        const auto& tags = node.tags();
        const auto kind = settlementKindOf(tags.get_value_by_key("place", ""));
        if (!kind || (*kind > SettlementKind::Town && m_settlements.size() >= mostWithVillages))
            return;
        const auto name = QString::fromUtf8(tags.get_value_by_key("name", "")).simplified();
        if (name.isEmpty())
            return;
        const int population =
            QString(tags.get_value_by_key("population", "")).remove(u' ').remove(u',').toInt();
        Settlement place{
            name, *kind, std::max(population, 0), osm::geoPointOf(node.location()), {searchKey(name)}};
        for (const auto& tag : tags) {
            const std::string_view key = tag.key();
            if (key == "name:en" ||
                (*kind <= SettlementKind::Town && (key.starts_with("name:") || key.ends_with("_name"))))
                place.keys.push_back(searchKey(QString::fromUtf8(tag.value())));
        }
        place.keys.removeDuplicates();
        m_settlements.push_back(std::move(place));
    }

    NodeCensus m_census;
    std::vector<Settlement> m_settlements;
};

} // namespace

std::vector<const Settlement*> OsmSurvey::named(const QString& name) const
{
    const auto key = searchKey(name.simplified());
    std::vector<const Settlement*> found;
    for (const auto& place : settlements) {
        if (place.keys.contains(key))
            found.push_back(&place);
    }
    return found;
}

const Settlement* OsmSurvey::landmarkOf(const Settlement& place) const
{
    const geo::Projection plane(place.location);
    const Settlement* nearest = nullptr;
    Metres least = 100'000_m;
    for (const auto& other : settlements) {
        if (other.kind >= place.kind || other.kind > SettlementKind::Town)
            break;
        if (const auto gap = geo::distance(plane.toPlane(other.location), {}); gap < least) {
            least = gap;
            nearest = &other;
        }
    }
    return nearest;
}

Result<OsmSurvey> surveyOsm(const QString& path, const Progress& progress)
{
    Surveyor surveyor;
    TIFFIN_TRY(osm::runPass(path, {osmium::osm_entity_bits::node | osmium::osm_entity_bits::way,
                                   SurveyText::tr("Looking for cities and towns"), progress,
                                   std::bind_front(&Surveyor::visit, &surveyor)}));
    return surveyor.take();
}

} // namespace tiffin::formats
