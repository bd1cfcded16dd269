#include "ui/map/traces.h"

#include "protocol/dispatch.h"
#include "ui/map/polyline.h"

namespace tiffin::ui::map {

namespace {

constexpr Metres offTheLine = 35_m;

/// The rest of a line, from its point that is nearest to `place`.
std::vector<geo::Point> restOf(const std::vector<geo::Point>& line, geo::Point place)
{
    std::size_t next = 1;
    auto nearest = line.front();
    for (std::size_t index = 1; index < line.size(); ++index) {
        const auto point = nearestOnSegment(place, line[index - 1], line[index]);
        if (geo::squaredDistance(point, place) < geo::squaredDistance(nearest, place)) {
            nearest = point;
            next = index;
        }
    }
    std::vector<geo::Point> rest{nearest};
    rest.insert(rest.end(), line.begin() + static_cast<std::ptrdiff_t>(next), line.end());
    return rest;
}

/// One line for each leg, from point to point. A leg that the engine could not trace is straight.
std::vector<std::vector<geo::Point>> linesThrough(const std::vector<geo::Point>& points,
                                                  const Result<TracePath::Reply>& reply,
                                                  const geo::Projection& projection)
{
    std::vector<std::vector<geo::Point>> lines;
    for (std::size_t leg = 0; leg + 1 < points.size(); ++leg) {
        auto& line = lines.emplace_back(1, points[leg]);
        if (reply && leg < reply->size()) {
            for (const auto point : (*reply)[leg])
                line.push_back(projection.toPlane(point));
        }
        line.push_back(points[leg + 1]);
    }
    return lines;
}

} // namespace

void Traces::follow(const std::vector<Itinerary>& itineraries, Time now)
{
    auto former = std::exchange(m_traces, {});
    for (const auto& itinerary : itineraries) {
        auto known = std::ranges::find(former, itinerary, &Trace::itinerary);
        const bool same = known != former.end();
        // A courier's old line stays until the new one comes, so that it does not blink at each stop.
        if (!same && itinerary.courier)
            known = std::ranges::find(former, itinerary.courier,
                                      [](auto& trace) { return trace.itinerary.courier; });
        auto& trace = m_traces.emplace_back(known != former.end() ? *known : Trace{});
        trace.itinerary = itinerary;
        const auto* courier = itinerary.courier ? m_scene.find(*itinerary.courier) : nullptr;
        if (!same || trace.startsAtCourier != (courier != nullptr) ||
            (courier && hasStrayed(trace, *courier, now)))
            ask(trace, courier, now);
    }
}

bool Traces::hasStrayed(const Trace& trace, const CourierMark& courier, Time now) const
{
    if (trace.question != 0 || trace.legs.empty() || courier.heardAt == trace.heardAt)
        return false;
    const auto place = courier.glide.at(now);
    return geo::distance(restOf(trace.legs.front().line, place).front(), place) > offTheLine;
}

void Traces::ask(Trace& trace, const CourierMark* courier, Time now)
{
    std::vector<geo::Point> points;
    TracePath query;
    trace.startsAtCourier = courier != nullptr;
    if (courier) {
        points.push_back(courier->glide.at(now));
        query.vehicle = courier->vehicle;
        trace.heardAt = courier->heardAt;
    }
    std::ranges::transform(trace.itinerary.waypoints, std::back_inserter(points), &Waypoint::point);
    if (points.size() < 2) {
        trace.legs.clear();
        trace.question = 0;
        return;
    }
    for (const auto point : points)
        query.points.push_back(m_scene.projection().toGlobe(point));
    trace.question = ++m_questions;
    m_client.send(Actor::dispatcher(), std::move(query), this,
                  [this, question = trace.question, points](const Result<TracePath::Reply>& reply) {
                      receive(question, linesThrough(points, reply, m_scene.projection()));
                  });
}

void Traces::receive(int question, std::vector<std::vector<geo::Point>> lines)
{
    const auto trace = std::ranges::find(m_traces, question, &Trace::question);
    if (trace == m_traces.end())
        return;
    trace->question = 0;
    trace->legs.clear();
    auto waypoint = trace->itinerary.waypoints.end() - std::ssize(lines);
    for (auto& line : lines)
        trace->legs.push_back({std::move(line), (waypoint++)->tentative, trace->itinerary.proposed});
    emit changed();
}

std::vector<Leg> Traces::legs(Time now) const
{
    std::vector<Leg> legs;
    for (const auto& trace : m_traces) {
        const auto first = legs.size();
        legs.insert(legs.end(), trace.legs.begin(), trace.legs.end());
        const auto* courier = trace.startsAtCourier ? m_scene.find(*trace.itinerary.courier) : nullptr;
        if (!courier || trace.legs.empty())
            continue;
        auto& line = legs[first].line;
        const auto place = courier->glide.at(now);
        line = restOf(line, place);
        line.front() = place;
    }
    return legs;
}

bool Traces::isWaiting() const
{
    return std::ranges::any_of(m_traces, [](const Trace& trace) { return trace.question != 0; });
}

} // namespace tiffin::ui::map
