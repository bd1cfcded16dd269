#include "ui/dispatch/commands.h"

#include "core/local_text.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/effect.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/reason_dialog.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

struct Commands::Tally {
    std::size_t awaited = 0;
    /// Words what was done, given the orders' numbers.
    std::function<QString(const QString&)> summary;
    Desk::Hold hold;
    QStringList done;
    QStringList refused;
    std::optional<Error> firstRefusal;
};

Commands::Commands(Desk& desk, Toast* toast) : QObject(toast), m_desk(desk), m_toast(toast) {}

template <Message M>
void Commands::conclude(const M& command, const QString& summary, Result<typename M::Reply> reply)
{
    emit concluded();
    if (!reply)
        return report(&reply.error(), {});
    if constexpr (!std::is_same_v<M, MessageCouriers>)
        m_undo.reset();
    if constexpr (std::is_same_v<typename M::Reply, UndoOverride>) {
        offerUndo(summary, std::move(*reply));
    } else if constexpr (std::is_same_v<M, ResendOrder>) {
        m_toast->tell(tr("%1, as %2.", "what was done, and a new order")
                          .arg(summary, Wording::orderNumber(reply->number)));
        m_desk.selection().selectOrder(reply->id);
    } else if constexpr (std::is_same_v<M, ReturnOrders>) {
        const Draft again{Intent::Resend, {command.orders.front().id}};
        command.orders.size() > 1
            ? m_toast->tell(summary)
            : m_toast->offer(summary, tr("Send again (G)"), [this, again] { emit overrideAsked(again); });
    } else {
        m_toast->tell(summary);
    }
    emit m_desk.acted();
}

void Commands::carryOut(const Proposal& proposal)
{
    const auto send = [&]<class M>(const M& command) {
        m_desk.ask(command, this, std::bind_front(&Commands::conclude<M>, this, command, proposal.summary));
    };
    std::visit(send, proposal.command);
}

void Commands::move(const std::vector<Order>& orders, Status to)
{
    if (!needsReason(to))
        return send(orders, {.to = to});
    if (std::exchange(m_askingReason, true))
        return;
    std::vector<OrderId> routed;
    for (const auto& order : orders) {
        if (order.courierId)
            routed.push_back(order.id);
    }
    if (routed.empty())
        return askReason(orders, to, {});
    m_desk.ask(PreviewOverride{OverrideKind::Cancel, routed}, this,
               [this, orders, routed, to, hold = m_desk.holdTime()](const Result<OverridePreview>& reply) {
                   auto effect = reply.value_or(OverridePreview());
                   std::erase_if(effect.arrivals, [&](const ArrivalChange& change) {
                       return std::ranges::count(routed, change.orderId) > 0;
                   });
                   askReason(orders, to, effect);
               });
}

void Commands::approve(const std::vector<AssignTrip>& trips)
{
    const auto tally = std::make_shared<Tally>(
        Tally{trips.size(), [](const QString& orders) { return tr("Approved %1.").arg(orders); }});
    for (const auto& trip : trips) {
        const auto orders = Wording::orderNumbers(decisionOf(trip).orderIds, m_desk.view());
        m_desk.ask(ApproveTrip{trip}, this, [this, tally, orders](const Result<Done>& reply) {
            count(*tally, orders, reply ? nullptr : &reply.error());
        });
    }
    m_desk.dropSuggestions(trips);
}

void Commands::offerUndo(const QString& summary, UndoOverride undo)
{
    m_undo = std::move(undo);
    m_toast->offer(summary, tr("Undo"), [this] { this->undo(); });
}

void Commands::undo()
{
    if (!m_undo)
        return m_toast->tell(tr("There is no override to undo."), Tone::Info);
    m_desk.ask(*std::exchange(m_undo, std::nullopt), this, [this](const Result<Done>& reply) {
        report(reply ? nullptr : &reply.error(), tr("The override is undone."));
    });
}

void Commands::askReason(const std::vector<Order>& orders, Status to, const OverridePreview& effect)
{
    auto* dialog = new ReasonDialog(to, Phrases::numbersOf(orders), m_toast->parentWidget());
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
            [this, orders, to](EndReason reason, const QString& note) {
                send(orders, {.to = to, .reason = reason, .note = note});
            });
    connect(dialog, &QDialog::finished, this, [this, hold = m_desk.holdTime()]() mutable {
        m_askingReason = false;
        hold.reset();
    });
    dialog->open();
}

void Commands::send(const std::vector<Order>& orders, const MoveOrder& move)
{
    const auto summary = [to = move.to](const QString& numbers) {
        return tr("%1: %2", "orders, and their new status").arg(numbers, Wording::of(to));
    };
    // The dialog's hold on time lasts until the answer, or an order might move on in between.
    const auto tally =
        std::make_shared<Tally>(Tally{orders.size(), summary, move.reason ? m_desk.holdTime() : nullptr});
    for (const auto& order : orders) {
        m_desk.ask(
            MoveOrder{order.id, order.status, move.to, move.reason, move.note}, this,
            [this, tally, number = Wording::orderNumber(order.number)](const Result<Order>& reply) {
                count(*tally, number, reply ? nullptr : &reply.error());
            },
            recorderOf(order, move.to));
    }
}

void Commands::count(Tally& tally, const QString& orders, const Error* refusal)
{
    (refusal ? tally.refused : tally.done) << orders;
    if (refusal && !tally.firstRefusal)
        tally.firstRefusal = *refusal;
    if (--tally.awaited > 0)
        return;
    tally.hold.reset();
    constexpr qsizetype mostNamed = 8;
    const auto listOf = [](const QStringList& all) {
        const auto named = localList(all.mid(0, mostNamed));
        const auto more = static_cast<int>(all.size() - mostNamed);
        return more > 0 ? tr("%1 and %n more", nullptr, more).arg(named) : named;
    };
    if (!tally.firstRefusal)
        return report(nullptr, tally.summary(listOf(tally.done)));
    if (tally.done.size() + tally.refused.size() > 1) {
        auto& message = tally.firstRefusal->message;
        message = tr("Not %1. %2", "orders that were refused, and why the first was")
                      .arg(listOf(tally.refused), message);
        if (!tally.done.isEmpty())
            message.prepend(tally.summary(listOf(tally.done)) + u'\n');
    }
    report(&*tally.firstRefusal, {});
}

void Commands::report(const Error* refusal, const QString& success)
{
    refusal ? m_toast->refuse(*refusal) : m_toast->tell(success);
    emit m_desk.acted();
}

} // namespace tiffin::ui
