#pragma once

#include "core/location.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tiffin::geo {

/// Metres east and north of a city's origin.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    bool operator==(const Point&) const = default;
};

inline double squaredDistance(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

inline Metres distance(Point a, Point b)
{
    return {std::sqrt(squaredDistance(a, b))};
}

/// How far from `a` to `b` the spot nearest to the point lies.
inline double shareNearest(Point point, Point a, Point b)
{
    const double squared = squaredDistance(a, b);
    if (squared == 0)
        return 0;
    return std::clamp(((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squared, 0.0, 1.0);
}

inline Metres distanceToSegment(Point point, Point a, Point b)
{
    return distance(point, a + (b - a) * shareNearest(point, a, b));
}

struct Box {
    Point min;
    Point max;

    Point centre() const { return (min + max) * 0.5; }
    double width() const { return max.x - min.x; }
    double height() const { return max.y - min.y; }
    bool contains(Point p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
};

inline Box including(const Box& box, Point point)
{
    return {{std::min(box.min.x, point.x), std::min(box.min.y, point.y)},
            {std::max(box.max.x, point.x), std::max(box.max.y, point.y)}};
}

inline Box widened(const Box& box, Metres margin)
{
    return {box.min - Point{margin.value, margin.value}, box.max + Point{margin.value, margin.value}};
}

/// Flattens one city onto a plane. It is linear, so it converts both ways exactly, and over 30 km it bends
/// distances by well under 1% outside the polar regions.
class Projection {
public:
    Projection() = default;
    explicit Projection(GeoPoint origin)
        : m_origin(origin), m_metresPerLon(metresPerLat * std::cos(origin.lat * M_PI / 180))
    {
    }

    GeoPoint origin() const { return m_origin; }
    Point toPlane(GeoPoint p) const
    {
        return {wrapped(p.lon - m_origin.lon) * m_metresPerLon, (p.lat - m_origin.lat) * metresPerLat};
    }
    GeoPoint toGlobe(Point p) const
    {
        return {m_origin.lat + p.y / metresPerLat, wrapped(m_origin.lon + p.x / m_metresPerLon)};
    }
    std::vector<Point> lineToPlane(const std::vector<GeoPoint>& line) const
    {
        std::vector<Point> flat(line.size());
        std::ranges::transform(line, flat.begin(), [this](GeoPoint p) { return toPlane(p); });
        return flat;
    }
    std::vector<GeoPoint> lineToGlobe(const std::vector<Point>& line) const
    {
        std::vector<GeoPoint> round(line.size());
        std::ranges::transform(line, round.begin(), [this](Point p) { return toGlobe(p); });
        return round;
    }

private:
    static constexpr double metresPerLat = 111'195.08;

    static double wrapped(double lon) { return std::abs(lon) <= 180 ? lon : lon - std::copysign(360, lon); }

    GeoPoint m_origin;
    double m_metresPerLon = metresPerLat;
};

} // namespace tiffin::geo
