#include "ui/map/online/tile_layer.h"

#include "ui/map/online/tile_sheet.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QTimer>

namespace tiffin::ui::map {
namespace {

/// Around what is in view, so that a pan does not lay the tiles out anew in every frame.
constexpr int sheetMargin = 128;
constexpr auto firstRetry = 15s;
constexpr auto longestRetry = 120s;

struct TileText {
    Q_DECLARE_TR_FUNCTIONS(TileLayer)
};

/// Turns light to dark and keeps each hue, so that water stays blue. It is dimmed to leave strong colour to
/// the markers.
QRgb darkened(QRgb colour)
{
    const auto [least, most] = std::minmax({qRed(colour), qGreen(colour), qBlue(colour)});
    const auto turn = [shift = 255 - least - most](int channel) { return 14 + (channel + shift) * 5 / 8; };
    return qRgb(turn(qRed(colour)), turn(qGreen(colour)), turn(qBlue(colour)));
}

class TileLayer final : public BaseLayer {
public:
    TileLayer(std::unique_ptr<BaseLayer> builtIn, const MapServers& servers,
              const geo::Projection& projection)
        : m_builtIn(std::move(builtIn)), m_servers(servers), m_projection(projection), m_sheet(servers.tiles)
    {
        connect(m_builtIn.get(), &BaseLayer::changed, this, &BaseLayer::changed);
        connect(&m_sheet, &TileSheet::changed, this, &BaseLayer::changed);
        m_retry.setSingleShot(true);
        m_retry.setInterval(firstRetry);
        connect(&m_retry, &QTimer::timeout, this, [this] {
            m_unanswered = true;
            m_retry.setInterval(std::min<Millis>(2 * m_retry.intervalAsDuration(), longestRetry));
            m_sheet.retry();
        });
    }

    void prepare(const Camera& camera) override
    {
        m_destination = camera;
        if (m_hasGaps)
            m_builtIn->prepare(camera);
    }

    bool isReady(const Camera& camera) const override
    {
        return !m_sheet.isStale() && (!m_hasGaps || m_builtIn->isReady(camera));
    }

    void paint(QPainter& painter, const Camera& camera) override
    {
        if (camera != m_camera || m_sheet.isStale() || darkens() != m_dark)
            compose(camera);
        if (m_hasGaps)
            m_builtIn->paint(painter, camera);
        if (m_hasTiles)
            painter.drawImage(QPoint(), m_picture);
    }

    std::vector<QPointF> lettering(const Camera& camera) const override
    {
        return m_hasTiles ? std::vector<QPointF>() : m_builtIn->lettering(camera);
    }

    QString attribution() const override
    {
        QStringList credits{m_hasTiles ? m_servers.tilesCredit : QString(),
                            m_hasGaps ? m_builtIn->attribution() : QString(),
                            m_unanswered ? TileText::tr("The tile server does not answer") : QString()};
        credits.removeAll(QString());
        credits.removeDuplicates();
        return credits.join(QStringLiteral(" · "));
    }

private:
    bool darkens() const { return m_servers.darkens && theme().kind == ThemeKind::Dark; }

    /// The level whose pixels are nearest in size to the screen's own.
    int levelFor(const Camera& camera) const
    {
        const double equator = 360 * metresPerLon();
        const double level = std::log2(equator / camera.metresPerPixel() * camera.pixelRatio() / 256);
        return std::clamp(qRound(level), 2, TileSheet::closestLevel);
    }

    double metresPerLon() const
    {
        return m_projection.toPlane({m_projection.origin().lat, m_projection.origin().lon + 1}).x;
    }

    /// Longitude is not wrapped, so a city on the date line stays in one piece.
    QPointF toWorld(geo::Point point, int level) const
    {
        constexpr double edgeOfWorld = 85;
        const double lat = std::clamp(m_projection.toGlobe(point).lat, -edgeOfWorld, edgeOfWorld);
        const double lon = m_projection.origin().lon + point.x / metresPerLon();
        return QPointF(lon / 360 + 0.5, 0.5 - std::asinh(std::tan(qDegreesToRadians(lat))) / (2 * M_PI)) *
               TileSheet::worldSide(level);
    }

