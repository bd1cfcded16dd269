#include "ui/widgets/painting.h"

#include "core/local_text.h"
#include "ui/widgets/transcript.h"

#include <QHash>
#include <QPainter>

namespace tiffin::ui {

int paintText(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment)
{
    if (text.isEmpty() || box.width() <= 0)
        return 0;
    transcribe(painter, box, text);
    auto line = QString(text).replace('\n', ' ');
    auto width = textWidth(line, font);
    // A box that was sized by QFontMetrics may be narrower than its text by a rounding.
    if (width > box.width() + 1) {
        line = QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width());
        width = textWidth(line, font);
        // The letters that make it run from the right may be the ones that were cut.
        if (inOwnDirection(text).startsWith(u'\u2067'))
            line.prepend(u'\u200f');
    }
    painter.setFont(font);
    painter.setPen(colour);
    const auto flags = (alignment & Qt::AlignHorizontal_Mask) | Qt::AlignVCenter;
    painter.drawText(box, flags.toInt() | Qt::TextSingleLine | Qt::TextDontClip, inOwnDirection(line));
    return static_cast<int>(std::ceil(width));
}

double textWidth(const QString& text, const QFont& font)
{
    constexpr qsizetype mostKept = 4096;
    thread_local QHash<std::pair<std::size_t, QString>, double> widths;
    // The hash of a font leaves out its spacing and capitals.
    const std::pair key(qHashMulti(0, font, font.letterSpacing(), font.capitalization()), text);
    if (const auto known = widths.constFind(key); known != widths.constEnd())
        return *known;
    if (widths.size() >= mostKept)
        widths.clear();
    return widths[key] = QFontMetricsF(font).horizontalAdvance(text);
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
