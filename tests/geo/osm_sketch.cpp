#include "tests/geo/osm_sketch.h"

#include <QFile>

namespace tiffin::test {

namespace {

geo::Projection sketchPlane()
{
    return geo::Projection({48.2, 16.4});
}

QString degreesOf(geo::Point point, const QString& prefix = {})
{
    const auto place = sketchPlane().toGlobe(point);
    return QString(R"( %1lat="%2" %1lon="%3")")
        .arg(prefix, QString::number(place.lat, 'f', 7), QString::number(place.lon, 'f', 7));
}

QString element(const QString& name, qsizetype id, const QString& attributes, QString children,
                const QString& tags)
{
    for (const auto& tag : tags.toHtmlEscaped().split(u'|', Qt::SkipEmptyParts))
        children += QString(R"(<tag k="%1" v="%2"/>)").arg(tag.section(u'=', 0, 0), tag.section(u'=', 1));
    return QString("<%1 id=\"%2\"%3>%4</%1>\n").arg(name, QString::number(id), attributes, children);
}

} // namespace

void OsmSketch::node(geo::Point point, const QString& tags)
{
    constexpr int firstTaggedNode = 10'000;
    m_elements << element("node", firstTaggedNode + m_elements.size(), degreesOf(point), {}, tags);
}

int OsmSketch::way(const Line& line, const QString& tags)
{
    QString nodes;
    for (const auto point : line) {
        const auto index = std::ranges::find(m_points, point) - m_points.begin();
        if (index == std::ssize(m_points)) {
            m_points.push_back(point);
            if (point != missing)
                m_elements << element("node", index + 1, degreesOf(point), {}, {});
        }
        nodes += QString(R"(<nd ref="%1"/>)").arg(index + 1);
    }
    m_elements << element("way", m_elements.size() + 1, {}, nodes, tags);
    return static_cast<int>(m_elements.size());
}

int OsmSketch::outline(const geo::Box& box, const QString& tags)
{
    return way({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min}, tags);
}

void OsmSketch::multipolygon(const std::vector<int>& ways, const QString& tags)
{
    QString members;
    for (const int way : ways)
        members += QString(R"(<member type="way" ref="%1" role=""/>)").arg(way);
    m_elements << element("relation", m_elements.size() + 1, {}, members, "type=multipolygon|" + tags);
}

void OsmSketch::frame(const geo::Box& box)
{
    m_bounds = "<bounds" + degreesOf(box.min, "min") + degreesOf(box.max, "max") + "/>\n";
    outline(box, "highway=residential");
}

QByteArray OsmSketch::xml() const
{
    QStringList elements;
    for (const auto* kind : {"<node ", "<way ", "<relation "})
        elements += m_elements.filter(kind);
    if (m_isUnsorted)
        std::ranges::reverse(elements);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n" + m_bounds.toUtf8() +
           elements.join(QString()).toUtf8() + "</osm>\n";
}

QString OsmSketch::save(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s", qPrintable(file.errorString()));
    return file.fileName();
}

geo::StreetMap OsmSketch::read() const
{
    auto map = formats::readOsm(save("sketch.osm", xml()));
    if (!map)
        qFatal("%s", qPrintable(map.error().message));
    const auto putBack = [&](geo::Point& point) {
        const auto exact = sketchPlane().toPlane(map->projection.toGlobe(point));
        point = {std::round(exact.x), std::round(exact.y)};
    };
    putBack(map->bounds.min);
    putBack(map->bounds.max);
    std::ranges::for_each(map->nodes, putBack);
    std::ranges::for_each(map->eateries, putBack, &geo::Eatery::point);
    std::ranges::for_each(map->addresses, putBack, &geo::Address::point);
    for (auto& area : map->areas) {
        for (auto& ring : area.rings)
            std::ranges::for_each(ring, putBack);
    }
    return *map;
}

bool isCovered(const geo::StreetMap& map, geo::AreaKind kind, geo::Point point)
{
    return std::ranges::any_of(map.areas, [&](const geo::Area& area) {
        bool isInside = false;
        for (const auto& ring : area.rings) {
            for (std::size_t i = 0, last = ring.size() - 1; i < ring.size(); last = i++) {
                const auto a = ring[last] - point;
                const auto b = ring[i] - point;
                if ((a.y > 0) != (b.y > 0) && a.x + (b.x - a.x) * a.y / (a.y - b.y) > 0)
                    isInside = !isInside;
            }
        }
        return isInside && area.kind == kind;
    });
}

} // namespace tiffin::test
