#include "ui/alerts/alert_pages.h"

#include "ui/dispatch/parts/pane.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

AlertPages::AlertPages()
    : m_range(mutedLabel({}, TextStyle::Caption)),
      m_back(makeIconButton("earlierAlerts", Icon::ChevronLeft, tr("The alerts before these"))),
      m_onward(makeIconButton("laterAlerts", Icon::ChevronRight, tr("The alerts after these")))
{
    m_range->setObjectName("alertRange");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 6, 0);
    row->setSpacing(0);
    row->addWidget(m_range, 1);
    for (auto* button : {m_back, m_onward}) {
        button->setIconSize({14, 14});
        button->setFixedSize(28, 22);
        connect(button, &QPushButton::clicked, this, [this, button] { turn(button == m_back ? -1 : 1); });
        row->addWidget(button);
    }
}

std::optional<AlertRank> AlertPages::after() const
{
    return m_starts.empty() ? std::nullopt : std::optional(m_starts.back());
}

void AlertPages::follow(const AlertList& list, int total)
{
    m_next = list.next;
    const int last = list.above + static_cast<int>(list.items.size());
    m_range->setText(tr("%L1–%L2 of %L3").arg(list.above + 1).arg(last).arg(total));
    m_back->setEnabled(!m_starts.empty());
    m_onward->setEnabled(m_next.has_value());
    setVisible(m_next || !m_starts.empty());
}

void AlertPages::turn(int by)
{
    if (by > 0 && m_next)
        m_starts.push_back(*m_next);
    else if (by < 0 && !m_starts.empty())
        m_starts.pop_back();
    else
        return;
    m_next.reset();
    emit turned(by);
}

void AlertPages::rewind()
{
    m_starts.clear();
    m_next.reset();
}

} // namespace tiffin::ui
