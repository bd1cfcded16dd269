#include "ui/map/polyline.h"

namespace tiffin::ui::map {

double lengthOf(QPointF offset)
{
    return std::sqrt(QPointF::dotProduct(offset, offset));
}

geo::Point nearestOnSegment(geo::Point point, geo::Point a, geo::Point b)
{
    return a + (b - a) * geo::shareNearest(point, a, b);
}

Polyline::Polyline(std::vector<geo::Point> points) : m_points(std::move(points)), m_distances(m_points.size())
{
    for (std::size_t index = 1; index < m_points.size(); ++index)
        m_distances[index] =
            m_distances[index - 1] + geo::distance(m_points[index - 1], m_points[index]).value;
}

geo::Point Polyline::at(double metres) const
{
    if (metres <= 0)
        return m_points.front();
    if (metres >= length())
        return m_points.back();
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(m_distances, metres) - m_distances.begin());
    const double share = (metres - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
    return m_points[next - 1] + (m_points[next] - m_points[next - 1]) * share;
}

std::vector<QPolygonF> visibleRuns(std::span<const geo::Point> line, const Camera& camera, double margin)
{
    const auto ground = geo::widened(camera.toPlane(camera.frame()), {margin * camera.metresPerPixel()});
    std::vector<QPolygonF> runs;
    bool running = false;
    for (std::size_t index = 1; index < line.size(); ++index) {
        if (!overlap(boxAround(line.subspan(index - 1, 2)), ground)) {
            running = false;
            continue;
        }
        if (!std::exchange(running, true))
            runs.emplace_back().append(camera.toScreen(line[index - 1]));
        const auto pixel = camera.toScreen(line[index]);
        if (index + 1 == line.size() || (pixel - runs.back().last()).manhattanLength() >= 1)
            runs.back().append(pixel);
    }
    return runs;
}

} // namespace tiffin::ui::map
