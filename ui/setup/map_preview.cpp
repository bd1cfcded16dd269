#include "ui/setup/map_preview.h"

#include "core/stock_names.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QPainter>
#include <QPainterPath>

namespace tiffin::ui {
namespace {

QPointF previewPoint(const QTransform& toScreen, geo::Point point)
{
    return toScreen.map(QPointF(point.x, point.y));
}

void paintPreviewWater(QPainter& painter, const geo::StreetMap& map, const QTransform& toScreen)
{
    for (const auto& area : map.areas) {
        if (area.kind != geo::AreaKind::Water)
            continue;
        QPainterPath outline;
        for (const auto& ring : area.rings) {
            QPolygonF corners;
            for (const auto point : ring)
                corners << previewPoint(toScreen, point);
            outline.addPolygon(corners);
        }
        painter.fillPath(outline, blend(theme().card, theme().ink(Tone::Info), 0.22));
    }
}

void paintPreviewStreets(QPainter& painter, const geo::StreetMap& map, const QTransform& toScreen)
{
    constexpr std::size_t manyStreets = 60'000;
    const auto least =
        map.streets.size() > manyStreets ? geo::RoadRank::Tertiary : geo::RoadRank::Residential;
    for (const auto& street : map.streets) {
        if (street.rank > least)
            continue;
        const bool isMain = street.rank <= geo::RoadRank::Secondary;
        painter.setPen(QPen(blend(theme().card, theme().mutedText, isMain ? 0.75 : 0.4), 1));
        QPolygonF line;
        for (const auto node : street.nodes)
            line << previewPoint(toScreen, map.nodes[node]);
        painter.drawPolyline(line);
    }
}

} // namespace

MapPreview::MapPreview(QWidget* parent) : QWidget(parent)
{
    speakPaintedWords(this);
    setMinimumSize(220, 180);
    setAccessibleName(tr("Preview of the map"));
    onThemeChange(this, [this] { m_picture = {}; });
}

void MapPreview::setMap(std::shared_ptr<const geo::StreetMap> map, std::vector<geo::Point> marks)
{
    m_map = std::move(map);
    m_marks = std::move(marks);
    m_picture = {};
    update();
}

void MapPreview::paintEvent(QPaintEvent*)
{
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBox(painter, rect(), 8, theme().card, theme().line);
        if (m_map)
            paintMap(painter);
        else
            paintEmptyState(painter, rect(),
                            {Icon::Map, tr("No street map"), tr("You can add one later, from the console.")});
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

void MapPreview::paintMap(QPainter& painter) const
{
    const auto& bounds = m_map->bounds;
    const QRectF room = rect().adjusted(10, 10, -10, -26);
    const double scale = std::min(room.width() / std::max(bounds.width(), 1.0),
                                  room.height() / std::max(bounds.height(), 1.0));
    QTransform toScreen;
    toScreen.translate(room.center().x(), room.center().y())
        .scale(scale, -scale)
        .translate(-bounds.centre().x, -bounds.centre().y);

    paintText(painter, QRect(10, height() - 24, width() - 20, 20), shownName(m_map->attribution),
              fontOf(TextStyle::Caption), theme().mutedText, Qt::AlignRight);
    painter.setClipRect(
        QRectF(previewPoint(toScreen, bounds.min), previewPoint(toScreen, bounds.max)).normalized());
    paintPreviewWater(painter, *m_map, toScreen);
    paintPreviewStreets(painter, *m_map, toScreen);
    painter.setClipping(false);
    painter.setPen(QPen(theme().card, 1));
    painter.setBrush(theme().ink(Tone::Accent));
    for (const auto mark : m_marks)
        painter.drawEllipse(previewPoint(toScreen, mark), 3.5, 3.5);
}

} // namespace tiffin::ui
