#include "ui/dispatch/proposer.h"

#include "ui/dispatch/choosers.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/effect.h"
#include "ui/dispatch/message_writer.h"
#include "ui/dispatch/order_editors.h"
#include "ui/dispatch/plain_proposers.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

QString summaryOfTrip(OverrideKind kind, const QString& orders, const QString& courier)
{
    if (kind == OverrideKind::Reorder)
        return Proposer::tr("Reordered %1's stops.").arg(courier);
    return (kind == OverrideKind::Batch   ? Proposer::tr("Batched %1 for %2.")
            : kind == OverrideKind::Split ? Proposer::tr("Split %1 off to %2.")
                                          : Proposer::tr("Assigned %1 to %2."))
        .arg(orders, courier);
}

Proposal proposalOf(const PreviewOverride& wanted, const OverridePreview& preview, const Desk& desk)
{
    Proposal proposal{.rows = effectOf(preview, desk), .warned = !preview.warnings.empty()};
    const auto orders = Wording::orderNumbers(wanted.orderIds, desk.view());
    if (!preview.assign) {
        proposal.command = preview.unassign.value_or(UnassignOrders());
        proposal.rows.push_back(
            noteRow(Proposer::tr("It stays on hold, with no courier, until you assign or release it.")));
        proposal.summary = Proposer::tr("Put %1 on hold.").arg(orders);
        return proposal;
    }
    const auto& trip = *preview.assign;
    const auto courier = Wording::courier(trip.courierId, desk.view());
    proposal.command = trip;
    proposal.rows.push_back(noteRow(
        wanted.kind == OverrideKind::Reorder
            ? Proposer::tr("The courier follows the new sequence at once.")
            : Proposer::tr("%1 gets this at once, with no offer. The planner leaves it alone until you "
                           "release it.")
                  .arg(courier)));
    proposal.summary = summaryOfTrip(wanted.kind, orders, courier);
    proposal.route = Route{.id = trip.courierId, .stops = trip.stops};
    return proposal;
}

} // namespace

Proposer* Proposer::makeFor(const Draft& draft, Desk& desk)
{
    switch (draft.intent) {
    case Intent::Batch:
        if (draft.orders.size() == 1 || shareATrip(draft.orders, desk.view()))
            return new PartnerChooser(desk, draft.orders);
        return new TripChooser(desk, {OverrideKind::Batch, draft.orders, draft.courier});
    case Intent::Assign:
        return new TripChooser(desk, {OverrideKind::Assign, draft.orders, draft.courier});
    case Intent::Split:
        return new TripChooser(desk, {OverrideKind::Split, draft.orders, draft.courier});
    case Intent::Reorder:
        return new SequenceChooser(desk, {OverrideKind::Reorder, draft.orders, draft.courier});
    case Intent::HandOver:
        return new TakerChooser(desk, *draft.courier, draft.taker);
    case Intent::Edit:
        return new OrderEditor(desk, draft.orders.front());
    case Intent::Resend:
        return new ResendEditor(desk, draft.orders.front());
    case Intent::Message:
        return new MessageWriter(desk, draft);
    case Intent::Unassign:
    case Intent::Hold:
    case Intent::Release:
    case Intent::Relieve:
    case Intent::Return:
        break;
    }
    return new PlainProposer(desk, draft);
}

void Proposer::proposeOverride(const PreviewOverride& wanted, Listener answer)
{
    m_desk.ask(wanted, this,
               [this, wanted, answer = std::move(answer)](const Result<OverridePreview>& reply) {
                   answer(reply ? Answer(proposalOf(wanted, *reply, m_desk)) : Answer(reply.error()));
               });
}

std::vector<OrderVersion> Proposer::versionsOf(const std::vector<OrderId>& orders) const
{
    std::vector<OrderVersion> versions;
    for (const auto id : orders) {
        if (const auto* order = m_desk.view().orders().find(id))
            versions.push_back({id, order->version});
    }
    return versions;
}

} // namespace tiffin::ui
