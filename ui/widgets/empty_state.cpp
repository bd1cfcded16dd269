#include "ui/widgets/empty_state.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/transcript.h"

#include <QPainter>

namespace tiffin::ui {

void paintEmptyState(QPainter& painter, const QRect& area, const EmptyState& state)
{
    constexpr int iconSide = 28;
    constexpr int titleHeight = 24;
    constexpr int wrapped = static_cast<int>(Qt::AlignHCenter) | Qt::TextWordWrap;
    const int width = std::min(area.width() - 32, 320);
    const auto adviceFont = fontOf(TextStyle::Small);
    const int adviceHeight =
        QFontMetrics(adviceFont).boundingRect(0, 0, width, area.height(), wrapped, state.advice).height();
    const int iconHeight = area.height() >= titleHeight + adviceHeight + 2 * iconSide ? iconSide + 8 : 0;

    const int left = area.x() + (area.width() - width) / 2;
    const int top = area.y() + (area.height() - iconHeight - titleHeight - adviceHeight) / 2;
    if (iconHeight > 0)
        paintIcon(painter, state.icon, QRect(left + (width - iconSide) / 2, top, iconSide, iconSide),
                  theme().mutedText);
    paintText(painter, {left, top + iconHeight, width, titleHeight}, state.title, fontOf(TextStyle::Strong),
              theme().text, Qt::AlignHCenter);
    const QRect advice(left, top + iconHeight + titleHeight, width, adviceHeight);
    transcribe(painter, advice, state.advice);
    painter.setFont(adviceFont);
    painter.setPen(theme().mutedText);
    painter.drawText(advice, wrapped, state.advice);
}

} // namespace tiffin::ui
