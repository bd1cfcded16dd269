#include "formats/osm_file.h"

#include <QCoreApplication>

namespace tiffin::formats::osm {
namespace {

struct CropText {
    Q_DECLARE_TR_FUNCTIONS(OsmFile)
};

Tags tagsOf(const osmium::OSMObject& object)
{
    Tags tags;
    for (const auto& tag : object.tags())
        tags.add(tag.key(), tag.value());
    return tags;
}

/// Extracts that were joined end to end hold their common objects twice.
template <class Object>
void sortAndDropRepeats(std::vector<Object>& objects)
{
    if (!std::ranges::is_sorted(objects, {}, &Object::id))
        std::ranges::stable_sort(objects, {}, &Object::id);
    objects.erase(std::ranges::unique(objects, {}, &Object::id).begin(), objects.end());
}

/// Keeps the nodes in an area, the ways that touch them, and the multipolygons of those ways.
class Collector {
public:
    explicit Collector(const std::optional<MapArea>& area)
    {
        if (!area)
            return;
        // Streets and shores run on past the edge, so that rides can round a block there and water closes.
        constexpr Metres surroundings = 1000_m;
        const auto box = geo::widened(geo::Box{}, area->radius);
        m_projection = geo::Projection(area->centre);
        m_kept = geo::widened(box, surroundings);
        m_extract.claimedBounds = {m_projection.toGlobe(box.min), m_projection.toGlobe(box.max)};
        m_extract.isCropped = true;
        m_mayBeKept.resize(sieveSize);
    }

    bool visit(const osmium::io::Header& header, const osmium::memory::Buffer& buffer)
    {
        if (!m_kept && !m_extract.claimedBounds) {
            if (const auto box = header.joined_boxes(); box.valid())
                m_extract.claimedBounds = {geoPointOf(box.bottom_left()), geoPointOf(box.top_right())};
        }
        for (const auto& object : buffer.select<osmium::OSMObject>()) {
            if (object.visible())
                add(object);
        }
        return !isOverfull();
    }

    bool isOverfull() const { return m_extract.nodes.size() + m_nodesInWays.size() > mostNodes; }
    /// Whether some objects came before those that they refer to, and so were judged too soon.
    bool mustLookAgain() const { return m_kept && m_unordered; }
    /// Makes ready for the ways to come again, and then the relations.
    void forgetWays()
    {
        m_extract.ways.clear();
        m_extract.multipolygons.clear();
        m_nodesInWays.clear();
        m_latestKind = osmium::item_type::node;
        m_unordered = false;
    }

    void sort()
    {
        sortAndDropRepeats(m_extract.nodes);
        sortAndDropRepeats(m_extract.taggedNodes);
        sortAndDropRepeats(m_extract.ways);
        sortAndDropRepeats(m_extract.multipolygons);
    }

    Extract take()
    {
        m_extract.nodes.insert(m_extract.nodes.end(), m_nodesInWays.begin(), m_nodesInWays.end());
        sort();
        return std::move(m_extract);
    }

private:
    static constexpr std::size_t sieveSize = std::size_t{1} << 27;

    static std::size_t sieveSlot(ObjectId id) { return static_cast<std::size_t>(id) % sieveSize; }

    void add(const osmium::OSMObject& object)
    {
        const auto kind = object.type();
        m_unordered = m_unordered || kind < m_latestKind;
        if (kind > m_latestKind) {
            m_latestKind = kind;
            sort();
        }
        if (kind == osmium::item_type::node)
            addNode(static_cast<const osmium::Node&>(object));
        else if (mustLookAgain())
            return;
        else if (kind == osmium::item_type::way)
            addWay(static_cast<const osmium::Way&>(object));
        else if (kind == osmium::item_type::relation)
            addRelation(static_cast<const osmium::Relation&>(object));
    }

    bool isInside(osmium::Location location) const
    {
        return location.valid() && (!m_kept || m_kept->contains(m_projection.toPlane(geoPointOf(location))));
    }

    void addNode(const osmium::Node& node)
    {
        if (!isInside(node.location()))
            return;
        m_extract.nodes.push_back({node.id(), geoPointOf(node.location())});
        if (!node.tags().empty())
            m_extract.taggedNodes.push_back({node.id(), geoPointOf(node.location()), tagsOf(node)});
        if (m_kept)
            m_mayBeKept[sieveSlot(node.id())] = true;
    }

    void addWay(const osmium::Way& way)
    {
        const auto isKept = [&](const osmium::NodeRef& node) {
            return isInside(node.location()) ||
                   (m_mayBeKept[sieveSlot(node.ref())] && m_extract.node(node.ref()));
        };
        if (way.nodes().size() < 2 || (m_kept && std::ranges::none_of(way.nodes(), isKept)))
            return;
        auto& added = m_extract.ways.emplace_back(Way{way.id(), {}, tagsOf(way)});
        added.nodes.reserve(way.nodes().size());
        for (const auto& node : way.nodes()) {
            added.nodes.push_back(node.ref());
            // Overpass, asked for geometry, puts the places in the ways and leaves the nodes out.
            if (isInside(node.location()))
                m_nodesInWays.push_back({node.ref(), geoPointOf(node.location())});
        }
    }

    void addRelation(const osmium::Relation& relation)
    {
        if (!relation.tags().has_tag("type", "multipolygon"))
            return;
        std::vector<ObjectId> ways;
        for (const auto& member : relation.members()) {
            if (member.type() == osmium::item_type::way && (!m_kept || m_extract.way(member.ref())))
                ways.push_back(member.ref());
        }
        if (!ways.empty())
            m_extract.multipolygons.push_back({relation.id(), std::move(ways), tagsOf(relation)});
    }

    Extract m_extract;
    std::vector<Node> m_nodesInWays;
    geo::Projection m_projection;
    /// None keeps everything.
    std::optional<geo::Box> m_kept;
    /// Rules out nearly all of a region's nodes without a search.
    std::vector<bool> m_mayBeKept;
    osmium::item_type m_latestKind = osmium::item_type::node;
    bool m_unordered = false;
};

} // namespace

Result<Extract> readExtract(const QString& path, const std::optional<MapArea>& area, const Progress& progress)
{
    Collector collector(area);
    const auto collect = [&](osmium::osm_entity_bits::type kinds) -> Result<> {
        TIFFIN_TRY(runPass(path, {kinds, CropText::tr("Reading the map"), progress,
                                  std::bind_front(&Collector::visit, &collector)}));
        if (!collector.isOverfull())
            return {};
        return Error{ErrorCode::TooLarge,
                     CropText::tr("That much of %1 is too large for one city's map; choose a smaller area.")
                         .arg(path)};
    };
    TIFFIN_TRY(collect(osmium::osm_entity_bits::nwr));
    if (collector.mustLookAgain()) {
        collector.forgetWays();
        TIFFIN_TRY(collect(osmium::osm_entity_bits::way));
        TIFFIN_TRY(collect(osmium::osm_entity_bits::relation));
    }
    return collector.take();
}

} // namespace tiffin::formats::osm
