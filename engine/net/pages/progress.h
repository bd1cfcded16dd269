#pragma once

#include "client/client.h"

#include <unordered_map>

namespace tiffin::net::pages {

/// All that a customer learns of their courier.
struct CourierGlimpse {
    QString firstName;
    Vehicle vehicle = Vehicle::Bicycle;
    /// Only once they have the order, and never on the way to another customer or near their door.
    std::optional<GeoPoint> position;
    std::optional<Time> seenAt;
    bool anotherStopFirst = false;
    bool atDoor = false;
    TIFFIN_FIELDS(firstName, vehicle, position, seenAt, anotherStopFirst, atDoor)
};

/// What changes on a customer's page.
struct Progress {
    Time now;
    Status status = Status::Placed;
    /// When it goes up, the page reads the order again.
    int adjustments = 0;
    std::optional<Time> arrivalAt;
    std::optional<CourierGlimpse> courier;
    bool mayCancel = false;
    TIFFIN_FIELDS(now, status, adjustments, arrivalAt, courier, mayCancel)
};

/// Decides how much of a city's live state each customer sees.
class ProgressView {
public:
    static constexpr Metres doorPrivacy = 200_m;

    /// The city must outlive it.
    explicit ProgressView(const Client& city);

    /// Call it with each of the city's events.
    void note(const Event& event);
    Progress of(const Order& order) const;

private:
    /// The doors of a courier's present trip. Those that are done have left the live view.
    struct Doors {
        std::optional<TripId> trip;
        std::vector<std::pair<OrderId, GeoPoint>> places;
    };

    void noteDoor(const Order& order);
    std::optional<CourierGlimpse> glimpseFor(const Order& order) const;
    bool isAtAnotherDoor(const Order& order, const Route& route, GeoPoint position) const;

    const Client& m_city;
    Time m_startedAt;
    std::unordered_map<CourierId, Doors> m_doors;
};

} // namespace tiffin::net::pages
