#pragma once

#include "protocol/fleet.h"

#include <QRect>

class QPainter;

namespace tiffin::ui {

class Desk;

/// A stretch of a courier's coming time.
struct Leg {
    enum class Kind : std::uint8_t { Riding, Waiting, Carrying };

    Kind kind = Kind::Riding;
    Time from;
    Time to;
    /// The stop at which it ends.
    Stop stop;
    bool batch = false;
};

/// From now to the route's last stop, by the latest estimates.
std::vector<Leg> legsOf(const Route& route, const Desk& desk);

/// Lays the coming minutes across a box, with now at its start.
class TimeScale {
public:
    TimeScale(const QRect& box, Time now, Qt::LayoutDirection direction);

    /// The part of the box between two times.
    QRect between(Time from, Time to) const;
    /// Round times, far enough apart for their labels.
    std::vector<Time> ticks() const;

private:
    int offsetOf(Time time) const;

    QRect m_box;
    Time m_now;
    Millis m_span;
    Qt::LayoutDirection m_direction;
};

/// Shades a break, from when the stops end, and the time after the shift.
void paintTimeOff(QPainter& painter, const TimeScale& scale, const Courier& courier, Time freeAt);
void paintLegs(QPainter& painter, const TimeScale& scale, const std::vector<Leg>& legs, const Desk& desk);

} // namespace tiffin::ui
