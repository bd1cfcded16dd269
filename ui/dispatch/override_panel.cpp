#include "ui/dispatch/override_panel.h"

#include "ui/dispatch/grounds_row.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/widgets/label.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>

namespace tiffin::ui {

OverridePanel::OverridePanel(Desk& desk, Draft draft, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_draft(std::move(draft)),
      m_hold(desk.holdTime()),
      m_proposer(Proposer::makeFor(m_draft, desk)),
      m_title(new Label(title(Wording::orderNumbers(m_draft.orders, desk.view())), TextStyle::Display)),
      m_grounds(new GroundsRow(m_draft, desk)),
      m_effect(new Sheet),
      m_back(new QPushButton(tr("Go back"))),
      m_confirm(new QPushButton(verb()))
{
    speakItems(this, QAccessible::Grouping, {});
    setVariant(this, Variant::Panel);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(m_title->text());
    m_effect->setObjectName("effect");
    m_effect->setAccessibleName(tr("What it would do"));
    m_effect->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeHeader());
    column->addWidget(m_proposer, m_proposer->sizePolicy().verticalPolicy() == QSizePolicy::Ignored ? 1 : 0);
    column->addWidget(makeRule());
    column->addWidget(m_effect, 1);
    column->addWidget(makeRule());
    column->addWidget(m_grounds);
    column->addWidget(makeFooter());
    if (m_proposer->isVisibleTo(this))
        setFocusProxy(m_proposer);
    // A message is its own reason.
    m_grounds->setVisible(m_draft.intent != Intent::Message);
    for (const auto& [key, by] : {std::pair(backKey(), -1), std::pair(onwardKey(), 1)})
        new QShortcut(
            Qt::ALT | key, this, this, [this, by] { m_grounds->turn(by); }, Qt::WidgetWithChildrenShortcut);

    connect(m_proposer, &Proposer::changed, this, &OverridePanel::preview);
    connect(m_proposer, &Proposer::named, this,
            [this](const QString& orders) { m_title->setText(title(orders)); });
    preview();
}

bool OverridePanel::tryCourier(CourierId courier)
{
    if ((m_draft.intent == Intent::HandOver && courier == m_draft.courier) || !m_proposer->adopt(courier))
        return false;
    preview();
    return true;
}

void OverridePanel::confirm()
{
    if (!m_confirm->isEnabled())
        return;
    m_confirm->setEnabled(false);
    const auto giveGrounds = [this]<class Command>(Command& command) {
        if constexpr (std::is_same_v<Command, ReturnOrders>) {
            command.reason = m_grounds->endReason();
            command.note = m_grounds->grounds().note;
        } else if constexpr (requires { command.grounds; }) {
            command.grounds = m_grounds->grounds();
        }
    };
    std::visit(giveGrounds, m_proposal->command);
    emit confirmed(*m_proposal);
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
    lines->addWidget(m_title);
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

QString OverridePanel::title(const QString& orders) const
{
    const auto courier = m_draft.courier ? Wording::courier(*m_draft.courier, m_desk.view()) : QString();
    switch (m_draft.intent) {
    case Intent::Reorder:
        return tr("%1's stops").arg(courier);
    case Intent::HandOver:
        return tr("%1's load").arg(courier);
    case Intent::Relieve:
        return tr("Sign %1 off").arg(courier);
    case Intent::Message:
        return courier.isEmpty() ? tr("Message about %1").arg(orders) : tr("Message %1").arg(courier);
    case Intent::Resend:
        return tr("Send %1 again").arg(orders);
    default:
        return tr("%1 %2", "an override's verb, and its orders").arg(verb(), orders);
    }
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
    case Intent::Edit:
        return tr("Change");
    case Intent::HandOver:
        return tr("Hand over");
    case Intent::Relieve:
        return tr("Sign off");
    case Intent::Return:
        return tr("Return");
    case Intent::Message:
    case Intent::Resend:
        break;
    }
    return tr("Send");
}

void OverridePanel::preview()
{
    m_proposal.reset();
    m_confirm->setEnabled(false);
    m_proposer->propose([this, query = ++m_query](Proposer::Answer answer) {
        if (query == m_query)
            present(std::move(answer));
    });
}

void OverridePanel::present(Proposer::Answer answer)
{
    const auto* waiting = std::get_if<EmptyState>(&answer);
    m_effect->setEmptyState(waiting ? std::optional(*waiting) : std::nullopt);
    SheetRows rows;
    if (const auto* refusal = std::get_if<Error>(&answer)) {
        rows = {calloutRow(refusal->message, Tone::Danger, Icon::Slash)};
    } else if (!waiting) {
        m_proposal = std::get<Proposal>(std::move(answer));
        rows = leftOut();
        std::ranges::copy(m_proposal->rows, std::back_inserter(rows));
    }
    m_effect->setRows(std::move(rows));
    m_confirm->setText(m_proposal && m_proposal->warned ? tr("%1 anyway", "an override's verb").arg(verb())
                                                        : verb());
    m_confirm->setEnabled(m_proposal.has_value());
    emit previewed(m_proposal && m_proposal->route ? &*m_proposal->route : nullptr);
}

SheetRows OverridePanel::leftOut() const
{
    auto others = m_desk.selection().orders();
    const auto named =
        std::erase_if(others, [this](OrderId id) { return std::ranges::count(m_draft.orders, id) > 0; });
    const auto numbers = Wording::orderNumbers(others, m_desk.view());
    // A split leaves one order with its courier, and a courier's route holds what it holds.
    if (named == 0 || numbers.isEmpty() || m_draft.intent == Intent::Split ||
        m_draft.intent == Intent::Reorder)
        return {};
    return {calloutRow(tr("Left out, since this does not apply to them: %1").arg(numbers), Tone::Info,
                       Icon::Info)};
}

} // namespace tiffin::ui
