#include "dispatch/districts.h"

#include "dispatch/parallel.h"
#include "geo/point_index.h"

namespace tiffin::dispatch {
namespace {

constexpr double districtMetres = 700;
constexpr double sharedListMetres = 1000;
constexpr std::size_t districtsAround = 48;
/// The notice that a restaurant is taken to give before any order is known.
constexpr float firstNotice = 15;

/// Numbers the squares of a grid as they are met.
class Squares {
public:
    explicit Squares(double side) : m_side(side) {}

    Index numberOf(geo::Point point)
    {
        const auto column = std::floor(point.x / m_side);
        const auto row = std::floor(point.y / m_side);
        const auto key = static_cast<std::int64_t>(column) * (1LL << 24) + static_cast<std::int64_t>(row);
        const auto [entry, isNew] = m_numbers.try_emplace(key, static_cast<Index>(centres.size()));
        if (isNew)
            centres.push_back({(column + 0.5) * m_side, (row + 0.5) * m_side});
        return entry->second;
    }

    std::vector<geo::Point> centres;

private:
    double m_side;
    std::unordered_map<std::int64_t, Index> m_numbers;
};

float cityNotice(const Notice& notice)
{
    float orders = 1;
    float minutes = firstNotice;
    for (const auto& usual : notice.restaurants) {
        orders += usual.orders;
        minutes += usual.orders * usual.minutes;
    }
    return minutes / orders;
}

/// The chance that an order's food is ready before a courier from so many minutes away could take it, where
/// notice is log-logistic about `usual`.
class Urgency {
public:
    Urgency(float city, const Tuning& tuning) : m_trust(static_cast<float>(tuning.noticeTrust))
    {
        for (std::size_t minute = 0; minute < coverSpan; ++minute) {
            const float needed = static_cast<float>(static_cast<double>(minute) + tuning.coverOffset) + 0.01F;
            m_inverseSquares[minute] = 1 / (needed * needed);
            m_city[minute] = 1 / (1 + std::pow(city / needed, 2.5F));
        }
    }

    /// As far as a restaurant's own mean rests on few orders, the city's wider spread stands in.
    void add(float demand, const Notice::Usual& usual, ByMinute& urgent) const
    {
        const float own = usual.orders * m_trust / (usual.orders * m_trust + 1);
        const float square = usual.minutes * usual.minutes;
        auto sum = urgent;
        for (std::size_t minute = 0; minute < coverSpan; ++minute) {
            const float ratio = square * m_inverseSquares[minute];
            sum[minute] += demand * (own / (1 + ratio * ratio) + (1 - own) * m_city[minute]);
        }
        urgent = sum;
    }

private:
    float m_trust;
    ByMinute m_inverseSquares{};
    ByMinute m_city{};
};

} // namespace

Districts::Districts(const Problem& problem, const Notice& notice, int threads)
{
    gatherRestaurants(problem, notice);
    listSurroundings(problem, threads);
    measureSpeeds(problem);
}

void Districts::gatherRestaurants(const Problem& problem, const Notice& notice)
{
    const auto& restaurants = problem.snapshot.restaurants;
    std::vector<float> live(restaurants.size());
    for (const auto& order : problem.orders)
        live[order.restaurant] += order.readyAt <= planningHorizon ? 1 : 0;
    double cityDemand = 0;
    for (const auto& restaurant : restaurants)
        cityDemand += restaurant.demand;
    // A restaurant that has had no order yet may still get one.
    const double prior =
        problem.tuning.priorDemand * cityDemand / static_cast<double>(restaurants.size()) + negligible;
    const Urgency urgency(cityNotice(notice), problem.tuning);

    Squares squares(districtMetres);
    for (Index index = 0; index < restaurants.size(); ++index) {
        const auto point = problem.pointOf(index);
        const auto number = squares.numberOf(point);
        if (number == m_districts.size())
            m_districts.push_back({point, index});
        auto& district = m_districts[number];
        const auto demand = static_cast<float>((restaurants[index].demand + prior) / 60);
        district.demand += demand;
        district.liveOrders += live[index];
        district.centre = district.centre + (point - district.centre) * (demand / district.demand);
        if (restaurants[index].demand > restaurants[district.busiest].demand)
            district.busiest = index;
        urgency.add(demand, notice.restaurants[index], district.urgent);
    }
}

void Districts::listSurroundings(const Problem& problem, int threads)
{
    Squares squares(sharedListMetres);
    m_listOf.reserve(problem.places.size());
    for (const auto& place : problem.places)
        m_listOf.push_back(squares.numberOf(place.point));

    std::vector<geo::Point> centres(m_districts.size());
    std::ranges::transform(m_districts, centres.begin(), &District::centre);
    const geo::PointIndex index(centres);
    m_lists.resize(squares.centres.size());
    inParallel(m_lists.size(), 256, threads, [&](std::size_t square) {
        m_lists[square].reserve(districtsAround);
        for (const auto district : index.nearest(squares.centres[square], districtsAround))
            m_lists[square].push_back({district, Spot(centres[district])});
    });
}

void Districts::measureSpeeds(const Problem& problem)
{
    constexpr std::size_t samples = 16;
    // These stand in for a city too small to measure: 250 metres a minute.
    constexpr double firstMetres = 25;
    constexpr double firstMinutes = 0.1;

    std::array<int, vehicleKinds> couriers{};
    for (const auto& courier : problem.couriers)
        ++couriers[static_cast<std::size_t>(courier.vehicle)];
    for (std::size_t kind = 0; kind < vehicleKinds; ++kind) {
        if (couriers[kind] == 0)
            continue;
        double metres = firstMetres;
        double minutes = firstMinutes;
        for (std::size_t sample = 0; sample < m_districts.size();
             sample += m_districts.size() / samples + 1) {
            const auto from = m_districts[sample].busiest;
            const auto to = m_districts[around(from)[around(from).size() / 2].index].busiest;
            metres += distance(problem.pointOf(from), problem.pointOf(to)).value;
            minutes += problem.travel(from, to, static_cast<Vehicle>(kind)) / 60.0;
        }
        m_minutesPerMetre[kind] = static_cast<float>(minutes / metres);
        m_fleetMinutesPerMetre += static_cast<float>(minutes / metres * couriers[kind] /
                                                     static_cast<double>(problem.couriers.size()));
    }
}

} // namespace tiffin::dispatch
