#include "ui/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tiffin::ui {

namespace {

/// Those that point along a line of text, or along time, which runs the same way.
bool isMirrored(Icon icon)
{
    constexpr std::array directed{Icon::ArrowRight, Icon::ChevronLeft, Icon::ChevronRight, Icon::Rewind,
                                  Icon::Undo};
    return QGuiApplication::isRightToLeft() && std::ranges::count(directed, icon) > 0;
}

QPixmap iconPixmap(Icon icon, int pixels, const QColor& colour)
{
    const bool mirrored = isMirrored(icon);
    const auto key = QString::asprintf("icon %d %d %x", static_cast<int>(icon), mirrored ? -pixels : pixels,
                                       colour.rgba());
    QPixmap pixmap;
    if (pixels <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;

    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QFile file(QString(":/icons/%1.svg").arg(QString::fromStdString(nameOf(icon))));
    if (file.open(QIODevice::ReadOnly)) {
        QPainter painter(&pixmap);
        painter.setOpacity(colour.alphaF());
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
    }
    if (mirrored)
        pixmap = pixmap.transformed(QTransform::fromScale(-1, 1));
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class ThemedIconEngine final : public QIconEngine {
public:
    /// No tone is the colour for a filled button.
    ThemedIconEngine(Icon icon, std::optional<Tone> tone) : m_icon(icon), m_tone(tone) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_icon, m_tone); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(box.width(), box.height());
        const QRect square(box.x() + (box.width() - side) / 2, box.y() + (box.height() - side) / 2, side,
                           side);
        paintIcon(*painter, m_icon, square, colour(mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        return iconPixmap(m_icon, std::min(size.width(), size.height()), colour(mode, state));
    }

private:
    QColor colour(QIcon::Mode mode, QIcon::State state) const
    {
        if (mode == QIcon::Disabled)
            return blend(theme().mutedText, theme().panel, 0.5);
        if (m_tone == Tone::Neutral && state == QIcon::On)
            return theme().text;
        return m_tone ? theme().ink(*m_tone) : theme().onInk;
    }

    Icon m_icon;
    std::optional<Tone> m_tone;
};

} // namespace

Icon iconOf(Vehicle vehicle)
{
    constexpr std::array<Icon, vehicleKinds> icons{Icon::Bicycle, Icon::Scooter, Icon::Car};
    return icons[static_cast<std::size_t>(vehicle)];
}

void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& colour)
{
    const auto pixmap =
        iconPixmap(icon, qRound(square.width() * painter.device()->devicePixelRatioF()), colour);
    painter.drawPixmap(square, pixmap, pixmap.rect());
}

QIcon themedIcon(Icon icon, Tone tone)
{
    return QIcon(new ThemedIconEngine(icon, tone));
}

QIcon themedIconOnInk(Icon icon)
{
    return QIcon(new ThemedIconEngine(icon, std::nullopt));
}

} // namespace tiffin::ui
