#include "tests/access/paint_probe.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace tiffin::test {

namespace {

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

/// Paints all but text onto a canvas of logical pixels, so that the canvas always holds a text's ground.
class ProbeEngine final : public QPaintEngine {
public:
    ProbeEngine(QSize size, double ratio)
        : QPaintEngine(AllFeatures), m_canvas(size, QImage::Format_RGB32), m_ratio(ratio)
    {
        m_canvas.fill(Qt::black);
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override
    {
        copy([&](QPainter& canvas) { canvas.drawPath(path); });
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        copy([&](QPainter& canvas) {
            mode == PolylineMode ? canvas.drawPolyline(points, count) : canvas.drawPolygon(points, count);
        });
    }
    using QPaintEngine::drawPolygon;

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override
    {
        drawImage(target, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags) override
    {
        const auto box = toCanvas().mapRect(target);
        // A pixel is lost to rounding at a ratio such as 1.5.
        seen.pictures << PaintedPicture{box.toRect(), (box.width() * m_ratio - 1) / source.width()};
        copy([&](QPainter& canvas) { canvas.drawImage(target, image, source); });
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        const QRectF letters(origin.x(), origin.y() - item.ascent() * 0.7, item.width(), item.ascent() * 0.7);
        const auto box = (clip() & toCanvas().mapRect(letters).toRect()).boundingRect();
        auto ink = painter()->pen().color();
        ink.setAlphaF(static_cast<float>(ink.alphaF() * painter()->opacity()));
        if (box.isEmpty() || ink.alpha() == 0 || item.text().trimmed().isEmpty())
            return;
        const auto font = item.font();
        const bool large = font.pixelSize() >= (font.weight() >= QFont::Bold ? 19 : 24);
        seen.texts << PaintedText{item.text(), box, ink, groundUnder(box, ink), large};
    }

    PaintedWindow seen;

private:
    QTransform toLogical() const { return QTransform::fromScale(1 / m_ratio, 1 / m_ratio); }
    QTransform toCanvas() const { return painter()->deviceTransform() * toLogical(); }

    QRegion clip() const
    {
        QRegion region(m_canvas.rect());
        if (!systemClip().isEmpty())
            region &= toLogical().map(systemClip());
        if (painter()->hasClipping())
            region &= toCanvas().map(painter()->clipRegion());
        return region;
    }

    void copy(const std::function<void(QPainter&)>& draw)
    {
        QPainter canvas(&m_canvas);
        canvas.setClipRegion(clip());
        canvas.setTransform(toCanvas());
        canvas.setPen(painter()->pen());
        canvas.setBrush(painter()->brush());
        canvas.setOpacity(painter()->opacity());
        draw(canvas);
    }

    QColor groundUnder(const QRect& box, const QColor& ink) const
    {
        std::map<QRgb, int> counts;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x)
                ++counts[m_canvas.pixel(x, y)];
        }
        QColor worst(std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first);
        for (const auto& [colour, count] : counts) {
            if (count * 4 > box.width() * box.height() && contrastOf(ink, colour) < contrastOf(ink, worst))
                worst = colour;
        }
        return worst;
    }

    QImage m_canvas;
    double m_ratio;
};

class ProbeDevice final : public QPaintDevice {
public:
    explicit ProbeDevice(const QWidget& window)
        : engine(window.size(), window.devicePixelRatioF()),
          m_like(window.size() * window.devicePixelRatioF(), QImage::Format_Mono)
    {
        m_like.setDevicePixelRatio(window.devicePixelRatioF());
    }

    QPaintEngine* paintEngine() const override { return &engine; }

    mutable ProbeEngine engine;

protected:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth:
            return m_like.width();
        case PdmHeight:
            return m_like.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return qRound(m_like.devicePixelRatio());
        case PdmDevicePixelRatioScaled:
            return qRound(m_like.devicePixelRatio() * devicePixelRatioFScale());
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return 96;
        default:
            return 0;
        }
    }

private:
    QImage m_like;
};

} // namespace

double contrastOf(const QColor& ink, const QColor& ground)
{
    const auto laid = [share = ink.alphaF()](float over, float under) {
        return under + (over - under) * share;
    };
    const double first =
        luminanceOf(QColor::fromRgbF(laid(ink.redF(), ground.redF()), laid(ink.greenF(), ground.greenF()),
                                     laid(ink.blueF(), ground.blueF())));
    const double second = luminanceOf(ground);
    return (std::max(first, second) + 0.05) / (std::min(first, second) + 0.05);
}

PaintedWindow probePaint(QWidget& window)
{
    ProbeDevice device(window);
    window.render(&device);
    return device.engine.seen;
}

} // namespace tiffin::test
