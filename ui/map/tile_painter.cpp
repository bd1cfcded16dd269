#include "ui/map/tile_painter.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

namespace tiffin::ui::map {

namespace {

/// The outlines of a name's glyphs, each turned to follow the spine. Shaping the whole name first keeps
/// joined and right-to-left scripts intact.
QPainterPath outlineOf(const PlacedName& name, const QFont& font)
{
    QTextLayout layout(name.text, font);
    layout.beginLayout();
    const auto line = layout.createLine();
    layout.endLayout();

    std::vector<geo::Point> points;
    for (const auto point : name.spine)
        points.push_back({point.x(), point.y()});
    const Polyline spine(std::move(points));
    const double drop = font.pixelSize() * 0.35 - line.ascent();

    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const auto& run : layout.glyphRuns()) {
        const auto glyphs = run.glyphIndexes();
        const auto positions = run.positions();
        const auto advances = run.rawFont().advancesForGlyphIndexes(glyphs);
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            const double half = advances[index].x() / 2;
            const double along = positions[index].x() + half;
            const auto at = spine.at(along);
            const auto way = spine.at(along + 7) - spine.at(along - 7);
            QTransform turn;
            turn.translate(at.x, at.y).rotateRadians(std::atan2(way.y, way.x));
            turn.translate(-half, positions[index].y() + drop);
            outline.addPath(turn.map(run.rawFont().pathForGlyph(glyphs[index])));
        }
    }
    return outline;
}

