#include "ui/dispatch/plain_proposers.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/effect.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

PlainProposer::PlainProposer(Desk& desk, Draft draft) : Proposer(desk), m_draft(std::move(draft))
{
    hide();
}

void PlainProposer::propose(Listener answer)
{
    if (m_draft.intent == Intent::Release)
        answer(release());
    else if (m_draft.intent == Intent::Relieve)
        proposeRelief(answer);
    else if (m_draft.intent == Intent::Return)
        proposeReturn(answer);
    else
        proposeOverride({OverrideKind::Unassign, m_draft.orders}, std::move(answer));
}

Proposal PlainProposer::release() const
{
    // Releasing moves no stop, so there is nothing to ask.
    OverridePreview effect;
    for (const auto id : m_draft.orders) {
        const auto* order = m_desk.view().orders().find(id);
        if (const auto at = order && order->courierId ? Phrases::arrivalOf(*order, m_desk) : std::nullopt)
            effect.arrivals.push_back({id, at, at});
    }
    Proposal proposal{ReleaseOrders{versionsOf(m_draft.orders)}, effectOf(effect, m_desk)};
    proposal.rows.push_back(noteRow(tr("The planner takes over again, from its next tick.")));
    proposal.summary =
        tr("Released %1 to the planner.").arg(Wording::orderNumbers(m_draft.orders, m_desk.view()));
    return proposal;
}

void PlainProposer::proposeRelief(const Listener& answer)
{
    const auto courier = *m_draft.courier;
    const auto route = m_desk.view().routes().at(courier);
    m_desk.ask(PreviewRelief{courier}, this, [=, this](const Result<OverridePreview>& reply) {
        if (!reply)
            return answer(reply.error());
        Proposal proposal{RelieveCourier{courier, route.version}, effectOf(*reply, m_desk),
                          !reply->warnings.empty(),
                          tr("%1 is off shift.").arg(Wording::courier(courier, m_desk.view()))};
        const bool replans = std::ranges::count(route.stops, StopKind::Pickup, &Stop::kind) > 0;
        proposal.rows.push_back(noteRow(
            replans ? tr("What they have not picked up goes back to the planner. Its times are with the best "
                         "other courier as things stand.")
                    : tr("They are given no more trips.")));
        answer(std::move(proposal));
    });
}

void PlainProposer::proposeReturn(const Listener& answer)
{
    m_returned.clear();
    for (const auto id : m_draft.orders) {
        m_desk.ask(GetOrder{id}, this, [=, this](const Result<OrderRecord>& record) {
            if (!record)
                return answer(record.error());
            m_returned.push_back(record->order);
            if (m_returned.size() < m_draft.orders.size())
                return;
            emit named(Phrases::numbersOf(m_returned));
            m_desk.ask(PreviewReturn{m_draft.orders}, this, [=, this](const Result<OverridePreview>& reply) {
                answer(reply ? Answer(returning(*reply)) : Answer(reply.error()));
            });
        });
    }
}

Proposal PlainProposer::returning(const OverridePreview& effect) const
{
    ReturnOrders command;
    SheetRows rows{headingRow(tr("Going back"))};
    for (const auto& order : m_returned) {
        command.orders.push_back({order.id, order.version});
        rows.push_back(
            {.kind = SheetRow::Kind::Item,
             .text = tr("%1 to %2", "an order and its restaurant")
                         .arg(Wording::orderNumber(order.number), m_desk.nameOf(order.restaurantId)),
             .detail = m_desk.nameOf(order.courierId.value_or(CourierId())),
             .remark = order.isLive() ? tr("Will fail") : tr("Has failed"),
             .icon = Icon::Undo,
             .tone = Tone::Danger});
    }
    std::ranges::move(effectOf(effect, m_desk), std::back_inserter(rows));
    rows.push_back(noteRow(tr("The courier rides back once the bag is otherwise empty. A failed delivery "
                              "cannot be undone, but it can be sent again.")));
    return {command, rows, false, tr("Sent %1 back.").arg(Phrases::numbersOf(m_returned))};
}

} // namespace tiffin::ui
