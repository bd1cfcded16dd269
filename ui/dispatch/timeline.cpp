#include "ui/dispatch/timeline.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {

namespace {

void paintEmptyLeg(QPainter& painter, const QRect& box, const Leg& leg)
{
    const bool waits = leg.kind == Leg::Kind::Waiting;
    const auto colour = leg.stop.offered ? theme().edge : theme().ink(Tone::Info);
    const int y = box.y() + box.height() / 2;
    painter.setPen(QPen(colour, 2, waits ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(box.left(), y, box.right(), y);
}

void paintLoadedLeg(QPainter& painter, const QRect& box, const Leg& leg, const Desk& desk)
{
    const auto* order = desk.view().orders().find(leg.stop.orderId);
    const bool dropoff = leg.stop.kind == StopKind::Dropoff;
    const bool late = dropoff && order && leg.to > order->targetAt;
    const auto tone = late ? Tone::Warning : leg.batch ? Tone::Batch : Tone::Good;
    const auto ink = theme().ink(tone);
    const bool picked = dropoff && desk.selection().contains(leg.stop.orderId);
    const auto fill = picked ? ink : leg.stop.offered ? theme().panel : blend(theme().card, ink, 0.2);
    const auto bar = centred(box, std::max(box.width() - 2, 3), 18);
    paintBox(painter, bar, 4, fill, leg.stop.offered ? ink : picked ? QColor() : markOf(tone, theme()));
    if (!dropoff && bar.width() >= 24)
        Strip(painter, bar.adjusted(6, 0, -6, 0)).endIcon(Icon::Restaurant, ink, 12);
    if (!dropoff || !order)
        return;
    const auto number = Wording::orderNumber(order->number);
    const int spare = bar.width() - widthOf(number, TextStyle::Caption);
    if (spare < 6)
        return;
    const auto colour = picked ? theme().onInk : theme().text;
    Strip label(painter, bar.adjusted(std::min(spare / 2, 6), 0, -std::min(spare / 2, 6), 0));
    label.endText(number, TextStyle::Caption, colour);
    if (late || leg.stop.offered)
        label.endIcon(late ? Icon::Clock : Icon::Bell, picked ? colour : ink, 12);
}

} // namespace

std::vector<Leg> legsOf(const Route& route, const Desk& desk)
{
    std::vector<Leg> legs;
    auto at = desk.now();
    auto load = carriedOrders(route.stops).size();
    const auto trips = tripsOf(route.stops);
    std::size_t trip = 0;
    for (const auto& stop : route.stops) {
        const auto add = [&](Leg::Kind kind, std::optional<Time> until) {
            const auto to = std::max(at, until.value_or(at));
            if (to > at || stop.kind == StopKind::Dropoff)
                legs.push_back({kind, at, to, stop, trip < trips.size() && trips[trip].size() > 1});
            at = to;
        };
        const auto* estimate = desk.feed().estimates.find(stop.orderId);
        if (load == 0 && estimate) {
            add(Leg::Kind::Riding, estimate->courierAt);
            add(Leg::Kind::Waiting, estimate->pickupAt);
        } else if (load > 0) {
            add(Leg::Kind::Carrying, timeOf(stop, desk.feed()));
        }
        if (stop.kind == StopKind::Pickup)
            ++load;
        else if (--load == 0)
            ++trip;
    }
    return legs;
}

TimeScale::TimeScale(const QRect& box, Time now, Qt::LayoutDirection direction)
    : m_box(box), m_now(now), m_span(box.width() < 600 ? 25min : 30min), m_direction(direction)
{
}

QRect TimeScale::between(Time from, Time to) const
{
    const QRect part(m_box.x() + offsetOf(from), m_box.y(), offsetOf(to) - offsetOf(from), m_box.height());
    return QStyle::visualRect(m_direction, m_box, part);
}

std::vector<Time> TimeScale::ticks() const
{
    // Every zone is a whole number of quarter hours from UTC, so these are round on its clocks too.
    const Millis step = offsetOf(m_now + 5min) >= 56 ? 5min : 15min;
    std::vector<Time> times;
    for (auto time = Time((m_now.time_since_epoch() / step + 1) * step); time < m_now + m_span; time += step)
        times.push_back(time);
    return times;
}

int TimeScale::offsetOf(Time time) const
{
    return qRound(m_box.width() * std::clamp(toSeconds(time - m_now) / toSeconds(m_span), 0.0, 1.0));
}

void paintTimeOff(QPainter& painter, const TimeScale& scale, const Courier& courier, Time freeAt)
{
    const auto shade = [&](Time from, Time to, Icon icon) {
        const auto box = scale.between(from, std::max(from, to));
        if (box.width() <= 0)
            return;
        const auto bar = centred(box, box.width(), 18);
        painter.fillRect(bar, QBrush(theme().line, Qt::BDiagPattern));
        if (bar.width() >= 24)
            Strip(painter, bar.adjusted(4, 0, -4, 0)).endIcon(icon, theme().mutedText, 12);
    };
    if (courier.breakUntil)
        shade(freeAt, *courier.breakUntil, Icon::Cup);
    if (courier.onShift && courier.shiftEndsAt)
        shade(*courier.shiftEndsAt, *courier.shiftEndsAt + 24h, Icon::Moon);
}

void paintLegs(QPainter& painter, const TimeScale& scale, const std::vector<Leg>& legs, const Desk& desk)
{
    for (const auto& leg : legs) {
        const auto box = scale.between(leg.from, leg.to);
        if (box.width() <= 0)
            continue;
        if (leg.kind == Leg::Kind::Carrying)
            paintLoadedLeg(painter, box, leg, desk);
        else
            paintEmptyLeg(painter, box, leg);
    }
}

} // namespace tiffin::ui
