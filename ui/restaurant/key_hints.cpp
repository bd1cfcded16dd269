#include "ui/restaurant/key_hints.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

KeyHints::KeyHints(std::vector<Hint> hints, QWidget* parent) : QWidget(parent), m_hints(std::move(hints))
{
    speakPaintedWords(this);
    setFixedHeight(20);
}

void KeyHints::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto font = fontOf(TextStyle::Small);
    const QFontMetrics metrics(font);
    int left = 2;
    const auto next = [&](const QString& text) {
        const QRect box(left, 0, metrics.horizontalAdvance(text) + 12, height());
        left += box.width();
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    for (const auto& hint : m_hints) {
        const auto cap = next(hint.keys);
        const auto effect = next(hint.effect);
        if (left > width())
            break;
        paintBox(painter, cap, 4, theme().card, theme().line);
        paintText(painter, cap, hint.keys, font, theme().text, Qt::AlignHCenter);
        paintText(painter, effect, hint.effect, font, theme().mutedText, Qt::AlignHCenter);
        left += 12;
    }
}

} // namespace tiffin::ui
