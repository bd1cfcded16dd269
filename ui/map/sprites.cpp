#include "ui/map/sprites.h"

#include "ui/map/cartography.h"
#include "ui/widgets/painting.h"

#include <QPainter>

namespace tiffin::ui::map {

namespace {

constexpr int widestCaption = 170;

QFont captionFont(const Caption& caption)
{
    return fontOf(11, caption.tag ? QFont::DemiBold : QFont::Medium);
}

void paintTag(QPainter& painter, const Caption& caption, const QRect& box)
{
    const bool faded = caption.ink == Ink::Faded;
    paintBox(painter, box, 5, theme().card, blend(colourOf(caption.ink), theme().card, 0.45));
    paintText(painter, box.adjusted(6, 0, -6, 0), caption.text, captionFont(caption),
              faded ? theme().mutedText : theme().text, Qt::AlignHCenter);
}

void paintOnGround(QPainter& painter, const Caption& caption, const QRect& box)
{
    const auto& land = groundColours(theme().kind).land;
    const auto font = captionFont(caption);
    const auto line = box.adjusted(2, 0, -2, 0);
    for (const QPoint offset : {QPoint(-1, -1), {1, -1}, {-1, 1}, {1, 1}, {-2, 0}, {2, 0}, {0, -1}, {0, 1}})
        paintText(painter, line.translated(offset), caption.text, font, land, Qt::AlignHCenter);
    const auto ink = blend(colourOf(caption.ink), theme().text, 0.3);
    paintText(painter, line, caption.text, font, blend(ink, land, caption.dimmed ? 0.15 : 0),
              Qt::AlignHCenter);
}

} // namespace

QImage blankImage(QSize size, double pixelRatio)
{
    QImage image(qCeil(size.width() * pixelRatio), qCeil(size.height() * pixelRatio),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

void Sprites::prepare(double pixelRatio)
{
    if (pixelRatio == m_pixelRatio && theme().kind == m_theme)
        return;
    m_pixelRatio = pixelRatio;
    m_theme = theme().kind;
    m_symbols.clear();
    m_captions.clear();
}

const QImage& Sprites::imageOf(const Symbol& symbol)
{
    if (const auto* image = m_symbols.object(symbol))
        return *image;
    const int reach = reachOf(symbol);
    auto image = blankImage({2 * reach, 2 * reach}, m_pixelRatio);
    {
        QPainter painter(&image);
        painter.translate(reach, reach);
        paintSymbol(painter, symbol);
    }
    m_symbols.insert(symbol, new QImage(std::move(image)));
    return *m_symbols.object(symbol);
}

void Sprites::paint(QPainter& painter, const Symbol& symbol, QPointF middle, bool between)
{
    const auto& image = imageOf(symbol);
    const auto corner = middle - QPointF(1, 1) * reachOf(symbol);
    if (!between) {
        painter.drawImage(corner, image);
        return;
    }
    // Qt rounds a plain copy to whole pixels, and interpolates only what it has to stretch.
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(corner, image.deviceIndependentSize() * 1.001), image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

QSize Sprites::sizeOf(const Caption& caption)
{
    if (const auto* size = m_sizes.object(caption))
        return *size;
    const int text =
        std::min(widestCaption, QFontMetrics(captionFont(caption)).horizontalAdvance(caption.text) + 1);
    const auto size = caption.tag ? QSize(text + 12, 19) : QSize(text + 4, 16);
    m_sizes.insert(caption, new QSize(size));
    return size;
}

void Sprites::paint(QPainter& painter, const Caption& caption, QPointF topLeft)
{
    if (!m_captions.contains(caption)) {
        const QRect box({}, sizeOf(caption));
        auto image = blankImage(box.size(), m_pixelRatio);
        {
            QPainter own(&image);
            (caption.tag ? paintTag : paintOnGround)(own, caption, box);
        }
        m_captions.insert(caption, new QImage(std::move(image)));
    }
    painter.drawImage(topLeft, *m_captions.object(caption));
}

} // namespace tiffin::ui::map
