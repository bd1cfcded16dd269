#include "ui/dispatch/desk.h"
#include "ui/dispatch/page.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

void Page::addBatchVerdicts(const Decision& decision, std::optional<OrderId> about)
{
    if (decision.reasons.batches.empty())
        return;
    add(headingRow(decision.batch ? tr("Why this batch") : tr("Why no batch")));
    for (const auto& verdict : decision.reasons.batches) {
        const bool made = verdict.outcome == BatchOutcome::Made;
        const auto number = Wording::orderNumber(verdict.orderNumber);
        SheetRow item{.kind = made ? SheetRow::Kind::Item : SheetRow::Kind::Fact,
                      .text = made ? tr("%1 shares the trip").arg(number) : tr("Not with %1").arg(number),
                      .detail = Phrases::of(verdict),
                      .icon = Icon::Batch,
                      .tone = Tone::Batch};
        if (verdict.orderId != about)
            item.act = [&selection = m_desk.selection(), id = verdict.orderId] { selection.selectOrder(id); };
        add(std::move(item));
    }
}

bool Page::addSuggestion(OrderId order)
{
    const auto* trip = m_desk.suggestionOf(order);
    if (!trip)
        return false;
    const auto decision = decisionOf(*trip);
    add(calloutRow(tr("The planner suggests %1. Nobody is offered it until you approve.")
                       .arg(Wording::courier(trip->courierId, m_desk.view())),
                   Tone::Warning, Icon::Flag));
    addLink(trip->courierId);
    addBatchVerdicts(decision, std::nullopt);
    addReasons(decision);
    return true;
}

void Page::addReasons(const Decision& decision)
{
    const auto& reasons = decision.reasons;
    add(headingRow(tr("Why this courier"), reasons.terms.empty() ? QString() : tr("cost in minutes")));
    if (!reasons.policy)
        add(noteRow(tr("%1 chose them at %2.")
                        .arg(Wording::of(decision.actor, m_desk.view()), m_desk.clock(decision.at))));
    else if (reasons.policy == Policy::Nearest)
        add(noteRow(tr("They could collect it soonest.")));
    addCosts(reasons);
    addRunnersUp(decision);
}

void Page::addCosts(const Reasons& reasons)
{
    if (reasons.terms.empty())
        return;
    double largest = 0.1;
    for (const auto& term : reasons.terms)
        largest = std::max(largest, std::abs(term.minutes));
    for (const auto& term : reasons.terms) {
        // A term that rounds to nothing did not decide anything.
        if (std::abs(term.minutes) >= 0.05)
            add({.kind = SheetRow::Kind::Bar,
                 .text = Phrases::of(term.kind),
                 .value = Phrases::cost(term.minutes),
                 .tone = term.minutes < 0 ? Tone::Good : Tone::Accent,
                 .share = std::abs(term.minutes) / largest,
                 .hint = Phrases::meaningOf(term.kind)});
    }
    add({.text = tr("Total"),
         .detail = reasons.policy ? tr("%n courier(s) weighed", nullptr, reasons.candidates) : QString(),
         .value = Phrases::cost(reasons.cost())});
}

void Page::addRunnersUp(const Decision& decision)
{
    const auto& view = m_desk.view();
    if (decision.reasons.runnersUp.empty())
        return;
    const bool canMove = std::ranges::all_of(
        decision.orderIds, [&](OrderId id) { return canChangeCourier(view.orders().find(id)); });
    add(headingRow(tr("Runners-up"), canMove ? tr("click to preview") : QString()));
    for (const auto& runnerUp : decision.reasons.runnersUp) {
        const auto* courier = view.couriers().find(runnerUp.courierId);
        const bool needed = runnerUp.fate == RunnerUpFate::NeededElsewhere;
        SheetRow item{.kind = SheetRow::Kind::Item,
                      .text = m_desk.nameOf(runnerUp.courierId),
                      .detail = tr("Pickup at %1").arg(m_desk.clock(runnerUp.pickupAt)),
                      .value = Phrases::cost(runnerUp.cost),
                      .remark =
                          needed ? tr("Needed elsewhere")
                                 : tr("%1 more").arg(Phrases::cost(runnerUp.cost - decision.reasons.cost())),
                      .icon = courier ? iconOf(courier->vehicle) : Icon::Courier};
        if (canMove)
            item.act =
                std::bind_front(m_propose, Draft{Intent::Assign, decision.orderIds, runnerUp.courierId});
        else
            item.act = [&selection = m_desk.selection(), id = runnerUp.courierId] {
                selection.selectCourier(id);
            };
        add(std::move(item));
    }
}

} // namespace tiffin::ui
