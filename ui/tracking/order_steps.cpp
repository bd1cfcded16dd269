#include "ui/tracking/order_steps.h"

#include "core/local_text.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

OrderSteps::OrderSteps(const ReviewedOrder& order, const City& city, QWidget* parent) : QWidget(parent)
{
    QStringList spoken;
    std::optional<Time> before;
    for (const auto& move : order.moves) {
        const auto clock = move.inferred ? tr("not marked") : Wording::clock(move.at, city);
        m_steps.push_back({Wording::of(move.status), clock,
                           before && !move.inferred ? Wording::duration(move.at - *before) : QString(),
                           move.inferred});
        spoken += m_steps.back().name + u' ' + clock;
        before = move.inferred ? before : move.at;
    }
    m_late = before > order.targetAt;
    setObjectName("orderSteps");
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(localList(spoken));
    setFixedHeight(64);
    setMinimumWidth(440);
}

void OrderSteps::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int count = static_cast<int>(m_steps.size());
    const int pitch = width() / std::max(count, 1);
    const auto box = [&](int left, int top, int width, int height) {
        return QStyle::visualRect(layoutDirection(), rect(), {left, top, width, height});
    };
    for (int index = 0; const auto& step : m_steps) {
        const int left = index * pitch, middle = left + pitch / 2;
        if (index > 0) {
            painter.fillRect(box(middle - pitch + 8, 20, pitch - 16, 2), theme().outline);
            paintText(painter, box(middle - pitch, 0, pitch, 16), step.took, fontOf(TextStyle::Caption),
                      theme().mutedText, Qt::AlignHCenter);
        }
        const auto ink =
            ++index < count ? theme().mutedText : theme().ink(m_late ? Tone::Danger : Tone::Good);
        paintBox(painter, box(middle - 5, 16, 10, 10), 5, step.inferred ? theme().card : ink, ink);
        paintText(painter, box(left, 30, pitch, 17), step.name, fontOf(TextStyle::Small), theme().text,
                  Qt::AlignHCenter);
        paintText(painter, box(left, 47, pitch, 17), step.clock, fontOf(TextStyle::Small), theme().mutedText,
                  Qt::AlignHCenter);
    }
}

} // namespace tiffin::ui
