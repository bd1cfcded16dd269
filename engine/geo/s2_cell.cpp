#include "geo/s2_cell.h"

#include <algorithm>
#include <array>
#include <bit>

// S2's numbering, without its library, which Debian 13 does not have. An id is three bits for a face of the
// cube, two for each level along a Hilbert curve on that face, and then a single 1.
namespace tiffin::geo {
namespace {

constexpr int leafLevel = 30;
constexpr int hexDigits = 16;

struct FacePoint {
    unsigned face = 0;
    double u = 0;
    double v = 0;
};

FacePoint ontoCube(GeoPoint point)
{
    const double lat = std::clamp(point.lat, -90.0, 90.0) * (M_PI / 180);
    const double lon = point.lon * (M_PI / 180);
    const std::array ray{std::cos(lon) * std::cos(lat), std::sin(lon) * std::cos(lat), std::sin(lat)};
    unsigned axis = 0;
    for (unsigned other = 1; other < 3; ++other)
        axis = std::abs(ray[other]) >= std::abs(ray[axis]) ? other : axis;
    const auto [x, y, z] = ray;
    const std::array<std::pair<double, double>, 6> across{
        {{y, z}, {-x, z}, {-x, -y}, {z, y}, {z, -x}, {-y, -x}}};
    const unsigned face = ray[axis] < 0 ? axis + 3 : axis;
    return {face, across[face].first / ray[axis], across[face].second / ray[axis]};
}

/// The leaf's column or row. The root evens out the cells' sizes between a face's middle and its corners.
std::uint32_t leafAlong(double across)
{
    const double half = std::sqrt(1 + 3 * std::abs(across)) / 2;
    const double leaves = 1U << leafLevel;
    return static_cast<std::uint32_t>(std::clamp(leaves * (across >= 0 ? half : 1 - half), 0.0, leaves - 1));
}

} // namespace

S2Cell S2Cell::at(GeoPoint point, int level)
{
    const auto [face, u, v] = ontoCube(point);
    auto column = leafAlong(u);
    auto row = leafAlong(v);
    if (face % 2 == 1)
        std::swap(column, row);
    std::uint64_t id = face;
    for (int bit = leafLevel - 1; bit >= 0; --bit) {
        const unsigned right = column >> bit & 1U;
        const unsigned upper = row >> bit & 1U;
        id = id << 2U | (3 * right ^ upper);
        // The curve enters the first quarter transposed, and the last one transposed and reversed.
        if (upper == 0)
            std::tie(column, row) = right == 1 ? std::pair(~row, ~column) : std::pair(row, column);
    }
    return S2Cell{id << 1U | 1U}.parent(level);
}

std::optional<S2Cell> S2Cell::fromToken(const QString& token)
{
    bool read = false;
    const std::uint64_t id = token.leftJustified(hexDigits, u'0').toULongLong(&read, 16);
    const int end = std::countr_zero(id);
    const bool valid = read && end <= 2 * leafLevel && end % 2 == 0 && id >> (2 * leafLevel + 1) < 6;
    return valid && S2Cell{id}.token() == token ? std::optional(S2Cell{id}) : std::nullopt;
}

S2Cell S2Cell::parent(int level) const
{
    const auto end = std::uint64_t{1} << 2 * (leafLevel - level);
    return {(id & ~(end - 1)) | end};
}

QString S2Cell::token() const
{
    return QString::number(id, 16).rightJustified(hexDigits, u'0').left(hexDigits - std::countr_zero(id) / 4);
}

} // namespace tiffin::geo
