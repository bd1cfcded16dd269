#include "simulation/rush/riders.h"

#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

Rider recruitRider(const Setting& setting, const Sitting& sitting, Random luck)
{
    const auto& near = setting.venues[setting.drawVenue(luck)];
    const auto start = setting.homes.around(near.point, {luck.between(100, 1300)}, luck).point;
    Rider rider{sitting.vary(luck.fork(1)), Phone(sitting.vary(luck.fork(2)), sitting.startsAt), Ride(start)};
    const double kind = luck.unit();
    rider.vehicle = kind < 0.3 ? Vehicle::Bicycle : kind < 0.8 ? Vehicle::Scooter : Vehicle::Car;
    rider.slowness = scatter(luck, rider.vehicle == Vehicle::Bicycle ? 0.12 : 0.07);
    rider.willingness = luck.chance(0.12) ? luck.between(0.45, 0.7) : luck.between(0.86, 0.99);
    rider.obedience = luck.between(0.45, 0.95);
    rider.startsAt = sitting.startsAt + spanBetween(luck, 0s, 90s);
    return rider;
}

/// The busiest restaurants keep couriers for about half of their orders, if the fleet is large enough.
void dedicateSome(std::vector<Rider>& riders, const Setting& setting)
{
    std::vector<std::size_t> busiest(setting.venues.size());
    std::iota(busiest.begin(), busiest.end(), 0);
    std::ranges::stable_sort(busiest, std::greater(),
                             [&](std::size_t venue) { return setting.venues[venue].ordersPerHour; });
    auto left = riders.size() / 25;
    for (const auto index : busiest) {
        const auto& venue = setting.venues[index];
        for (auto wanted = static_cast<int>(venue.ordersPerHour / 5); wanted > 0 && left > 0; --wanted) {
            auto& rider = riders[--left * 25 + 24];
            rider.employer = index;
            rider.ride = Ride(venue.point);
            rider.willingness = 0.99;
        }
    }
}

} // namespace

std::vector<Rider> recruitRiders(const Setting& setting, const Sitting& sitting, Random random)
{
    std::vector<Rider> riders;
    riders.reserve(static_cast<std::size_t>(setting.couriers));
    for (int index = 0; index < setting.couriers; ++index)
        riders.push_back(recruitRider(setting, sitting, Random(random.next())));
    dedicateSome(riders, setting);

    std::vector<std::size_t> rota(riders.size());
    std::iota(rota.begin(), rota.end(), 0);
    sitting.vary(random).shuffle(rota);
    for (const auto off : rota | std::views::drop(sitting.couriers))
        riders[off].startsAt.reset();
    return riders;
}

} // namespace tiffin::simulation
