#pragma once

#include "dispatch/notice.h"
#include "dispatch/problem.h"

namespace tiffin::dispatch {

/// A courier who is farther off than this is of no help to an order that comes now.
inline constexpr std::size_t coverSpan = 28;
using ByMinute = std::array<float, coverSpan>;

/// The restaurants of a few blocks, taken as one source of orders still to come.
struct District {
    geo::Point centre;
    /// The restaurant at which to wait for them.
    Index busiest = 0;
    /// Orders a minute, and those that are live now.
    float demand = 0;
    float liveOrders = 0;
    /// The orders a minute whose food would stand waiting if the courier were more than so many minutes away.
    ByMinute urgent{};
};

/// A point in single precision, which is ample for a forecast and twice as quick.
struct Spot {
    Spot() = default;
    explicit Spot(geo::Point point) : x(static_cast<float>(point.x)), y(static_cast<float>(point.y)) {}

    float metresTo(Spot other) const
    {
        return std::sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    float x = 0;
    float y = 0;
};

struct NearDistrict {
    Index index = 0;
    Spot centre;
};

/// Where a city's next orders are expected. It measures along straight lines, at the speed that the city's
/// travel times have between its districts: there are too many pairs to look up, and it is only a forecast.
class Districts {
public:
    Districts(const Problem& problem, const Notice& notice, int threads);

    std::span<const District> all() const { return m_districts; }
    /// The districts around one of the problem's nodes, the nearer ones first.
    std::span<const NearDistrict> around(Index node) const { return m_lists[m_listOf[node]]; }
    float minutesPerMetre(const PlanCourier& courier) const
    {
        return m_minutesPerMetre[static_cast<std::size_t>(courier.vehicle)] * courier.pace;
    }
    /// The mean over the fleet.
    float minutesPerMetre() const { return m_fleetMinutesPerMetre; }

private:
    void gatherRestaurants(const Problem& problem, const Notice& notice);
    void listSurroundings(const Problem& problem, int threads);
    void measureSpeeds(const Problem& problem);

    std::vector<District> m_districts;
    /// Nodes in one square of the map share a list.
    std::vector<Index> m_listOf;
    std::vector<std::vector<NearDistrict>> m_lists;
    std::array<float, vehicleKinds> m_minutesPerMetre{};
    float m_fleetMinutesPerMetre = 0;
};

} // namespace tiffin::dispatch
