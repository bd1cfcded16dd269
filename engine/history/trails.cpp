#include "history/trails.h"

#include "geo/globe.h"

#include <numbers>

namespace tiffin::history {
namespace {

constexpr std::size_t largeFleet = 2000;
constexpr Seconds oldestFrameShown = 2min;

/// The middle of its square, in a grid that does not depend on any door.
GeoPoint blurred(GeoPoint place)
{
    constexpr double metresPerDegree = 111'320;
    const auto middle = [](double degrees, double step) { return (std::floor(degrees / step) + 0.5) * step; };
    const double step = TrailThinner::blur.value / metresPerDegree;
    const double lat = middle(place.lat, step);
    return {lat, middle(place.lon, step / std::cos(lat * std::numbers::pi / 180))};
}

Time firstKept(const store::Transaction& tx)
{
    return tx.now() - std::chrono::days(tx.settings().trailDays);
}

} // namespace

Seconds TrailThinner::periodOf(const Feed& feed)
{
    return feed.positions.size() > largeFleet ? 30s : 15s;
}

bool TrailThinner::isAtADoor(const Fix& fix, const LiveView& view)
{
    const auto* route = view.routes().find(fix.courierId);
    if (!route)
        return true;
    const auto isNear = [&](const std::optional<GeoPoint>& door) {
        return door && geo::distanceBetween(*door, fix.location) <= blur;
    };
    auto& doorstep = m_doorsteps[fix.courierId];
    // The order has left the view by now, and its door with it. The courier cannot have got far.
    if (std::exchange(doorstep.handoverAt, route->handoverAt) != route->handoverAt &&
        route->handoverKind == StopKind::Dropoff && !isNear(doorstep.place))
        doorstep.place = fix.location;
    for (const auto order : carriedOrders(route->stops)) {
        if (const auto* details = view.details().find(order); details && isNear(details->dropoff))
            doorstep.place = details->dropoff;
    }
    if (!isNear(doorstep.place))
        doorstep.place.reset();
    return doorstep.place.has_value();
}

TrailFrame TrailThinner::frameOf(const LiveView& view, const Feed& feed, Time now)
{
    TrailFrame frame{now};
    frame.positions.reserve(feed.positions.size());
    for (const auto& fix : feed.positions) {
        frame.positions.push_back(
            isAtADoor(fix, view) ? Fix{fix.courierId, blurred(fix.location), fix.takenAt} : fix);
    }
    frame.estimates.assign(feed.estimates.begin(), feed.estimates.end());
    return frame;
}

void keepFrame(store::Transaction& tx, const TrailFrame& frame)
{
    // A few at a time, so that shortening the setting holds up no order.
    const int mostDropped = frame.positions.size() > largeFleet ? 8 : 400;
    tx.execute("DELETE FROM trail_frames WHERE city_id = :city AND at IN "
               "(SELECT at FROM trail_frames WHERE city_id = :city AND at < ? ORDER BY at LIMIT ?)",
               firstKept(tx), mostDropped);
    if (tx.settings().trailDays == 0 || (frame.positions.empty() && frame.estimates.empty()))
        return;
    tx.execute("INSERT INTO trail_frames (city_id, at, content) VALUES (:city, ?, ?) ON CONFLICT DO NOTHING",
               frame.at, packFrame(frame).toBase64());
}

std::optional<Time> frameTimeBy(store::Transaction& tx, Time at)
{
    return tx.value<Time>(
        "SELECT at FROM trail_frames WHERE city_id = :city AND at >= ? AND at <= ? ORDER BY at DESC LIMIT 1",
        std::max(firstKept(tx), at - oldestFrameShown), at);
}

QByteArray packedFrameAt(store::Transaction& tx, Time frameTime)
{
    return QByteArray::fromBase64(
        tx.value<QByteArray>("SELECT content FROM trail_frames WHERE city_id = :city AND at = ?", frameTime)
            .value_or(QByteArray()));
}

void readFrames(store::Transaction& tx, Time from, Time until,
                const std::function<void(const TrailFrame&)>& visit)
{
    for (const auto at : tx.column<Time>(
             "SELECT at FROM trail_frames WHERE city_id = :city AND at >= ? AND at < ? ORDER BY at",
             std::max(firstKept(tx), from), until)) {
        const auto frame = unpackFrame(packedFrameAt(tx, at));
        if (!frame)
            store::throwDamaged("a frame of the trails");
        visit(*frame);
    }
}

} // namespace tiffin::history
