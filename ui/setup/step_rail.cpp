#include "ui/setup/step_rail.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

StepRail::StepRail(QString title, QStringList steps, QWidget* parent)
    : QWidget(parent), m_title(std::move(title)), m_steps(std::move(steps)), m_skipped(m_steps.size())
{
    speakPaintedWords(this);
    setFixedWidth(220);
}

void StepRail::setCurrent(int step)
{
    m_current = step;
    setAccessibleName(tr("Step %1 of %2").arg(step + 1).arg(m_steps.size()));
    update();
}

void StepRail::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const auto placed = [this](const QRect& box) {
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    painter.fillRect(rect(), theme().window);
    painter.fillRect(placed({width() - 1, 0, 1, height()}), theme().line);
    paintLogo(painter, placed({21, 28, 30, 30}));
    paintText(painter, placed({60, 28, width() - 72, 30}), m_title, fontOf(TextStyle::Title), theme().text);
    for (int step = 0; step < m_steps.size(); ++step)
        paintStep(painter, step, {12, 88 + 42 * step, width() - 24, 38});
}

void StepRail::paintStep(QPainter& painter, int step, const QRect& row) const
{
    const bool isCurrent = step == m_current;
    const auto disc = QStyle::visualRect(layoutDirection(), row, {row.left() + 13, row.top() + 8, 22, 22});
    if (isCurrent)
        paintBox(painter, row, 8, theme().selected);
    if (step < m_current) {
        const auto tone = m_skipped[step] ? Tone::Neutral : Tone::Good;
        paintBox(painter, disc, 11, theme().wash(tone));
        paintIcon(painter, m_skipped[step] ? Icon::Minus : Icon::Check, disc.adjusted(4, 4, -4, -4),
                  theme().ink(tone));
    } else {
        paintBox(painter, disc, 11, isCurrent ? theme().ink(Tone::Accent) : theme().window,
                 isCurrent ? QColor() : theme().outline);
        paintText(painter, disc, locale().toString(step + 1), fontOf(12, QFont::DemiBold),
                  isCurrent ? theme().onInk : theme().mutedText, Qt::AlignHCenter);
    }
    paintText(painter, QStyle::visualRect(layoutDirection(), row, row.adjusted(48, 0, -8, 0)), m_steps[step],
              fontOf(isCurrent ? TextStyle::Strong : TextStyle::Body),
              step <= m_current ? theme().text : theme().mutedText);
}

void paintLogo(QPainter& painter, const QRect& square)
{
    const int inset = square.width() / 6;
    paintBox(painter, square, square.width() / 4.0, theme().ink(Tone::Accent));
    paintIcon(painter, Icon::Logo, square.adjusted(inset, inset, -inset, -inset), theme().onInk);
}

} // namespace tiffin::ui
