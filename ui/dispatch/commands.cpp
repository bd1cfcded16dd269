#include "ui/dispatch/commands.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/effect.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/widgets/reason_dialog.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

Commands::Commands(Desk& desk, Toast* toast) : QObject(toast), m_desk(desk), m_toast(toast) {}

void Commands::carryOut(const Draft& draft, const OverridePreview& preview)
{
    const auto summary = summaryOf(draft, preview);
    const auto done = std::bind_front(&Commands::conclude, this, summary);
    if (preview.assign) {
        m_desk.ask(*preview.assign, this, done);
    } else if (draft.intent != Intent::Release) {
        m_desk.ask(*preview.unassign, this, done);
    } else {
        m_desk.ask(ReleaseOrders{preview.unassign->orders}, this, [this, summary](const Result<Done>& reply) {
            if (reply)
                m_undo.reset();
            emit concluded();
            report(reply ? nullptr : &reply.error(), summary);
        });
    }
}

void Commands::move(const Order& order, Status to)
{
    if (!needsReason(to))
        return send({order.id, order.status, to}, recorderOf(order, to));
    if (std::exchange(m_askingReason, true))
        return;
    if (!order.courierId)
        return askReason(order, to, {});
    m_desk.ask(PreviewOverride{OverrideKind::Cancel, {order.id}}, this,
               [this, order, to, hold = m_desk.holdTime()](const Result<OverridePreview>& reply) {
                   auto effect = reply.value_or(OverridePreview());
                   std::erase_if(effect.arrivals,
                                 [&](const ArrivalChange& change) { return change.orderId == order.id; });
                   askReason(order, to, effect);
               });
}

void Commands::undo()
{
    if (!m_undo)
        return m_toast->tell(tr("There is no override to undo."), Tone::Info);
    m_desk.ask(*std::exchange(m_undo, std::nullopt), this, [this](const Result<Done>& reply) {
        report(reply ? nullptr : &reply.error(), tr("The override is undone."));
    });
}

QString Commands::summaryOf(const Draft& draft, const OverridePreview& preview) const
{
    const auto& view = m_desk.view();
    std::vector<OrderId> ids;
    for (const auto& order : preview.assign ? preview.assign->orders : preview.unassign->orders)
        ids.push_back(order.id);
    const auto orders = Wording::orderNumbers(ids, view);
    const auto courier = preview.assign ? Wording::courier(preview.assign->courierId, view) : QString();
    switch (draft.intent) {
    case Intent::Assign:
        return tr("Assigned %1 to %2.").arg(orders, courier);
    case Intent::Batch:
        return tr("Batched %1 for %2.").arg(orders, courier);
    case Intent::Split:
        return tr("Split %1 off to %2.").arg(orders, courier);
    case Intent::Unassign:
    case Intent::Hold:
        return tr("Put %1 on hold.").arg(orders);
    case Intent::Release:
        return tr("Released %1 to the planner.").arg(orders);
    case Intent::Reorder:
        return tr("Reordered %1's stops.").arg(courier);
    default:
        return {};
    }
}

void Commands::conclude(const QString& summary, Result<UndoOverride> reply)
{
    emit concluded();
    if (!reply)
        return report(&reply.error(), {});
    m_undo = std::move(*reply);
    m_toast->offer(summary, tr("Undo"), [this] { undo(); });
    emit m_desk.acted();
}

void Commands::askReason(const Order& order, Status to, const OverridePreview& effect)
{
    auto* dialog = new ReasonDialog(to, Wording::orderNumber(order.number), m_toast->parentWidget());
    if (!effect.arrivals.empty()) {
        auto* sheet = new Sheet;
        sheet->setObjectName("effect");
        sheet->setSideMargin(0);
        sheet->setFocusPolicy(Qt::NoFocus);
        sheet->setRows(effectOf(effect, m_desk));
        sheet->setFixedHeight(std::min(sheet->sizeHint().height(), 240));
        dialog->addDetail(sheet);
    }
    connect(dialog, &ReasonDialog::reasonGiven, this,
            [this, id = order.id, from = order.status, to](EndReason reason, const QString& note) {
                send({id, from, to, reason, note});
            });
    connect(dialog, &QDialog::finished, this, [this, hold = m_desk.holdTime()]() mutable {
        m_askingReason = false;
        hold.reset();
    });
    dialog->open();
}

void Commands::send(const MoveOrder& move, Actor actor)
{
    // The dialog's hold on time lasts until the answer, or the order might move on in between.
    m_desk.ask(
        move, this,
        [this, hold = move.reason ? m_desk.holdTime() : nullptr](const Result<Order>& reply) {
            report(reply ? nullptr : &reply.error(),
                   reply ? tr("%1: %2", "an order, and its new status")
                               .arg(Wording::orderNumber(reply->number), Wording::of(reply->status))
                         : QString());
        },
        std::move(actor));
}

void Commands::report(const Error* refusal, const QString& success)
{
    refusal ? m_toast->refuse(*refusal) : m_toast->tell(success);
    emit m_desk.acted();
}

} // namespace tiffin::ui
