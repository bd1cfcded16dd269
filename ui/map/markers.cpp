#include "ui/map/markers.h"

#include "ui/map/polyline.h"

namespace tiffin::ui::map {

namespace {

Detail detailAt(double metresPerPixel)
{
    return metresPerPixel <= 3.5 ? Detail::Near : metresPerPixel <= 14 ? Detail::Middle : Detail::Far;
}

Marker markerAt(const Subject& subject, const Symbol& symbol, QPointF place)
{
    return {subject, symbol, place - QPointF(0, liftOf(symbol))};
}

int layerOf(const Marker& marker)
{
    if (marker.focused)
        return marker.as<CourierId>() ? 6 : 7;
    if (marker.symbol.shape == Shape::Triangle)
        return 5;
    if (marker.as<CourierId>())
        return 4;
    if (marker.as<Cluster>())
        return 3;
    return marker.as<OrderId>() ? 1 : marker.symbol.radius > 5 ? 2 : 0;
}

/// Moves a marker to the right until it hides none of the others, so that all at one door can be picked.
void stepAside(Marker& marker, std::span<const QPointF> others, double room)
{
    const auto hides = [&](QPointF other) { return lengthOf(other - marker.middle) < room; };
    for (int steps = 0; steps < 8 && std::ranges::any_of(others, hides); ++steps)
        marker.middle.rx() += room;
}

} // namespace

double markerScale(const Scene& scene, const Camera& camera)
{
    return Camera::metresPerPixelAt(std::round(camera.zoom())) * (scene.isMetropolis() ? 3 : 1);
}

void Markers::arrange(const Scene& scene, const Focus& focus, const Camera& camera, Time now)
{
    const double scale = markerScale(scene, camera);
    m_detail = detailAt(scale);
    m_markers.clear();
    // From afar, a metropolis is clusters from edge to edge, and small ones would hide its streets.
    m_crowds.begin(camera, scene.isMetropolis() && scale > 9 ? 120 : 72);
    count(scene, focus, now);
    for (const auto& cluster : m_crowds.finish())
        m_markers.push_back(
            {cluster, clusterSymbol(cluster.census), cluster.middle, cluster.census.needingAttention});
    addPlaces(scene, focus, camera);
    addCouriers(scene, camera, now);
    addWaypoints(focus, camera);

    const auto shown = camera.frame().adjusted(-30, -30, 30, 30);
    std::erase_if(m_markers, [&](const Marker& marker) { return !shown.contains(marker.middle); });
    for (auto& marker : m_markers)
        marker.symbol.dimmed = !focus.isEmpty() && !marker.focused && marker.symbol.shape != Shape::Triangle;
    std::ranges::stable_sort(m_markers, {}, layerOf);
}

void Markers::count(const Scene& scene, const Focus& focus, Time now)
{
    const auto ground = m_crowds.ground();
    const float size = m_detail == Detail::Far ? 0.7F : 1;
    const auto sight = [&](std::vector<Sighting>& seen, const auto& marks, auto pointOf, auto cellOf) {
        seen.clear();
        for (std::uint32_t index = 0; index < marks.size(); ++index) {
            if (const geo::Point point = std::invoke(pointOf, marks[index]); ground.contains(point))
                seen.push_back({index, cellOf(marks[index], point)});
        }
    };

    const auto glided = [now](const CourierMark& mark) { return mark.glide.at(now); };
    sight(m_couriers, scene.couriers(), glided, [&](const CourierMark& mark, geo::Point point) {
        return std::ranges::binary_search(focus.couriers, mark.id)
                   ? inFocus
                   : m_crowds.add(point, &Census::couriers, size);
    });
    sight(m_dropoffs, scene.dropoffs(), &DropoffMark::point, [&](const DropoffMark& mark, geo::Point point) {
        const bool alarm = mark.attention != Attention::None;
        return std::ranges::binary_search(focus.orders, mark.id)
                   ? inFocus
                   : m_crowds.add(point, &Census::dropoffs, size * (alarm ? 1 : 0.3F), alarm);
    });
    sight(m_restaurants, scene.restaurants(), &RestaurantMark::point,
          [&](const RestaurantMark& mark, geo::Point point) {
              if (focus.restaurant == mark.id)
                  return inFocus;
              // One with no orders is scenery: a crowd hides it, but it makes no crowd.
              return mark.waiting > 0 ? m_crowds.add(point, &Census::restaurants, size * 0.8F)
                                      : m_crowds.cellAt(point);
          });
}

bool Markers::isDrawn(std::uint32_t cell) const
{
    return cell == inFocus || !m_crowds.isCrowded(cell);
}

void Markers::addPlaces(const Scene& scene, const Focus& focus, const Camera& camera)
{
    for (const auto [index, cell] : m_restaurants) {
        const auto& mark = scene.restaurants()[index];
        if (!isDrawn(cell) || focus.callsAt(mark.id))
            continue;
        auto shown = mark;
        shown.waiting = std::max(mark.waiting, cell == inFocus ? 1 : 0);
        const auto symbol = symbolOf(shown, cell == inFocus ? Detail::Near : m_detail);
        auto& marker = m_markers.emplace_back(markerAt(mark.id, symbol, camera.toScreen(mark.point)));
        marker.badge = symbol.icon ? mark.waiting : 0;
        marker.focused = cell == inFocus;
    }
    for (const auto [index, cell] : m_dropoffs) {
        const auto& mark = scene.dropoffs()[index];
        if (!isDrawn(cell) || focus.deliversTo(mark.id))
            continue;
        auto symbol = symbolOf(mark, cell == inFocus ? Detail::Near : m_detail);
        if (cell == inFocus && symbol.ink == Ink::Door)
            symbol.ink = Ink::Route;
        m_markers.emplace_back(markerAt(mark.id, symbol, camera.toScreen(mark.point))).focused =
            cell == inFocus;
    }
}

void Markers::addCouriers(const Scene& scene, const Camera& camera, Time now)
{
    std::unordered_map<std::uint32_t, std::vector<QPointF>> standingByCell;
    // Those who wait at a restaurant queue beside it. Close up it is a pin, which stands clear of them
    // anyway.
    for (const auto [index, cell] : m_restaurants) {
        const auto& mark = scene.restaurants()[index];
        if (m_detail != Detail::Near && mark.waiting > 0 && cell != inFocus && isDrawn(cell)) {
            const auto middle = camera.toScreen(mark.point);
            standingByCell[cell].insert(standingByCell[cell].end(), {middle, middle + QPointF(5, 0)});
        }
    }
    for (const auto [index, cell] : m_couriers) {
        const auto& mark = scene.couriers()[index];
        if (!isDrawn(cell))
            continue;
        const auto symbol = symbolOf(mark, cell == inFocus ? Detail::Near : m_detail);
        auto& marker = m_markers.emplace_back(markerAt(mark.id, symbol, camera.toScreen(mark.glide.at(now))));
        marker.badge = symbol.icon ? mark.load : 0;
        marker.moving = now < mark.glide.end;
        marker.heading = mark.heading;
        marker.focused = cell == inFocus;
        if (mark.heading < 0) {
            auto& standing = standingByCell[cell];
            stepAside(marker, standing, symbol.radius * 1.1);
            standing.push_back(marker.middle);
        }
    }
}

void Markers::addWaypoints(const Focus& focus, const Camera& camera)
{
    std::vector<QPointF> pins;
    for (const auto& itinerary : focus.itineraries) {
        for (int number = 1; const auto& waypoint : itinerary.waypoints) {
            const bool pickup = waypoint.kind == StopKind::Pickup;
            auto symbol = figureSymbol(pickup ? Shape::SquarePin : Shape::RoundPin,
                                       itinerary.proposed ? Ink::Proposal : Ink::Route, number++);
            if (!itinerary.courier || waypoint.orders.empty())
                symbol.icon = waypoint.stranded ? Icon::Swap : pickup ? Icon::Restaurant : Icon::Door;
            const auto subject = waypoint.stranded ? Subject(*waypoint.stranded)
                                 : pickup          ? Subject(waypoint.restaurant)
                                                   : Subject(waypoint.orders.front());
            auto& marker = m_markers.emplace_back(markerAt(subject, symbol, camera.toScreen(waypoint.point)));
            marker.focused = true;
            stepAside(marker, pins, 17);
            pins.push_back(marker.middle);
        }
    }
}

const Marker* Markers::at(QPointF pointer) const
{
    const Marker* best = nullptr;
    double least = 5;
    for (const auto& marker : m_markers) {
        const double outside = std::max(0.0, lengthOf(marker.middle - pointer) - marker.symbol.radius);
        if (outside <= least) {
            best = &marker;
            least = outside;
        }
    }
    return best;
}

const Marker* Markers::courierNear(QPointF pointer) const
{
    const Marker* best = nullptr;
    double least = 26;
    for (const auto& marker : m_markers) {
        if (const double away = lengthOf(marker.middle - pointer); away <= least && marker.as<CourierId>()) {
            best = &marker;
            least = away;
        }
    }
    return best;
}

const Marker* Markers::find(CourierId courier) const
{
    const auto marker = std::ranges::find_if(m_markers, [&](const Marker& other) {
        return other.as<CourierId>() && *other.as<CourierId>() == courier;
    });
    return marker == m_markers.end() ? nullptr : &*marker;
}

} // namespace tiffin::ui::map
