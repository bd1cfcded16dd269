#pragma once

#include "ui/widgets/chip.h"

#include <QRect>

namespace tiffin::ui {

/// Paints pieces along one line, each taking its room from the start or from the end of what is left. What
/// is painted last is elided first. A right-to-left painter mirrors it.
class Strip {
public:
    Strip(QPainter& painter, const QRect& line) : m_painter(painter), m_line(line), m_left(line) {}

    Strip& text(const QString& text, TextStyle style, const QColor& colour);
    Strip& endText(const QString& text, TextStyle style, const QColor& colour);
    Strip& icon(Icon icon, const QColor& colour, int side = 14);
    Strip& endIcon(Icon icon, const QColor& colour, int side = 14);
    Strip& chip(const Chip& chip);
    Strip& endChip(const Chip& chip);

    /// Gives the next so many pixels, for a painter of the caller's own.
    QRect take(int width, int gap = usualGap);
    QRect takeEnd(int width, int gap = usualGap);
    QRect rest() { return take(m_left.width()); }

private:
    static constexpr int usualGap = 6;

    QPainter& m_painter;
    QRect m_line;
    QRect m_left;
};

int widthOf(const QString& text, TextStyle style);
/// A box of the given size in the middle of another.
QRect centred(const QRect& box, int width, int height);

} // namespace tiffin::ui
