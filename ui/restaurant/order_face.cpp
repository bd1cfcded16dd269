#include "ui/restaurant/order_face.h"

#include "core/local_text.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

OrderFace::OrderFace(const LiveRestaurant& live, const Order& order)
    : m_live(live),
      m_view(live.client().view()),
      m_order(order),
      m_details(m_view.details().find(order.id)),
      m_estimate(live.client().feed().estimates.find(order.id)),
      m_now(live.client().now())
{
}

CardFace OrderFace::atCounter(std::span<const OrderLine> lines) const
{
    CardFace face{.title = Wording::orderNumber(m_order.number), .subtitle = Wording::customer(m_details)};
    setTimer(face);
    for (const auto* ticket : m_live.ticketsOf(m_order.id)) {
        if (ticket->state == TicketState::Voided)
            continue;
        const bool done =
            ticket->state == TicketState::Ready && (m_order.status < Status::Ready || m_order.recalled);
        addDish(face, {CardLine::Kind::Dish, ticket->name, ticket->quantity, done}, ticket->options,
                ticket->lineNumber);
        if (ticket->state == TicketState::Waiting)
            flagIfSoldOut(face, ticket->dishId);
    }
    if (face.lines.empty()) {
        for (const auto& line : lines) {
            addDish(face, {CardLine::Kind::Dish, line.name, line.quantity}, line.options, line.lineNumber);
            if (m_order.status == Status::Placed)
                flagIfSoldOut(face, line.dishId);
        }
    }
    if (m_order.recalled)
        face.facts.push_back({Icon::Pot, tr("The kitchen is not done with it"), {}, Tone::Warning});
    if (face.lines.empty())
        face.lines.push_back(
            {.text = m_order.itemCount > 0 ? Wording::items(m_order.itemCount) : Wording::of(m_order.kind)});
    addNotes(face);
    if (m_order.dueAt)
        face.facts.push_back({Icon::Clock, tr("Wanted at"), Wording::clock(*m_order.dueAt, m_view.city())});
    face.facts.push_back(bill());
    face.facts.push_back(courier());
    return face;
}

CardFact OrderFace::courier() const
{
    if (!m_order.isDelivery())
        return {Icon::Bag, tr("The customer collects"), {}, Tone::Info};
    const auto* courier = m_view.couriers().find(m_order.courierId);
    if (m_order.status == Status::Placed)
        return {Icon::Courier, tr("Delivery")};
    if (!courier || m_order.assignment != Assignment::Assigned) {
        const bool waiting = m_order.status == Status::Ready;
        return {Icon::Courier,
                courier ? tr("Offered to a courier") : tr("No courier yet"),
                {},
                waiting ? Tone::Warning : Tone::Neutral};
    }

    CardFact fact{iconOf(courier->vehicle), courier->name};
    const auto* route = m_view.routes().find(courier->id);
    if (m_order.status == Status::PickedUp) {
        if (m_estimate)
            fact.value = tr("at the door %1").arg(Wording::clock(m_estimate->arrivalAt, m_view.city()));
    } else if (route && route->arrival && route->arrival->restaurantId == m_order.restaurantId) {
        fact.value = tr("is here");
        fact.tone = m_order.status == Status::Ready ? Tone::Good : Tone::Warning;
    } else if (m_estimate && m_estimate->courierAt) {
        const auto wait = *m_estimate->courierAt - m_now;
        fact.value = wait < 1min ? tr("arriving") : tr("here in %1").arg(Wording::duration(wait));
    } else {
        fact.value = tr("on the way");
    }
    return fact;
}

void OrderFace::flagIfSoldOut(CardFace& face, DishId id) const
{
    if (const auto* dish = m_view.dishes().find(id); dish && dish->soldOut)
        face.facts.push_back({Icon::Slash, dish->name, tr("sold out"), Tone::Danger});
}

void OrderFace::addNotes(CardFace& face) const
{
    if (m_details && !m_details->reference.isEmpty())
        face.lines.push_back({CardLine::Kind::Note, tr("Reference: %1").arg(m_details->reference)});
    if (m_details && !m_details->notes.isEmpty())
        face.lines.push_back({CardLine::Kind::Note, tr("Order: %1").arg(m_details->notes)});
}

void OrderFace::addDish(CardFace& face, CardLine dish, const std::vector<QString>& options,
                        int lineNumber) const
{
    face.lines.push_back(std::move(dish));
    if (!options.empty())
        face.lines.push_back({CardLine::Kind::Options, localList(options)});
    if (!m_details)
        return;
    for (const auto& note : m_details->lineNotes) {
        if (note.lineNumber == lineNumber && !note.text.isEmpty())
            face.lines.push_back({CardLine::Kind::Note, note.text});
    }
}

void OrderFace::setTimer(CardFace& face) const
{
    // In minutes, since "Ready 12:45" would read as a time of day.
    const auto since = [this](std::optional<Time> time) {
        return Wording::duration(m_now - time.value_or(m_now));
    };
    if (m_order.status == Status::PickedUp) {
        face.timer = {tr("Out %1").arg(since(m_order.pickedUpAt)), Icon::Route};
    } else if (m_order.status == Status::Ready) {
        face.timer = {tr("Ready %1").arg(since(m_order.readyAt)), Icon::CheckCircle, Tone::Good};
    } else if (m_now < m_order.startAt) {
        face.timer = {tr("Starts %1").arg(Wording::clock(m_order.startAt, m_view.city())), Icon::Clock};
    } else if (m_order.status == Status::Placed) {
        setAcceptTimer(face);
    } else {
        setCookingTimer(face);
    }
}

void OrderFace::setAcceptTimer(CardFace& face) const
{
    const auto deadline = m_live.acceptBy(m_order.id);
    if (!deadline) {
        face.timer = {tr("%1 ago").arg(Wording::stopwatch(m_now - m_order.startAt)), Icon::Bell,
                      Tone::Accent};
        return;
    }
    const auto left = std::max<Millis>(*deadline - m_now, 0s);
    face.progress = shareGone(m_order.startAt, *deadline, m_now);
    face.timer = {tr("%1 left").arg(Wording::stopwatch(left)), Icon::Bell, Tone::Accent};
    if (left < 1min)
        face.timer = {face.timer.text, Icon::Alert, Tone::Danger};
}

void OrderFace::setCookingTimer(CardFace& face) const
{
    const auto due = m_order.promisedReadyAt.value_or(m_now);
    const auto clock = Wording::stopwatch(due - m_now);
    face.progress = shareGone(std::max(m_order.startAt, m_order.acceptedAt.value_or(m_now)), due, m_now);
    if (m_now > due)
        face.timer = {tr("%1 late").arg(clock), Icon::Alert, Tone::Danger};
    else
        face.timer = {tr("Due in %1").arg(clock), chipOf(m_order.status).icon, Tone::Info};
}

CardFact OrderFace::bill() const
{
    return {
        Icon::Receipt,
        Wording::dotted({Wording::of(m_order.payment), m_order.adjustments > 0 ? tr("adjusted") : QString()}),
        Wording::money(m_order.total), m_order.payment == Payment::CashDue ? Tone::Warning : Tone::Neutral};
}

double shareGone(Time start, Time end, Time now)
{
    return toSeconds(now - start) / toSeconds(std::max<Millis>(end - start, 1ms));
}

} // namespace tiffin::ui
