#include "geo/neighbourhoods.h"

#include <QCoreApplication>

#include <numbers>
#include <set>

namespace tiffin::geo {
namespace {

struct NeighbourhoodText {
    Q_DECLARE_TR_FUNCTIONS(Neighbourhoods)
};

std::size_t nearestSeat(std::span<const Point> seats, Point point)
{
    return static_cast<std::size_t>(
        std::ranges::min_element(seats, {}, [&](Point seat) { return squaredDistance(seat, point); }) -
        seats.begin());
}

/// Lloyd's method, from a sunflower of seats around the middle.
std::vector<Point> seatsAmong(std::span<const Point> points, Point middle, double reach, std::size_t count)
{
    constexpr double goldenAngle = 2.399963;
    std::vector<Point> seats;
    for (double seat = 0; seats.size() < count; ++seat)
        seats.push_back(middle + Point{std::cos(seat * goldenAngle), std::sin(seat * goldenAngle)} *
                                     (reach * std::sqrt(seat / static_cast<double>(count))));
    for (int round = 0; round < 20; ++round) {
        std::vector<std::pair<Point, double>> sums(count);
        for (const auto point : points) {
            auto& [sum, members] = sums[nearestSeat(seats, point)];
            sum = sum + point;
            ++members;
        }
        for (std::size_t seat = 0; seat < count; ++seat)
            seats[seat] = (seats[seat] + sums[seat].first) * (1 / (1 + sums[seat].second));
    }
    return seats;
}

/// The part of a convex ring that is nearer to `own` than to `other`.
std::vector<Point> nearerPart(const std::vector<Point>& ring, Point own, Point other)
{
    const auto lead = [&](Point point) {
        return squaredDistance(point, other) - squaredDistance(point, own);
    };
    std::vector<Point> part;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const auto from = ring[index];
        const auto to = ring[(index + 1) % ring.size()];
        if (lead(from) >= 0)
            part.push_back(from);
        if (lead(from) * lead(to) < 0)
            part.push_back(from + (to - from) * (lead(from) / (lead(from) - lead(to))));
    }
    return part;
}

QString compassName(Point way)
{
    const std::array names{NeighbourhoodText::tr("West"),  NeighbourhoodText::tr("South-west"),
                           NeighbourhoodText::tr("South"), NeighbourhoodText::tr("South-east"),
                           NeighbourhoodText::tr("East"),  NeighbourhoodText::tr("North-east"),
                           NeighbourhoodText::tr("North"), NeighbourhoodText::tr("North-west")};
    return names[static_cast<std::size_t>(std::lround(std::atan2(way.y, way.x) / std::numbers::pi * 4) + 4) %
                 names.size()];
}

QString nameOfSeat(const StreetMap& map, std::span<const Point> seats, std::size_t seat, Point middle)
{
    const District* best = nullptr;
    for (const auto& district : map.districts) {
        if (!district.name.isEmpty() && nearestSeat(seats, district.centre) == seat &&
            (!best ||
             squaredDistance(district.centre, seats[seat]) < squaredDistance(best->centre, seats[seat])))
            best = &district;
    }
    if (best)
        return best->name.left(50);
    return nearestSeat(seats, middle) == seat ? NeighbourhoodText::tr("Centre")
                                              : compassName(seats[seat] - middle);
}

} // namespace

std::vector<Neighbourhood> neighbourhoodsOf(const StreetMap& map, std::span<const Point> restaurants)
{
    if (restaurants.empty())
        return {};
    Box busy{restaurants.front(), restaurants.front()};
    Point sum;
    for (const auto restaurant : restaurants) {
        busy = including(busy, restaurant);
        sum = sum + restaurant;
    }
    const auto middle = sum * (1 / static_cast<double>(restaurants.size()));
    const auto ground = map.streets.empty()
                            ? widened(busy, 5000_m)
                            : widened(including(including(map.bounds, busy.min), busy.max), 100_m);
    constexpr double metresAcrossAPart = 900;
    const double across = std::sqrt(busy.width() * busy.height());
    const auto count = std::min(
        restaurants.size(), static_cast<std::size_t>(std::clamp(2 + across / metresAcrossAPart, 3.0, 24.0)));
    const auto seats = seatsAmong(restaurants, middle, across / 3 + 100, count);

    std::vector<Neighbourhood> parts;
    std::set<QString> taken;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        std::vector<Point> ring{
            ground.min, {ground.max.x, ground.min.y}, ground.max, {ground.min.x, ground.max.y}};
        for (const auto other : seats)
            ring = nearerPart(ring, seats[seat], other);
        if (ring.size() < 3)
            continue;
        const auto plain = nameOfSeat(map, seats, seat, middle);
        auto name = plain;
        for (int number = 2; !taken.insert(name.toCaseFolded()).second; ++number)
            name = plain + u' ' + QString::number(number);
        parts.push_back({name, std::move(ring)});
    }
    return parts;
}

} // namespace tiffin::geo
