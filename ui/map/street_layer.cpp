#include "ui/map/street_layer.h"

#include "core/stock_names.h"

#include <QPainter>
#include <QThread>

namespace tiffin::ui::map {

namespace {

// A tile is 256 kB. The cache holds what the present view can use and a few more, or 24 MB if that is more.
constexpr qsizetype leastTiles = 96;
constexpr qsizetype spareTiles = 24;

/// The tiles of one zoom under a part of the screen, those in the middle first.
std::vector<TileKey> tilesUnder(const Camera& camera, const QRectF& area, int zoom)
{
    const double scale =
        camera.metresPerPixel() / Camera::metresPerPixelAt(zoom) * camera.pixelRatio() / TileKey::side;
    // The inset keeps an area that is exactly one tile from touching its neighbours.
    const auto inner = area.adjusted(0.01, 0.01, -0.01, -0.01).translated(camera.corner());
    const QRectF span(inner.topLeft() * scale, inner.bottomRight() * scale);
    std::vector<TileKey> keys;
    for (int row = qFloor(span.top()); row <= qFloor(span.bottom()); ++row) {
        for (int column = qFloor(span.left()); column <= qFloor(span.right()); ++column)
            keys.push_back({zoom, column, row, theme().kind, camera.pixelRatio()});
    }
    std::ranges::sort(keys, {}, [&](const TileKey& key) {
        return (QPointF(key.column + 0.5, key.row + 0.5) - span.center()).manhattanLength();
    });
    return keys;
}

std::vector<TileKey> tilesInView(const Camera& camera)
{
    return tilesUnder(camera, camera.frame(), qRound(camera.zoom()));
}

/// Its edges lie on device pixels, so that stretched tiles leave no seams.
QRectF placeOf(const TileKey& key, const Camera& camera)
{
    const double stretch = Camera::metresPerPixelAt(key.zoom) / camera.metresPerPixel();
    const auto onScreen = [&](QPointF pixel) {
        return QPointF(((pixel * stretch - camera.corner()) * key.pixelRatio).toPoint()) / key.pixelRatio;
    };
    return {onScreen(key.pixels().topLeft()), onScreen(key.pixels().bottomRight())};
}

} // namespace

StreetLayer::StreetLayer(std::shared_ptr<const geo::StreetMap> map)
    : m_map(std::move(map)),
      m_tiles(leastTiles),
      m_thread(QThread::create(
          [this, family = fontOf(TextStyle::Caption).families()] { paintTiles(QFont(family)); }))
{
    m_thread->setObjectName(QStringLiteral("tiles"));
    m_thread->start();
}

StreetLayer::~StreetLayer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

void StreetLayer::prepare(const Camera& camera)
{
    m_zoomInView = qRound(camera.zoom());
    m_inView = camera.frame().translated(camera.corner());

    // After what is in view come the tiles that a pan would reach, and coarse ones to stand in for the rest.
    const double side = TileKey::side / camera.pixelRatio();
    const auto around = camera.frame().adjusted(-side, -side, side, side);
    const auto coarse = m_zoomInView - 2 * Camera::stepsPerDoubling;
    std::vector<TileKey> useful = tilesInView(camera);
    for (const auto& key : tilesUnder(camera, around, m_zoomInView)) {
        if (!key.pixels().intersects(m_inView))
            useful.push_back(key);
    }
    std::ranges::copy(tilesUnder(camera, around, coarse), std::back_inserter(useful));
    m_tiles.setMaxCost(std::max<qsizetype>(leastTiles, std::ssize(useful) + spareTiles));

    const std::scoped_lock lock(m_mutex);
    m_wanted.clear();
    for (const auto& key : useful) {
        // Looking a tile up also keeps it from being the next to go.
        if (!m_tiles.object(key) && std::ranges::count(m_underWay, key) == 0)
            m_wanted.push_back(key);
    }
    if (!m_wanted.empty())
        m_wake.notify_one();
}

bool StreetLayer::isReady(const Camera& camera) const
{
    return std::ranges::all_of(tilesInView(camera),
                               [&](const TileKey& key) { return m_tiles.contains(key); });
}

void StreetLayer::paint(QPainter& painter, const Camera& camera)
{
    if (camera.zoom() != std::round(camera.zoom())) {
        paintStandIn(painter, camera, camera.frame());
        return;
    }
    for (const auto& key : tilesInView(camera)) {
        const auto place = placeOf(key, camera);
        if (const auto* tile = m_tiles.object(key))
            painter.drawImage(place.topLeft(), tile->image);
        else
            paintStandIn(painter, camera, place & camera.frame());
    }
}

std::vector<QPointF> StreetLayer::lettering(const Camera& camera) const
{
    std::vector<QPointF> points;
    for (const auto& key : tilesInView(camera)) {
        const double stretch = Camera::metresPerPixelAt(key.zoom) / camera.metresPerPixel();
        if (const auto* tile = m_tiles.object(key)) {
            for (const auto point : tile->lettering)
                points.push_back(point * stretch - camera.corner());
        }
    }
    return points;
}

/// Stretches the tiles of the nearest zooms that are at hand, each over what the nearer ones leave bare.
void StreetLayer::paintStandIn(QPainter& painter, const Camera& camera, const QRectF& area)
{
    painter.save();
    QRegion bare(area.toAlignedRect());
    for (const int offset :
         {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, -8, -9, -10, -11, -12, -14, -16}) {
        if (bare.isEmpty())
            break;
        for (const auto& key : tilesUnder(camera, bare.boundingRect(), qRound(camera.zoom()) + offset)) {
            const auto* tile = m_tiles.object(key);
            if (!tile)
                continue;
            const auto place = placeOf(key, camera);
            painter.setClipRegion(bare);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(place, tile->image);
            bare -= QRect(QPoint(qCeil(place.left()), qCeil(place.top())),
                          QPoint(qFloor(place.right()) - 1, qFloor(place.bottom()) - 1));
        }
    }
    painter.restore();
    for (const auto& part : bare)
        painter.fillRect(part, groundColours(theme().kind).land);
}

void StreetLayer::paintTiles(const QFont& font)
{
    TilePainter painter(m_map, font);
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_closing || !m_wanted.empty(); });
        if (m_closing)
            return;
        const auto key = m_underWay.emplace_back(m_wanted.front());
        m_wanted.pop_front();
        lock.unlock();
        QMetaObject::invokeMethod(
            this, [this, key, tile = painter.paint(key)]() mutable { receive(key, std::move(tile)); },
            Qt::QueuedConnection);
    }
}

void StreetLayer::receive(const TileKey& key, Tile tile)
{
    m_tiles.insert(key, new Tile(std::move(tile)));
    {
        const std::scoped_lock lock(m_mutex);
        std::erase(m_underWay, key);
    }
    if (key.zoom == m_zoomInView && key.pixels().intersects(m_inView))
        emit changed();
}

QString StreetLayer::attribution() const
{
    return shownName(m_map->attribution);
}

} // namespace tiffin::ui::map
