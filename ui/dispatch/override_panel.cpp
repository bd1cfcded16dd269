#include "ui/dispatch/override_panel.h"

#include "ui/dispatch/chooser.h"
#include "ui/dispatch/effect.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace tiffin::ui {

OverridePanel::OverridePanel(Desk& desk, Draft draft, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_draft(std::move(draft)),
      m_hold(desk.holdTime()),
      m_chooser(Chooser::makeFor(m_draft, desk)),
      m_effect(new Sheet),
      m_back(new QPushButton(tr("Go back"))),
      m_confirm(new QPushButton(verb()))
{
    setVariant(this, Variant::Panel);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(title());
    m_effect->setObjectName("effect");
    m_effect->setAccessibleName(tr("What it would do"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeHeader());
    if (m_chooser) {
        // Fixed shares, so that the list does not move under the pointer as the effect changes length.
        m_effect->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        m_chooser->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        column->addWidget(m_chooser, 1);
        setFocusProxy(m_chooser);
        connect(m_chooser, &Chooser::changed, this, &OverridePanel::preview);
    }
    column->addWidget(makeRule());
    column->addWidget(m_effect, 1);
    column->addWidget(makeRule());
    column->addWidget(makeFooter());
    preview();
}

bool OverridePanel::tryCourier(CourierId courier)
{
    if (!m_chooser || !m_chooser->adopt(courier))
        return false;
    preview();
    return true;
}

void OverridePanel::confirm()
{
    if (!m_confirm->isEnabled())
        return;
    m_confirm->setEnabled(false);
    emit confirmed(m_draft, *m_preview);
}

void OverridePanel::retire()
{
    blockSignals(true);
    ++m_query;
    m_hold.reset();
}

void OverridePanel::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape || (enter && m_back->hasFocus()))
        emit dismissed();
    else if (enter && !event->isAutoRepeat())
        confirm();
    else if (!enter)
        event->ignore();
}

QWidget* OverridePanel::makeHeader()
{
    auto* header = new QWidget;
    auto* lines = new QVBoxLayout(header);
    lines->setContentsMargins(14, 12, 14, 10);
    lines->setSpacing(2);
    lines->addWidget(new Label(title(), TextStyle::Display));
    lines->addWidget(mutedLabel(m_hold ? tr("A preview. Time stands still until you decide.")
                                       : tr("A preview. Nothing changes until you confirm.")));
    return header;
}

QWidget* OverridePanel::makeFooter()
{
    m_back->setObjectName("back");
    m_back->setToolTip(tr("Change nothing (Esc)"));
    m_confirm->setObjectName("confirm");
    m_confirm->setToolTip(tr("Confirm (Enter)"));
    setVariant(m_back, Variant::Plain);
    setVariant(m_confirm, Variant::Primary);
    connect(m_back, &QPushButton::clicked, this, &OverridePanel::dismissed);
    connect(m_confirm, &QPushButton::clicked, this, &OverridePanel::confirm);

    auto* footer = new QWidget;
    auto* buttons = new QHBoxLayout(footer);
    buttons->setContentsMargins(14, 10, 14, 10);
    for (auto* button : {m_back, m_confirm}) {
        button->setFixedHeight(34);
        buttons->addWidget(button, button == m_confirm ? 2 : 1);
    }
    return footer;
}

QString OverridePanel::title() const
{
    if (m_draft.intent == Intent::Reorder)
        return tr("%1's stops").arg(Wording::courier(*m_draft.courier, m_desk.view()));
    return tr("%1 %2", "an override's verb, and its orders")
        .arg(verb(), Wording::orderNumbers(m_draft.orders, m_desk.view()));
}

QString OverridePanel::verb() const
{
    switch (m_draft.intent) {
    case Intent::Assign: {
        const auto* order = m_desk.view().orders().find(m_draft.orders.front());
        return order && order->courierId ? tr("Reassign") : tr("Assign");
    }
    case Intent::Batch:
        return tr("Batch");
    case Intent::Split:
        return tr("Split");
    case Intent::Unassign:
        return tr("Unassign");
    case Intent::Hold:
        return tr("Hold");
    case Intent::Release:
        return tr("Release");
    case Intent::Reorder:
        return tr("Reorder");
    default:
        return {};
    }
}

void OverridePanel::preview()
{
    m_preview.reset();
    m_confirm->setEnabled(false);
    const int query = ++m_query;
    if (m_draft.intent == Intent::Release)
        return previewRelease();
    const auto wanted =
        m_chooser ? m_chooser->wanted() : PreviewOverride{OverrideKind::Unassign, m_draft.orders};
    if (!wanted) {
        m_effect->setRows({});
        m_effect->setEmptyState(EmptyState{Icon::Clock, tr("Nothing to preview yet"),
                                           m_draft.intent == Intent::Reorder
                                               ? tr("Move a stop to see what it does to each arrival.")
                                               : tr("Choose above to see what it does to each arrival.")});
        emit previewed(nullptr);
        return;
    }
    m_desk.ask(*wanted, this, [this, query](Result<OverridePreview> reply) {
        if (query == m_query)
            present(std::move(reply));
    });
}

void OverridePanel::previewRelease()
{
    // Releasing moves no stop, so there is nothing to ask.
    OverridePreview preview{.unassign = UnassignOrders()};
    for (const auto id : m_draft.orders) {
        const auto& order = m_desk.view().orders().at(id);
        const auto at = order.courierId ? timeOf({StopKind::Dropoff, id}, m_desk.feed()) : std::nullopt;
        preview.unassign->orders.push_back({id, order.version});
        if (at)
            preview.arrivals.push_back({id, at, at});
    }
    present(std::move(preview));
}

void OverridePanel::present(Result<OverridePreview> reply)
{
    m_effect->setEmptyState(std::nullopt);
    if (!reply) {
        m_effect->setRows({calloutRow(reply.error().message, Tone::Danger, Icon::Slash)});
        m_confirm->setText(verb());
        emit previewed(nullptr);
        return;
    }
    m_preview = std::move(*reply);
    const auto& trip = m_preview->assign;
    if (trip && m_chooser)
        m_chooser->adopt(trip->courierId);

    auto rows = effectOf(*m_preview, m_desk);
    if (m_draft.intent == Intent::Release)
        rows.push_back(noteRow(tr("The planner takes over again, from its next tick.")));
    else if (m_draft.intent == Intent::Reorder)
        rows.push_back(noteRow(tr("The courier follows the new sequence at once.")));
    else if (trip)
        rows.push_back(noteRow(
            tr("%1 gets this at once, with no offer. The planner leaves it alone until you release it.")
                .arg(Wording::courier(trip->courierId, m_desk.view()))));
    else
        rows.push_back(noteRow(tr("It stays on hold, with no courier, until you assign or release it.")));
    m_effect->setRows(std::move(rows));
    m_confirm->setText(m_preview->warnings.empty() ? verb()
                                                   : tr("%1 anyway", "an override's verb").arg(verb()));
    m_confirm->setEnabled(true);
    emit previewed(trip ? &*trip : nullptr);
}

} // namespace tiffin::ui
