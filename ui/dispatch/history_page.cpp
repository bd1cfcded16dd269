#include "ui/dispatch/desk.h"
#include "ui/dispatch/dossiers.h"
#include "ui/dispatch/page.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

struct PastStep {
    Time at;
    QString text;
    QString detail;
    Tone tone = Tone::Neutral;
    /// What is said under it.
    QString note;
};

QString stepNameOf(Status status)
{
    if (status == Status::Placed)
        return Page::tr("Placed");
    return status == Status::PickedUp ? Page::tr("Picked up") : Wording::of(status);
}

PastStep stepOf(const OrderMove& move, const LiveView& view)
{
    QString detail;
    if (move.inferred)
        detail = Page::tr("inferred");
    else if (move.actor.role == Role::Dispatcher || needsReason(move.status))
        detail = Page::tr("by %1").arg(Wording::of(move.actor, view));
    return {move.at, stepNameOf(move.status), detail, needsReason(move.status) ? Tone::Danger : Tone::Good};
}

PastStep stepOf(const AssignmentSpell& spell, Desk& desk)
{
    const auto courier = desk.nameOf(spell.courierId);
    PastStep step{spell.madeAt,
                  spell.offered ? Page::tr("Offered to %1").arg(courier)
                                : Page::tr("Given to %1").arg(courier),
                  {},
                  Tone::Warning};
    if (spell.outcome == AssignmentEnd::Declined) {
        step.detail = Page::tr("declined");
    } else if (spell.outcome == AssignmentEnd::Lapsed) {
        step.detail = Page::tr("no answer");
    } else if (spell.outcome == AssignmentEnd::Withdrawn) {
        step.detail = Page::tr("taken back");
    } else if (spell.outcome == AssignmentEnd::ShiftEnded) {
        step.detail = Page::tr("shift ended");
    } else if (spell.outcome == AssignmentEnd::HandedOver) {
        step.detail = Page::tr("handed over");
    } else {
        step.tone = Tone::Accent;
        if (spell.madeBy.role == Role::Courier)
            step.detail = Page::tr("from the open pool");
        else if (!spell.offered && spell.madeBy.role != Role::Planner)
            step.detail = Page::tr("by %1").arg(Wording::of(spell.madeBy, desk.view()));
        else if (spell.offered && spell.acceptedAt)
            step.detail = Page::tr("accepted");
    }
    return step;
}

PastStep stepOf(const Intervention& done, const Order& order, Desk& desk)
{
    // These are their own reasons.
    const bool explained = done.kind != InterventionKind::Message && done.kind != InterventionKind::Approve &&
                           done.kind != InterventionKind::Undo;
    return {done.at,
            deedOf(done, order, desk),
            {},
            Tone::Accent,
            Wording::dotted(
                {Page::tr("By %1").arg(Wording::of(done.actor, desk.view())),
                 explained ? Phrases::of(done.motive) : QString(),
                 done.fromCourier ? Page::tr("from %1").arg(desk.nameOf(*done.fromCourier)) : QString(),
                 done.note.isEmpty() ? QString() : Page::tr("“%1”").arg(done.note)})};
}

} // namespace

QString deedOf(const Intervention& done, const Order& order, Desk& desk)
{
    const auto courier = done.courierId ? desk.nameOf(*done.courierId) : QString();
    switch (done.kind) {
    case InterventionKind::Assign:
        return Page::tr("Given to %1").arg(courier);
    case InterventionKind::Batch:
        return Page::tr("Batched for %1").arg(courier);
    case InterventionKind::Split:
        return Page::tr("Split off to %1").arg(courier);
    case InterventionKind::Unassign:
        return Page::tr("Unassigned");
    case InterventionKind::Hold:
        return Page::tr("Put on hold");
    case InterventionKind::Release:
        return Page::tr("Released");
    case InterventionKind::Reorder:
        return Page::tr("Stops reordered");
    case InterventionKind::Undo:
        return Page::tr("Override undone");
    case InterventionKind::Approve:
        return Page::tr("Trip approved");
    case InterventionKind::ChangeAddress:
        return Page::tr("Address changed");
    case InterventionKind::ChangeNotes:
        return Page::tr("Notes changed");
    case InterventionKind::ChangeTime:
        return done.dueAt ? Page::tr("Wanted at %1").arg(desk.hours().writeTime(*done.dueAt, done.at))
                          : Page::tr("Wanted at once");
    case InterventionKind::Relieve:
        return Page::tr("%1 signed off").arg(courier);
    case InterventionKind::HandOver:
        return Page::tr("Handed to %1").arg(courier);
    case InterventionKind::Return:
        return Page::tr("Sent back");
    case InterventionKind::Resend:
        return order.resendOf && done.at == order.placedAt ? Page::tr("Made again") : Page::tr("Sent again");
    case InterventionKind::Message:
        break;
    }
    return Page::tr("Message to %1").arg(courier);
}

