#include "core/local_text.h"
#include "protocol/courier_news.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dossiers.h"
#include "ui/dispatch/page.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

void Page::addCourier(const Courier& courier)
{
    const auto& view = m_desk.view();
    add({.kind = SheetRow::Kind::Title,
         .text = courier.name,
         .detail = Wording::dotted(
             {Wording::of(courier.vehicle), courier.byVoice ? tr("By voice") : QString(), courier.phone}),
         .chips = {Phrases::stateOf(courier, m_desk)}});
    if (const auto* briefing = m_desk.briefingOf(courier.id))
        add(calloutRow(tr("Read these stops out, then press Told. %1").arg(Phrases::of(*briefing, view)),
                       Tone::Accent, Icon::Headset));

    const auto* known = view.routes().find(courier.id);
    const auto route = known ? *known : Route();
    if (!courier.onShift && route.stops.empty() && !sideTripOf(courier.id, view)) {
        add(noteRow(tr("They get trips once they sign on from their phone, or you sign them on.")));
    } else {
        addShift(courier, route);
        addStops(courier, route);
    }
    addMessages();
}

void Page::addStops(const Courier& courier, const Route& route)
{
    const auto& view = m_desk.view();
    const auto addSideTrips = [&](std::size_t stopsMade) {
        for (const auto& trip : view.rows<SideTrip>()) {
            if (trip.courierId == courier.id && stopsBefore(trip.kind, route.stops) == stopsMade)
                add(Phrases::itemOf(trip, m_desk));
        }
    };
    add(headingRow(tr("Stops")));
    RestaurantId visited;
    std::size_t stopsMade = 0;
    for (const auto& stop : route.stops) {
        addSideTrips(stopsMade++);
        auto item = Phrases::itemOf(stop, m_desk);
        item.act = [&selection = m_desk.selection(), id = stop.orderId] { selection.selectOrder(id); };
        add(std::move(item));
        const auto* order = view.orders().find(stop.orderId);
        if (!order || !courier.byVoice)
            continue;
        const bool pickup = stop.kind == StopKind::Pickup;
        pickup ? addPickupToRead(*order, order->restaurantId == visited) : addDropoffToRead(*order);
        visited = pickup ? order->restaurantId : RestaurantId();
    }
    addSideTrips(stopsMade);
    if (route.stops.empty() && !sideTripOf(courier.id, view))
        add(noteRow(tr("None. Drag an order onto this courier to assign it.")));
}

void Page::addMessages()
{
    if (!m_dossiers.messages().empty())
        add(headingRow(tr("Messages")));
    for (const auto& message : m_dossiers.messages()) {
        add({.kind = SheetRow::Kind::Step,
             .text = Wording::of(message.sentBy, m_desk.view()),
             .detail =
                 message.readAt ? tr("read at %1").arg(m_desk.clock(*message.readAt)) : tr("not read yet"),
             .value = m_desk.clock(message.sentAt),
             .tone = message.readAt ? Tone::Good : Tone::Warning});
        add({.kind = SheetRow::Kind::Aside, .text = wordsOf(message)});
    }
}

void Page::addShift(const Courier& courier, const Route& route)
{
    const auto carried = localNumber(std::ssize(carriedOrders(route.stops)));
    add(factRow(tr("Orders in the bag"),
                courier.capacity ? tr("%1 of %2").arg(carried, localNumber(*courier.capacity)) : carried));
    const auto* fix = m_desk.feed().positions.find(courier.id);
    add(factRow(courier.byVoice ? tr("Place recorded") : tr("Last position"),
                fix ? Wording::relative(fix->takenAt, m_desk.now()) : tr("None")));
    if (courier.onShift && courier.shiftEndsAt)
        add(factRow(tr("Shift ends"), m_desk.clock(*courier.shiftEndsAt)));
    if (courier.breakUntil > m_desk.now())
        add(factRow(tr("Break ends"), m_desk.clock(*courier.breakUntil)));
    if (courier.dedicatedTo)
        add(factRow(tr("Dedicated to"), Wording::restaurant(*courier.dedicatedTo, m_desk.view())));
    if (route.stops.empty() && route.idleSince)
        add(factRow(tr("Idle since"), m_desk.clock(*route.idleSince)));
    if (route.stops.empty() && route.waitAt)
        add(factRow(tr("Asked to wait near"), Wording::restaurant(*route.waitAt, m_desk.view())));
}

void Page::addPickupToRead(const Order& order, bool sameVisit)
{
    const auto* restaurant = m_desk.view().restaurants().find(order.restaurantId);
    if (!restaurant)
        return;
    const auto* estimate = m_desk.feed().estimates.find(order.id);
    const auto ready = order.recalled  ? tr("Being redone, so wait")
                       : order.readyAt ? tr("Ready now")
                       : estimate      ? tr("Ready about %1").arg(m_desk.clock(estimate->readyAt))
                                       : QString();
    const auto load = order.itemCount > 0 ? Wording::items(order.itemCount) : Wording::of(order.kind);
    const auto where = sameVisit ? QStringList() : QStringList{restaurant->address, restaurant->phone};
    add(linesRow(where + QStringList(Wording::dotted({load, ready}))));
}

void Page::addDropoffToRead(const Order& order)
{
    const auto* details = m_desk.view().details().find(order.id);
    if (!details)
        return;
    // The address is read in full below, where the item would cut it short.
    m_rows.back().detail = Wording::customer(details);
    auto address = details->address;
    if (address.isEmpty() && details->dropoff)
        address = tr("A pin at %1, %2")
                      .arg(QString::number(details->dropoff->lat, 'f', 5),
                           QString::number(details->dropoff->lon, 'f', 5));
    const bool cash = order.payment == Payment::CashDue;
    add(linesRow({address, details->phone, details->notes,
                  order.dueAt ? tr("Wanted at %1").arg(m_desk.clock(*order.dueAt)) : QString(),
                  cash ? QString() : tr("Paid, so nothing to collect")}));
    if (cash)
        add(calloutRow(tr("Collect %1 in cash").arg(Wording::money(order.total)), Tone::Warning, Icon::Cash));
}

} // namespace tiffin::ui
