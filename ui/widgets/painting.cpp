#include "ui/widgets/painting.h"

#include <QPainter>

namespace tiffin::ui {

int paintText(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment)
{
    if (text.isEmpty() || box.width() <= 0)
        return 0;
    const QFontMetricsF metrics(font);
    auto line = QString(text).replace('\n', ' ');
    auto width = metrics.horizontalAdvance(line);
    // A box that was sized by QFontMetrics may be narrower than its text by a rounding.
    if (width > box.width() + 1) {
        line = metrics.elidedText(line, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(line);
    }
    painter.setFont(font);
    painter.setPen(colour);
    const auto flags = (alignment & Qt::AlignHorizontal_Mask) | Qt::AlignVCenter;
    painter.drawText(box, flags.toInt() | Qt::TextSingleLine | Qt::TextDontClip, line);
    return static_cast<int>(std::ceil(width));
}

void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& edge)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.setPen(edge.isValid() ? QPen(edge) : QPen(Qt::NoPen));
    painter.drawRoundedRect(edge.isValid() ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
    painter.restore();
}

QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    const bool isLong = text.size() > 80 && !text.contains('\n');
    return QString("<p style='white-space:%1'>%2</p>").arg(isLong ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

} // namespace tiffin::ui
