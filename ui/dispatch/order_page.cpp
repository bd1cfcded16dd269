#include "core/local_text.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dossiers.h"
#include "ui/dispatch/page.h"
#include "ui/dispatch/phrases.h"
#include "ui/tracking/link_dialog.h"
#include "ui/tracking/photo_dialog.h"
#include "ui/widgets/wording.h"

#include <QApplication>

namespace tiffin::ui {

namespace {

QString escalationOf(Escalation escalation)
{
    switch (escalation) {
    case Escalation::None:
        break;
    case Escalation::WiderRadius:
        return Page::tr("It is overdue for a courier, so the planner is looking farther away.");
    case Escalation::LongerBatches:
        return Page::tr("It is overdue for a courier, so the planner is also allowing longer batches.");
    case Escalation::SupplyMeasures:
        return Page::tr("The planner cannot find a courier. Assign one yourself, or call the customer.");
    }
    return {};
}

bool waitsForAShift(const Order& order, const LiveView& view)
{
    return canChangeCourier(&order) && !order.courierId &&
           std::ranges::none_of(view.couriers(), &Courier::onShift);
}

} // namespace

void Page::addOrder(const Order& order)
{
    const auto& view = m_desk.view();
    const auto& dossier = m_dossiers.of(order.id);
    const auto* details = view.details().find(order.id);
    if (!details && dossier.record)
        details = &dossier.record->details;
    SheetRow title{.kind = SheetRow::Kind::Title,
                   .text = Wording::orderNumber(order.number),
                   .detail = tr("%1 → %2", "a restaurant and a customer")
                                 .arg(m_desk.nameOf(order.restaurantId), Wording::customer(details)),
                   .chips = {chipOf(order.status)}};
    if (const auto attention = attentionOf(order.id, m_desk.feed());
        attention != Attention::None && order.isLive())
        title.chips.push_back(chipOf(attention));
    if (order.recalled && order.isLive())
        title.chips.push_back({tr("Recalled"), Icon::Undo, Tone::Warning});
    add(std::move(title));

    addArrival(order, dossier);
    addAftermath(order, dossier);
    if (!addSuggestion(order.id))
        addStanding(order);
    addDoorstep(order, dossier);
    // What is to be read out to the restaurant comes first.
    const bool unaccepted = order.status == Status::Placed;
    if (dossier.record && unaccepted)
        addReceipt(*dossier.record);
    addTimeline(order, dossier);
    if (const auto* decision = dossier.standingDecision()) {
        addReasons(*decision);
        addBatchVerdicts(*decision, order.id);
    }
    if (dossier.record && !unaccepted)
        addReceipt(*dossier.record);
}

void Page::addArrival(const Order& order, const Dossier& dossier)
{
    if (needsReason(order.status)) {
        const auto& record = dossier.record;
        if (record && !record->moves.empty() && record->moves.back().reason)
            add(calloutRow(
                Wording::dotted({Wording::of(*record->moves.back().reason), record->details.endNote}),
                Tone::Danger));
        return;
    }
    const auto* estimate = order.isLive() ? m_desk.feed().estimates.find(order.id) : nullptr;
    if (estimate && estimate->stalled && !order.pinned && !waitsForAShift(order, m_desk.view()))
        add(calloutRow(tr("Nobody is on shift, so there is no arrival time. Sign a courier on."),
                       Tone::Warning));
    const auto arrival = Phrases::arrivalOf(order, m_desk);
    if (!arrival)
        return;
    const auto at = *arrival;
    const auto when = m_desk.relative(at);
    const bool late = at > order.targetAt;
    add({.kind = SheetRow::Kind::Figure,
         .text = order.closedAt       ? tr("Delivered in %1").arg(Wording::duration(at - order.placedAt))
                 : order.isDelivery() ? tr("Arrives %1", "in 5 min").arg(when)
                                      : tr("Ready to collect %1", "in 5 min").arg(when),
         .detail = tr("Due by %1").arg(m_desk.clock(order.targetAt)),
         .value = m_desk.clock(at),
         .remark = late ? tr("%1 late").arg(Wording::duration(at - order.targetAt)) : tr("On time"),
         .tone = late ? Tone::Warning : Tone::Good});
}

void Page::addStanding(const Order& order)
{
    const auto& view = m_desk.view();
    if (const auto* restaurant = view.restaurants().find(order.restaurantId);
        restaurant && order.status == Status::Placed &&
        attentionOf(order.id, m_desk.feed()) != Attention::None)
        add(calloutRow(
            tr("Nobody cooks it until it is accepted. If %1 has no screen, read it out to them and "
               "press Accept.")
                .arg(restaurant->phone.isEmpty()
                         ? restaurant->name
                         : tr("%1 (%2)", "a name and a phone").arg(restaurant->name, restaurant->phone)),
            Tone::Warning, Icon::Bell));
    if (order.courierId)
        addLink(*order.courierId);
    for (const auto id : tripOf(order, view)) {
        const auto* mate = view.orders().find(id);
        if (!mate || id == order.id)
            continue;
        addLink(*mate);
        m_rows.back().detail = tr("In the same trip");
        m_rows.back().icon = Icon::Batch;
        m_rows.back().tone = Tone::Batch;
        m_rows.back().remark.clear();
    }
    if (!canChangeCourier(&order))
        return;
    if (order.pinned)
        add(calloutRow(order.courierId
                           ? tr("Assigned by hand. The planner leaves it alone until it is released.")
                           : tr("On hold. It gets no courier until it is assigned or released."),
                       order.courierId ? Tone::Accent : Tone::Warning, Icon::Pin));
    else if (waitsForAShift(order, view))
        add(calloutRow(tr("Nobody is on shift. It waits until a courier is signed on."), Tone::Warning,
                       Icon::Courier));
    else if (const auto* restaurant = view.restaurants().find(order.restaurantId);
             !order.courierId && restaurant &&
             m_desk.zones().dispatchModeAt(restaurant->location) == DispatchMode::Off)
        add(calloutRow(tr("Automatic dispatch is off here. It gets a courier only when you assign one."),
                       Tone::Warning, Icon::Pause));
    else if (!order.courierId && order.escalation != Escalation::None)
        add(calloutRow(escalationOf(order.escalation), Tone::Danger));
    else if (!order.courierId && !order.pooled)
        add(noteRow(
            tr("The planner offers it once a courier leaving then would arrive as the food is ready.")));
    if (order.pooled)
        add(calloutRow(tr("After %n failed offer(s) it is in the open pool, for any courier nearby.", nullptr,
                          order.failedOffers),
                       Tone::Warning));
}

void Page::addDoorstep(const Order& order, const Dossier& dossier)
{
    const auto& proof = dossier.proof;
    const auto wrongPins =
        proof.wrongPins > 0 ? tr("After %n wrong PIN(s)", nullptr, proof.wrongPins) : QString();
    SheetRow proven{
        .kind = SheetRow::Kind::Item, .detail = wrongPins, .icon = Icon::Door, .tone = Tone::Good};
    if (proof.kind == ProofKind::Pin) {
        proven.text = tr("Delivered on the customer's PIN");
    } else if (!proof.photo.isEmpty()) {
        proven.text = tr("See the photo at the door");
        proven.act = [number = order.number, photo = proof.photo] {
            (new PhotoDialog(number, photo, QApplication::activeWindow()))->open();
        };
    } else if (proof.kind == ProofKind::Photo) {
        proven.text = tr("Delivered on a photo, since erased");
    }
    if (!proven.text.isEmpty())
        add(std::move(proven));

    if (m_desk.client().isRewound() || (dossier.record && dossier.record->details.erased))
        return;
    add({.kind = SheetRow::Kind::Item,
         .text = tr("Tracking link"),
         .detail = tr("Copy it, or send it to the customer"),
         .icon = Icon::Link,
         .act = [&client = m_desk.client(), id = order.id] {
             (new LinkDialog(client, Actor::dispatcher(), id, QApplication::activeWindow()))->open();
         }});
}

void Page::addReceipt(const OrderRecord& record)
{
    add(headingRow(Wording::of(record.order.kind), Wording::of(record.order.payment)));
    for (const auto& line : record.lines) {
        add({.text = tr("%1 × %2").arg(localNumber(line.quantity), line.name),
             .detail = localList(line.options),
             .value = Wording::money(line.unitPrice * line.quantity)});
        const auto& notes = record.details.lineNotes;
        if (const auto note = std::ranges::find(notes, line.lineNumber, &LineNote::lineNumber);
            note != notes.end())
            add(noteRow(note->text));
    }
    if (record.lines.empty() && record.receipt.subtotal != Money())
        add({.text = tr("Goods"), .value = Wording::money(record.receipt.subtotal)});
    add({.text = tr("Total"),
         .detail = tr("with fees and tax"),
         .value = Wording::money(record.receipt.total)});

    const auto& details = record.details;
    if (!details.reference.isEmpty())
        add(factRow(tr("Reference"), details.reference));
    add(headingRow(tr("Customer")));
    add(factRow(Wording::customer(&details), details.phone));
    if (!details.address.isEmpty())
        add(noteRow(details.address));
    if (!details.notes.isEmpty())
        add(calloutRow(details.notes, Tone::Neutral, Icon::Note));
}

} // namespace tiffin::ui
