#include "ui/dispatch/parts/strip.h"

#include "ui/widgets/painting.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

Strip& Strip::text(const QString& text, TextStyle style, const QColor& colour)
{
    if (!text.isEmpty())
        paintText(m_painter, take(widthOf(text, style)), text, fontOf(style), colour);
    return *this;
}

Strip& Strip::endText(const QString& text, TextStyle style, const QColor& colour)
{
    if (!text.isEmpty())
        paintText(m_painter, takeEnd(widthOf(text, style), 8), text, fontOf(style), colour, Qt::AlignRight);
    return *this;
}

Strip& Strip::icon(Icon icon, const QColor& colour, int side)
{
    if (m_left.width() >= side)
        paintIcon(m_painter, icon, centred(take(side), side, side), colour);
    return *this;
}

Strip& Strip::endIcon(Icon icon, const QColor& colour, int side)
{
    if (m_left.width() >= side)
        paintIcon(m_painter, icon, centred(takeEnd(side), side, side), colour);
    return *this;
}

Strip& Strip::chip(const Chip& chip)
{
    const auto box = take(chipWidth(chip));
    paintChip(m_painter, centred(box, box.width(), Chip::usualHeight), chip);
    return *this;
}

Strip& Strip::endChip(const Chip& chip)
{
    const auto box = takeEnd(chipWidth(chip));
    paintChip(m_painter, centred(box, box.width(), Chip::usualHeight), chip);
    return *this;
}

QRect Strip::take(int width, int gap)
{
    const QRect piece(m_left.x(), m_left.y(), std::max(0, std::min(width, m_left.width())), m_left.height());
    m_left.adjust(piece.width() + gap, 0, 0, 0);
    return QStyle::visualRect(m_painter.layoutDirection(), m_line, piece);
}

QRect Strip::takeEnd(int width, int gap)
{
    width = std::max(0, std::min(width, m_left.width()));
    const QRect piece(m_left.right() + 1 - width, m_left.y(), width, m_left.height());
    m_left.adjust(0, 0, -width - gap, 0);
    return QStyle::visualRect(m_painter.layoutDirection(), m_line, piece);
}

int widthOf(const QString& text, TextStyle style)
{
    return static_cast<int>(std::ceil(textWidth(text, fontOf(style))));
}

QRect centred(const QRect& box, int width, int height)
{
    return {box.x() + (box.width() - width) / 2, box.y() + (box.height() - height) / 2, width, height};
}

} // namespace tiffin::ui