/// One tile while it is painted.
class Sheet {
public:
    Sheet(QImage& image, const Atlas& atlas, const TileKey& key)
        : m_painter(&image),
          m_atlas(atlas),
          m_colours(groundColours(key.theme)),
          m_scale(Camera::metresPerPixelAt(key.zoom)),
          // The camera counts device pixels, of which a tile has a whole number at any ratio.
          m_camera(geo::Point{key.pixels().center().x(), -key.pixels().center().y()} * m_scale,
                   key.zoom + Camera::stepsPerDoubling * std::log2(key.pixelRatio), image.size(), 1),
          m_ratio(key.pixelRatio)
    {
        m_painter.fillRect(image.rect(), m_colours.land);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintGround()
    {
        fillAreas(m_atlas.parks, m_colours.park, Qt::NoPen);
        fillAreas(m_atlas.waters, m_colours.water, pen(m_colours.shore, 1));
        for (const auto number : m_atlas.waterways.overlapping(ground(2))) {
            const auto& waterway = m_atlas.map->waterways[number];
            stroke(waterway.line, pen(m_colours.water, std::max(1.0, waterway.width.value / m_scale)));
        }
        // Buildings fade in, so that no step of the zoom changes the map's whole tone.
        if (const double strength = std::min(1.0, (9 - m_scale) / 5); strength > 0) {
            fillAreas(m_atlas.buildings, blend(m_colours.land, m_colours.building, strength),
                      m_scale < 2 ? pen(m_colours.buildingEdge, 0.8) : QPen(Qt::NoPen));
        }
    }

    void paintStreets()
    {
        std::vector<const geo::Street*> streets;
        for (auto rank = roadRanks; rank-- > 0;) {
            if (const double width = roadWidth(static_cast<geo::RoadRank>(rank), m_scale); width > 0) {
                for (const auto number : m_atlas.streets[rank].overlapping(ground(width + 8)))
                    streets.push_back(&m_atlas.map->streets[number]);
            }
        }
        for (const bool bridges : {false, true}) {
            for (const auto pass : {&Sheet::paintCasing, &Sheet::paintSurface}) {
                for (const auto* street : streets) {
                    if (street->bridge == bridges)
                        (this->*pass)(*street);
                }
            }
        }
    }

    void paintOneWays(const std::vector<PlacedName>& names, QPointF corner)
    {
        if (m_scale > 1.5)
            return;
        m_painter.setPen(pen(blend(m_colours.streetName, m_colours.land, 0.3), 1.1));
        for (std::size_t rank = 0; rank <= static_cast<std::size_t>(geo::RoadRank::Residential); ++rank) {
            for (const auto number : m_atlas.streets[rank].overlapping(ground(8))) {
                if (const auto& street = m_atlas.map->streets[number]; street.oneWay)
                    paintArrows(Polyline(m_atlas.lineOf(street)), names, corner);
            }
        }
    }

    void paintName(const PlacedName& name, const QFont& font, QPointF corner)
    {
        const auto toSheet = QTransform::fromScale(m_ratio, m_ratio).translate(-corner.x(), -corner.y());
        const auto outline = toSheet.map(outlineOf(name, font));
        auto halo = name.kind == NameKind::Water  ? m_colours.water
                    : name.kind == NameKind::Park ? m_colours.park
                                                  : m_colours.land;
        halo.setAlphaF(0.85F);
        m_painter.strokePath(outline, pen(halo, 3));
        m_painter.fillPath(outline, nameColour(name.kind, m_colours));
    }

private:
    geo::Box ground(double margin) const
    {
        return geo::widened(m_camera.toPlane(m_camera.frame()), {margin * m_scale});
    }

    QPen pen(const QColor& colour, double width, Qt::PenCapStyle cap = Qt::RoundCap) const
    {
        return {colour, width * m_ratio, Qt::SolidLine, cap, Qt::RoundJoin};
    }

    void stroke(std::span<const geo::Point> line, const QPen& with)
    {
        m_painter.setPen(with);
        for (const auto& run : visibleRuns(line, m_camera, with.widthF() + 2))
            m_painter.drawPolyline(run);
    }

    void fillAreas(const BoxIndex& index, const QColor& fill, const QPen& edge)
    {
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        for (const auto number : index.overlapping(ground(2))) {
            QPainterPath path;
            for (const auto& ring : m_atlas.map->areas[number].rings) {
                QPolygonF corners;
                for (const auto point : ring)
                    corners.append(m_camera.toScreen(point));
                path.addPolygon(corners);
                path.closeSubpath();
            }
            m_painter.drawPath(path);
        }
    }

    static bool isCased(const geo::Street& street, double width)
    {
        return width >= 1.8 && street.rank != geo::RoadRank::Path;
    }

    void paintCasing(const geo::Street& street)
    {
        const double width = roadWidth(street.rank, m_scale);
        if (!isCased(street, width))
            return;
        const auto& colour = m_colours.casings[static_cast<std::size_t>(street.rank)];
        stroke(m_atlas.lineOf(street),
               street.bridge ? pen(m_colours.parapet, width + 2.4, Qt::FlatCap) : pen(colour, width + 1.5));
    }

    void paintSurface(const geo::Street& street)
    {
        const auto rank = static_cast<std::size_t>(street.rank);
        const double width = roadWidth(street.rank, m_scale);
        // On pale land a road too thin for a casing would vanish, so it takes the casing's colour.
        const bool faint = !isCased(street, width) && m_colours.land.lightness() > 128;
        stroke(m_atlas.lineOf(street), pen(faint ? m_colours.casings[rank] : m_colours.roads[rank], width));
    }

    void paintArrows(const Polyline& line, const std::vector<PlacedName>& names, QPointF corner)
    {
        const int count = qRound(line.length() / m_scale / 120);
        for (int arrow = 0; arrow < count; ++arrow) {
            const double along = line.length() * (arrow + 0.5) / count;
            const auto tail = m_camera.toScreen(line.at(along - 5 * m_scale));
            const auto tip = m_camera.toScreen(line.at(along + 5 * m_scale));
            const auto place = corner + (tail + tip) / 2 / m_ratio;
            if (std::ranges::any_of(names, [&](const auto& name) { return name.isNear(place, 16); }))
                continue;
            const auto back = (tail - tip) * 0.32;
            const QPointF aside(back.y() * 0.7, -back.x() * 0.7);
            m_painter.drawLine(tail, tip);
            m_painter.drawPolyline(QPolygonF({tip + back + aside, tip, tip + back - aside}));
        }
    }

    QPainter m_painter;
    const Atlas& m_atlas;
    const GroundColours& m_colours;
    /// Metres to a logical pixel.
    double m_scale;
    Camera m_camera;
    double m_ratio;
};

} // namespace

TilePainter::TilePainter(std::shared_ptr<const geo::StreetMap> map, const QFont& font)
    : m_atlas(std::move(map)), m_font(font)
{
}

Tile TilePainter::paint(const TileKey& key)
{
    if (!m_names || m_names->zoom() != key.zoom)
        m_names.emplace(m_atlas, key.zoom, m_font);
    const auto pixels = key.pixels();
    // A name just outside still decides whether an arrow on the edge is drawn.
    const auto names = m_names->namesIn(pixels.adjusted(-16, -16, 16, 16));

    Tile tile{QImage(TileKey::side, TileKey::side, QImage::Format_RGB32)};
    {
        Sheet sheet(tile.image, m_atlas, key);
        sheet.paintGround();
        sheet.paintStreets();
        sheet.paintOneWays(names, pixels.topLeft());
        for (const auto& name : names) {
            if (name.bounds.intersects(pixels))
                sheet.paintName(name, m_names->fontFor(name.kind), pixels.topLeft());
            std::ranges::copy_if(name.spine, std::back_inserter(tile.lettering),
                                 [&](QPointF point) { return pixels.contains(point); });
        }
    }
    tile.image.setDevicePixelRatio(key.pixelRatio);
    return tile;
}

} // namespace tiffin::ui::map
