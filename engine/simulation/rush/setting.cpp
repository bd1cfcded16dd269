#include "simulation/rush/setting.h"

#include "simulation/rush/brasserie.h"
#include "simulation/rush/chance.h"

#include <QCoreApplication>

namespace tiffin::simulation {
namespace {

struct SettingText {
    Q_DECLARE_TR_FUNCTIONS(Setting)
};

/// Lively on a small map, and quick to warm up on a large one.
int demandFor(const geo::RoadGraph& graph)
{
    double kilometres = 0;
    for (const auto& road : graph.roads()) {
        if (road.isOpenTo(Vehicle::Car))
            kilometres +=
                geo::distance(graph.junctions()[road.from], graph.junctions()[road.to]).value / 1000;
    }
    return 30 * std::clamp(static_cast<int>(std::lround(0.55 * std::sqrt(kilometres))), 6, 12);
}

} // namespace

Result<std::unique_ptr<Setting>> Setting::make(geo::StreetMap map, const RushOptions& options)
{
    const Error noRoads{ErrorCode::BadFile,
                        SettingText::tr("The map has no street that both bicycles and cars can use.")};
    if (map.streets.empty())
        return noRoads;
    auto setting = std::make_unique<Setting>();
    setting->map = std::make_shared<const geo::StreetMap>(std::move(map));
    setting->graph = std::make_shared<const geo::RoadGraph>(*setting->map);
    setting->m_land = std::make_unique<BuildingLand>(*setting->map, *setting->graph);
    setting->ordersPerHour = options.ordersPerHour ? *options.ordersPerHour : demandFor(*setting->graph);

    setting->settleHomes();
    if (!setting->homes.hasAny())
        return noRoads;
    const Random random(options.seed);
    setting->openVenues(random.fork(11), options.diningRoom);
    if (setting->venues.empty())
        return noRoads;
    setting->couriers = options.couriers ? *options.couriers : setting->couriersNeeded(random.fork(12));
    return setting;
}

void Setting::settleHomes()
{
    constexpr std::size_t enough = 300;
    auto addresses = map->addresses;
    std::erase_if(addresses,
                  [this](const geo::Address& address) { return !m_land->isReached(address.point); });
    homesAdded = addresses.size() < enough;
    if (!homesAdded) {
        homes = {std::move(addresses), [](geo::Point) { return true; }};
        return;
    }
    auto lots = m_land->lotsAlong(geo::RoadRank::Tertiary, geo::RoadRank::Residential, 70_m);
    lots.insert(lots.end(), addresses.begin(), addresses.end());
    homes = {std::move(lots), [this](geo::Point point) { return m_land->isFree(point); }};
}

void Setting::openVenues(Random random, bool withBrasserie)
{
    auto eateries = map->eateries;
    eateriesLeftOut = static_cast<int>(std::erase_if(
        eateries, [this](const geo::Eatery& eatery) { return !m_land->isReached(eatery.point); }));
    if (const auto wanted = static_cast<std::size_t>(ordersPerHour) / 10 + 24; eateries.size() < wanted) {
        const AddressBook shops(m_land->lotsAlong(geo::RoadRank::Primary, geo::RoadRank::Tertiary, 45_m),
                                [this](geo::Point point) { return m_land->isFree(point); });
        if (shops.hasAny()) {
            const auto added = inventEateries(shops, wanted - eateries.size(), random.fork(1));
            eateriesAdded = static_cast<int>(added.size());
            eateries.insert(eateries.end(), added.begin(), added.end());
        }
    }
    const int toBrasserie = withBrasserie ? std::min(brasserie::deliveriesPerHour, ordersPerHour / 2) : 0;
    venues = venuesOf(eateries, ordersPerHour - toBrasserie, random.fork(2));
    if (withBrasserie && !venues.empty()) {
        const auto middle = downtown() * (static_cast<double>(ordersPerHour) / (ordersPerHour - toBrasserie));
        brasserie = venues.size();
        venues.push_back(brasserie::venueAt(homes.nearestTo(middle), toBrasserie));
    }
    double demand = 0;
    for (const auto& venue : venues)
        m_demandUpTo.push_back(demand += venue.ordersPerHour);
}

int Setting::couriersNeeded(Random random) const
{
    constexpr int samples = 100;
    geo::Router router(*graph);
    double ride = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const auto& venue = venues[drawVenue(random)];
        ride +=
            toMinutes(router.route(venue.point, drawHome(venue, random).point, Vehicle::Scooter).duration());
    }
    // There and half-way back, in traffic and some by bicycle, and the two stops.
    const double minutesAnOrder = 2.1 * ride / samples + 6;
    // As in a real rush, there are too few to give every order a trip of its own.
    constexpr double ordersPerTrip = 1.25;
    const double busy = ordersPerHour * minutesAnOrder / 60 / ordersPerTrip;
    return static_cast<int>(busy + std::sqrt(busy)) + 2;
}

std::size_t Setting::drawVenue(Random& random) const
{
    const auto drawn = std::ranges::lower_bound(m_demandUpTo, random.unit() * m_demandUpTo.back());
    return static_cast<std::size_t>(drawn - m_demandUpTo.begin());
}

const geo::Address& Setting::drawHome(const Venue& venue, Random& random) const
{
    return homes.around(venue.point, {2200 * scatter(random, 0.45)}, random);
}

geo::Point Setting::downtown() const
{
    geo::Point middle;
    for (const auto& venue : venues)
        middle = middle + venue.point * (venue.ordersPerHour / ordersPerHour);
    return middle;
}

} // namespace tiffin::simulation