    QRectF toWorld(const Camera& camera, const QRectF& area, int level) const
    {
        return {toWorld(camera.toPlane(area.topLeft()), level),
                toWorld(camera.toPlane(area.bottomRight()), level)};
    }

    void compose(const Camera& camera)
    {
        const int level = levelFor(camera);
        const auto inView = toWorld(camera, camera.frame(), level).toAlignedRect();
        if (level != m_sheet.level() || !m_sheet.pixels().contains(inView)) {
            auto pixels = inView.adjusted(-sheetMargin, -sheetMargin, sheetMargin, sheetMargin);
            pixels.setSize({pixels.width() & ~1, pixels.height() & ~1});
            m_sheet.cover(level, pixels);
        }
        m_camera = camera;
        m_dark = darkens();
        stretch();
        survey();
        if (m_hasGaps) {
            m_builtIn->prepare(m_destination);
            if (!m_retry.isActive())
                m_retry.start();
        } else {
            m_retry.stop();
            m_retry.setInterval(firstRetry);
            m_unanswered = false;
        }
    }

    /// Mercator's scale grows toward the pole and the city's plane has one scale, so the sheet is stretched
    /// in bands, each of which is true at both of its edges.
    void stretch()
    {
        constexpr int band = 128;
        const double ratio = m_camera.pixelRatio();
        const auto size = m_camera.size() * ratio;
        if (m_picture.size() != size)
            m_picture = QImage(size, QImage::Format_ARGB32_Premultiplied);
        m_picture.setDevicePixelRatio(1);
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (int top = 0; top < size.height(); top += band) {
            const QRectF target(0, top, size.width(), band);
            const auto source =
                toWorld(m_camera, {target.topLeft() / ratio, target.size() / ratio}, m_sheet.level())
                    .translated(-m_sheet.pixels().topLeft());
            const double across = target.width() / source.width();
            const double down = target.height() / source.height();
            painter.resetTransform();
            painter.setClipRect(target);
            painter.setTransform({across, 0, 0, down, -source.left() * across, top - source.top() * down});
            painter.drawImage(QPoint(), m_sheet.image());
        }
        painter.end();
        m_picture.setDevicePixelRatio(ratio);
    }

    /// Finds whether tiles have come and whether any is missing, and darkens them on the way.
    void survey()
    {
        qsizetype covered = 0;
        const std::span pixels(reinterpret_cast<QRgb*>(m_picture.bits()), m_picture.sizeInBytes() / 4);
        for (auto& pixel : pixels) {
            const bool opaque = qAlpha(pixel) == 255;
            covered += opaque ? 1 : 0;
            if (m_dark)
                pixel = opaque ? darkened(pixel) : 0;
        }
        m_hasTiles = covered > 0;
        m_hasGaps = covered < std::ssize(pixels);
    }

    std::unique_ptr<BaseLayer> m_builtIn;
    MapServers m_servers;
    geo::Projection m_projection;
    TileSheet m_sheet;
    QTimer m_retry;
    Camera m_destination;
    /// The tiles as `m_camera` sees them.
    QImage m_picture;
    Camera m_camera;
    bool m_dark = false;
    bool m_hasTiles = false;
    bool m_hasGaps = true;
    bool m_unanswered = false;
};

} // namespace

bool hasQtLocation()
{
    return true;
}

std::unique_ptr<BaseLayer> withTiles(std::unique_ptr<BaseLayer> builtIn, const MapServers& servers,
                                     const geo::Projection& projection)
{
    return std::make_unique<TileLayer>(std::move(builtIn), servers, projection);
}

} // namespace tiffin::ui::map
