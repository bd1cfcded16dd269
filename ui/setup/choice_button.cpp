#include "ui/setup/choice_button.h"

#include "ui/widgets/painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

ChoiceButton::ChoiceButton(Icon icon, const QString& title, QString detail, Look look, QWidget* parent)
    : QAbstractButton(parent), m_icon(icon), m_title(title), m_detail(std::move(detail)), m_look(look)
{
    setAccessibleName(m_title);
    setAccessibleDescription(m_detail);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFixedHeight(look == Look::Row ? 48 : 70);
}

void ChoiceButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    const auto& colours = theme();
    const bool isRow = m_look == Look::Row;
    const auto resting = isRow ? colours.window : colours.card;
    paintBox(painter, rect(), 8, underMouse() && isEnabled() ? colours.hover : resting,
             hasFocus() ? colours.ink(Tone::Accent) : (isRow ? QColor() : colours.line));

    const auto placed = [this](const QRect& box) {
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    const int side = isRow ? 30 : 40;
    const int margin = isRow ? 9 : 15;
    const auto tile = placed({margin, (height() - side) / 2, side, side});
    const bool leads = m_look == Look::Leading;
    paintBox(painter, tile, 8,
             leads ? colours.ink(Tone::Accent) : colours.wash(isRow ? Tone::Neutral : Tone::Accent));
    paintIcon(painter, m_icon, QRectF(tile).adjusted(side / 5.0, side / 5.0, -side / 5.0, -side / 5.0),
              leads ? colours.onInk : colours.ink(isRow ? Tone::Neutral : Tone::Accent));

    const int left = 2 * margin + side;
    const int room = width() - left - margin;
    const int line = isRow ? 17 : 20;
    const auto small = fontOf(TextStyle::Small);
    paintText(painter, placed({left, height() / 2 - line, room, line}), m_title,
              fontOf(isRow ? 13 : 14, QFont::DemiBold), colours.text);
    paintText(painter, placed({left, height() / 2, room, line}),
              QFontMetrics(small).elidedText(m_detail, isRow ? Qt::ElideMiddle : Qt::ElideRight, room - 2),
              small, colours.mutedText);
}

void ChoiceButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace tiffin::ui
