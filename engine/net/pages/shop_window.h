#pragma once

#include "client/zone_map.h"
#include "net/api/restaurant_finder.h"

namespace tiffin::net::pages {

struct ListedRestaurant {
    RestaurantId id;
    QString name;
    QString cuisine;
    QString address;
    GeoPoint location;
    /// The mean, from 1 to 5. None until it has a review.
    std::optional<double> rating;
    int ratingCount = 0;
    bool open = false;
    /// Such as "Open until 22:00".
    QString hours;
    bool paused = false;
    /// The time that `hours` tells, if any.
    std::optional<Time> until;
    TIFFIN_FIELDS(id, name, cuisine, address, location, rating, ratingCount, open, hours, paused, until)
};

struct Listing {
    QString city;
    QString country;
    Currency currency;
    QString timeZone;
    /// For the place that was asked about.
    Money deliveryFee;
    Money minimumOrder;
    std::vector<ListedRestaurant> restaurants;
    /// Whether some were left out.
    bool more = false;
    TIFFIN_FIELDS(city, country, currency, timeZone, deliveryFee, minimumOrder, restaurants, more)
};

struct ListingWanted {
    std::optional<GeoPoint> near;
    /// Part of a name or a cuisine.
    QString search;
    /// This one alone, wherever it is.
    std::optional<RestaurantId> restaurantId;
    TIFFIN_FIELDS(near, search, restaurantId)
};

/// What a city's storefront shows. It follows the city's events.
class ShopWindow : public QObject {
public:
    ShopWindow(const Client& city, QObject* parent);

    bool lists(RestaurantId restaurant) const;
    /// The open ones first. Those near a place come nearest first, and otherwise the best rated do.
    Listing list(const ListingWanted& wanted);

private:
    std::vector<const Restaurant*> candidatesFor(const ListingWanted& wanted);

    const Client& m_city;
    RestaurantFinder m_finder;
    ZoneMap m_zones;
};

} // namespace tiffin::net::pages
