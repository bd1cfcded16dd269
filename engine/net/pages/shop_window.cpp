#include "net/pages/shop_window.h"

#include "core/search_key.h"

namespace tiffin::net::pages {
namespace {

constexpr auto usualReach = 5000_m;
constexpr std::size_t mostListed = 60;

/// Drawn toward the middle, so that one review of five stars does not beat a hundred of nearly five.
double standingOf(const Restaurant& restaurant)
{
    constexpr double assumedReviews = 5;
    constexpr double assumedRating = 3.5;
    return (restaurant.ratingSum + assumedReviews * assumedRating) /
           (restaurant.ratingCount + assumedReviews);
}

ListedRestaurant asListed(const Restaurant& restaurant, const hours::CityHours& hours, Time now)
{
    const auto state = hours.state(restaurant, now);
    ListedRestaurant shown{restaurant.id, restaurant.name, restaurant.cuisine, restaurant.address,
                           restaurant.location};
    if (restaurant.ratingCount > 0)
        shown.rating = 1.0 * restaurant.ratingSum / restaurant.ratingCount;
    shown.ratingCount = restaurant.ratingCount;
    shown.open = hours::takesOrders(state);
    shown.paused = state == hours::Availability::Paused;
    if (state != hours::Availability::NotUnderstood)
        shown.hours = hours.describe(restaurant, now);
    // "Open until late" has a closing too, which is not to be told.
    if (std::ranges::any_of(shown.hours, [](QChar letter) { return letter.isDigit(); }))
        shown.until = shown.open ? hours.nextClosing(restaurant, now) : hours.nextOpening(restaurant, now);
    return shown;
}

} // namespace

ShopWindow::ShopWindow(const Client& city, QObject* parent)
    : QObject(parent), m_city(city), m_finder(city, nullptr), m_zones(city.view())
{
    m_zones.reset();
    connect(&city, &Client::viewReset, this, [this] { m_zones.reset(); });
    connect(&city, &Client::eventApplied, this, [this](const Event& event) { m_zones.note(event); });
}

bool ShopWindow::lists(RestaurantId restaurant) const
{
    const auto* found = m_city.view().restaurants().find(restaurant);
    return found && found->onStorefront;
}

std::vector<const Restaurant*> ShopWindow::candidatesFor(const ListingWanted& wanted)
{
    const auto& view = m_city.view();
    std::vector<const Restaurant*> found;
    if (wanted.restaurantId) {
        if (const auto* restaurant = view.restaurants().find(wanted.restaurantId))
            found.push_back(restaurant);
    } else if (wanted.near) {
        for (const auto near :
             m_finder.within(*wanted.near, view.city().settings.deliveryRadius.value_or(usualReach)))
            found.push_back(&view.restaurants().at(near.id));
    } else {
        for (const auto& restaurant : view.restaurants())
            found.push_back(&restaurant);
        std::ranges::stable_sort(found, std::greater(),
                                 [](const Restaurant* each) { return standingOf(*each); });
    }
    const auto search = searchKey(wanted.search).simplified();
    std::erase_if(found, [&](const Restaurant* each) {
        return !each->onStorefront ||
               (!search.isEmpty() && !searchKey(each->name + u' ' + each->cuisine).contains(search));
    });
    return found;
}

Listing ShopWindow::list(const ListingWanted& wanted)
{
    const auto& city = m_city.view().city();
    const Money zero{0, city.currency};
    const auto* zone = wanted.near ? m_zones.zoneAt(*wanted.near) : nullptr;
    Listing listing{.city = city.name,
                    .country = city.country,
                    .currency = city.currency,
                    .timeZone = city.timeZone,
                    .deliveryFee =
                        zero + (zone && zone->deliveryFee ? *zone->deliveryFee : city.settings.deliveryFee),
                    .minimumOrder = zone ? zero + zone->minimumOrder : zero};

    const auto& hours = m_finder.hours();
    const auto now = m_city.now();
    const auto isOpen = [&](const Restaurant* each) { return hours::takesOrders(hours.state(*each, now)); };
    auto found = candidatesFor(wanted);
    std::ranges::stable_partition(found, isOpen);
    listing.more = found.size() > mostListed;
    for (const auto* each : found | std::views::take(mostListed))
        listing.restaurants.push_back(asListed(*each, hours, now));
    return listing;
}

} // namespace tiffin::net::pages
