#include "ui/map/online/tile_sheet.h"

#include "core/user_folders.h"

#include <QCryptographicHash>
#include <QGeoCoordinate>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickWindow>
#include <QScopedValueRollback>

namespace tiffin::ui::map {
namespace {

/// QtLocation names its files by level and place alone, so each server has a folder.
QString cacheFolderOf(const QString& address)
{
    const auto name = QCryptographicHash::hash(address.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return cacheFolder() + "/tiles/" + name;
}

} // namespace

TileSheet::TileSheet(QString tilesAddress)
    : m_address(std::move(tilesAddress)), m_engine(std::make_unique<QQmlEngine>())
{
    if (QQuickWindow::sceneGraphBackend() != "software")
        QQuickWindow::setSceneGraphBackend("software");
    m_control = std::make_unique<QQuickRenderControl>();
    m_window = std::make_unique<QQuickWindow>(m_control.get());
    m_window->setColor(Qt::transparent);
    const auto goStale = [this] {
        if (!m_drawing && !std::exchange(m_stale, true))
            emit changed();
    };
    connect(m_control.get(), &QQuickRenderControl::sceneChanged, this, goStale);
    connect(m_control.get(), &QQuickRenderControl::renderRequested, this, goStale);
    loadMap();
}

TileSheet::~TileSheet()
{
    m_control->disconnect(this);
    m_map.reset();
    m_control.reset();
}

void TileSheet::loadMap()
{
    m_map.reset();
    QQmlComponent component(m_engine.get(), QUrl("qrc:/map/tile_map.qml"));
    auto* made = component.createWithInitialProperties(
        {{"tiles", QString(m_address).replace("{z}", "%z").replace("{x}", "%x").replace("{y}", "%y")},
         {"cacheFolder", cacheFolderOf(m_address)},
         {"userAgent", mapUserAgent()}});
    m_map.reset(qobject_cast<QQuickItem*>(made));
    if (m_map)
        m_map->setParentItem(m_window->contentItem());
    else
        qWarning().noquote() << component.errorString();
}

void TileSheet::cover(int level, const QRect& pixels)
{
    if (m_image.size() != pixels.size()) {
        m_image = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        m_image.fill(Qt::transparent);
        m_window->resize(pixels.size());
        m_window->contentItem()->setSize(pixels.size());
        m_window->setRenderTarget(QQuickRenderTarget::fromPaintDevice(&m_image));
    }
    m_level = level;
    m_pixels = pixels;
    aim();
}

void TileSheet::aim()
{
    m_stale = true;
    if (!m_map)
        return;
    const auto middle = QRectF(m_pixels).center() / worldSide(m_level);
    const QGeoCoordinate centre(qRadiansToDegrees(std::atan(std::sinh(M_PI * (1 - 2 * middle.y())))),
                                std::remainder(middle.x() * 360 - 180, 360));
    m_map->setProperty("zoomLevel", m_level);
    m_map->setProperty("center", QVariant::fromValue(centre));
    m_map->setProperty("wanted", QSizeF(m_pixels.size()));
}

const QImage& TileSheet::image()
{
    if (std::exchange(m_stale, false)) {
        const QScopedValueRollback drawing(m_drawing, true);
        m_control->polishItems();
        m_control->sync();
        m_control->render();
    }
    return m_image;
}

void TileSheet::retry()
{
    loadMap();
    aim();
    emit changed();
}

} // namespace tiffin::ui::map