void Page::addAftermath(const Order& order, const Dossier& dossier)
{
    for (const auto& trip : m_desk.view().rows<SideTrip>()) {
        if (std::ranges::count(trip.orderIds, order.id) == 0)
            continue;
        const auto courier = m_desk.nameOf(trip.courierId);
        add(trip.fromCourier ? calloutRow(tr("It is still with %1. %2 is riding there to take it over.")
                                              .arg(m_desk.nameOf(*trip.fromCourier), courier),
                                          Tone::Warning, Icon::Swap)
                             : calloutRow(tr("%1 is taking it back to the restaurant.").arg(courier),
                                          Tone::Warning, Icon::Undo));
    }
    const auto link = [this](const std::optional<LinkedOrder>& other, const QString& words) {
        if (other)
            add({.kind = SheetRow::Kind::Item,
                 .text = words.arg(Wording::orderNumber(other->number)),
                 .icon = Icon::Repeat,
                 .tone = Tone::Accent,
                 .act = [&selection = m_desk.selection(), id = other->id] { selection.selectOrder(id); }});
    };
    link(dossier.interventions.resendOf, tr("Sends %1 again"));
    link(dossier.interventions.resentAs, tr("Sent again as %1"));
}

void Page::addTimeline(const Order& order, const Dossier& dossier)
{
    if (!dossier.record)
        return;
    std::vector<PastStep> steps;
    const auto addMoves = [&](bool beforePickup) {
        for (const auto& move : dossier.record->moves) {
            if ((move.status < Status::PickedUp) == beforePickup)
                steps.push_back(stepOf(move, m_desk.view()));
        }
    };
    // Of steps at one moment, a courier is given the order before picking it up.
    addMoves(true);
    const auto& interventions = dossier.interventions.interventions;
    const auto addInterventions = [&](bool afterEnding) {
        for (const auto& done : interventions) {
            if ((done.kind >= InterventionKind::Return && order.closedAt && done.at >= *order.closedAt) ==
                afterEnding)
                steps.push_back(stepOf(done, order, m_desk));
        }
    };
    addInterventions(false);
    for (const auto& spell : dossier.history.assignments) {
        const auto madeIt = [&](const Intervention& done) {
            return done.at == spell.madeAt && done.courierId == spell.courierId && done.actor == spell.madeBy;
        };
        if (spell.offered || std::ranges::none_of(interventions, madeIt))
            steps.push_back(stepOf(spell, m_desk));
    }
    addMoves(false);
    addInterventions(true);
    std::ranges::stable_sort(steps, {}, &PastStep::at);

    add(headingRow(tr("Timeline")));
    for (const auto& step : steps) {
        add({.kind = SheetRow::Kind::Step,
             .text = step.text,
             .detail = step.detail,
             .value = m_desk.clock(step.at),
             .tone = step.tone});
        if (!step.note.isEmpty())
            add({.kind = SheetRow::Kind::Aside, .text = step.note});
    }
    addExpectedSteps(order);
}

void Page::addExpectedSteps(const Order& order)
{
    const auto* estimate = order.isLive() ? m_desk.feed().estimates.find(order.id) : nullptr;
    if (!estimate)
        return;
    const auto expect = [&](Status status, std::optional<Time> at) {
        if (order.status < status && at)
            add({.kind = SheetRow::Kind::Step,
                 .text = stepNameOf(status),
                 .detail = tr("expected"),
                 .value = m_desk.clock(*at),
                 .expected = true});
    };
    expect(Status::Ready, estimate->readyAt);
    expect(Status::PickedUp, estimate->pickupAt);
    if (order.isDelivery())
        expect(Status::Delivered, Phrases::arrivalOf(order, m_desk));
}

} // namespace tiffin::ui
