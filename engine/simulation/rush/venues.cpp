#include "simulation/rush/venues.h"

#include "simulation/city/words.h"
#include "simulation/rush/chance.h"

#include <set>

namespace tiffin::simulation {
namespace {

geo::Point middleOf(const AddressBook& shops, Random& random)
{
    constexpr int samples = 100;
    geo::Point sum;
    for (int sample = 0; sample < samples; ++sample)
        sum = sum + shops.any(random).point;
    return sum * (1.0 / samples);
}

QString inventName(const Cuisine& cuisine, const QString& address, std::set<QString>& taken, Random& random)
{
    const auto starts = listed(cuisine.nameStarts);
    const auto ends = listed(cuisine.nameEnds);
    QString name;
    for (int tries = 0; tries < 4; ++tries) {
        name = random.pick(starts) + u' ';
        name += random.pick(ends);
        if (taken.insert(name).second)
            return name;
    }
    // In a large city the names run out, and this one becomes a branch of a chain.
    const auto street = address.section(u' ', 1);
    return street.isEmpty() ? name : name + ", " + street;
}

double honestyOf(Random& random)
{
    const double kind = random.unit();
    if (kind < 0.2)
        return random.between(0.5, 0.7);
    return kind < 0.25 ? random.between(1.35, 1.6) : random.between(0.92, 1.05);
}

void staffKitchen(Venue& venue, Random& random)
{
    venue.slowness = random.between(0.95, 1.35);
    const double minutes = venue.cuisine->minutesForAMain() * venue.slowness;
    // Enough for the usual load, and not for a bad quarter of an hour.
    const double load = venue.ordersPerHour / 60 * minutes * 1.2;
    venue.burners = static_cast<int>(load + std::sqrt(load)) + 3;
    // An order is as slow as its slowest dish.
    venue.word = std::chrono::minutes(std::lround((minutes * 1.1 + 1) * honestyOf(random)));
    venue.autoAccept = random.chance(0.3);
    venue.service = random.chance(0.12) ? spanBetween(random, 3min, 5min) : spanBetween(random, 60s, 150s);
}

} // namespace

std::vector<geo::Eatery> inventEateries(const AddressBook& shops, std::size_t count, Random random)
{
    const auto middle = middleOf(shops, random);
    std::vector<geo::Eatery> eateries;
    std::set<const geo::Address*> taken;
    // A map may have fewer lots than are wanted.
    for (std::size_t tries = 0; eateries.size() < count && tries < 4 * count; ++tries) {
        auto heart = tries == 0 ? middle : shops.any(random).point;
        if (const auto other = shops.any(random).point;
            geo::distance(other, middle) < geo::distance(heart, middle))
            heart = other;
        auto lots = shops.nearestTo(heart, 14);
        random.shuffle(lots);
        const auto huddle = tries == 0 ? 8 : 1 + static_cast<std::size_t>(random.exponential(3));
        lots.resize(std::min({lots.size(), huddle, count - eateries.size()}));
        for (const auto* lot : lots) {
            if (taken.insert(lot).second)
                eateries.push_back({.address = addressLine(*lot), .point = lot->point});
        }
    }
    return eateries;
}

std::vector<Venue> venuesOf(const std::vector<geo::Eatery>& eateries, int ordersPerHour, Random random)
{
    std::vector<Venue> venues;
    std::set<QString> names;
    double fame = 0;
    for (const auto& eatery : eateries) {
        Venue venue{eatery.name.trimmed(), eatery.address, eatery.point, cuisineTagged(eatery.cuisine)};
        // A real name such as "Mary's" suits a bistro or a café better than a cuisine drawn by lot.
        if (!venue.cuisine && !venue.name.isEmpty())
            venue.cuisine = cuisineTagged(venue.name.toLower().replace(u' ', u';') +
                                          (random.chance(0.6) ? ";regional" : ";cafe"));
        if (!venue.cuisine)
            venue.cuisine = &random.pick(cuisines());
        if (venue.name.isEmpty())
            venue.name = inventName(*venue.cuisine, venue.address, names, random);
        venue.priceLevel = random.between(0.85, 1.2);
        fame += venue.ordersPerHour = scatter(random, 0.85);
        venues.push_back(std::move(venue));
    }
    for (auto& venue : venues) {
        venue.ordersPerHour *= ordersPerHour / fame;
        staffKitchen(venue, random);
    }
    return venues;
}

} // namespace tiffin::simulation
