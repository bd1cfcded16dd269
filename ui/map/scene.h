#pragma once

#include "client/client.h"
#include "ui/map/glide.h"

namespace tiffin::ui::map {

enum class CourierState : std::uint8_t { Idle, Offered, Collecting, Delivering, Silent };

struct CourierMark {
    CourierId id;
    Glide glide;
    Time heardAt;
    /// Negative while standing.
    float heading = -1;
    CourierState state = CourierState::Idle;
    Vehicle vehicle = Vehicle::Bicycle;
    /// Orders in the bag.
    std::uint8_t load = 0;
};

struct DropoffMark {
    OrderId id;
    geo::Point point;
    bool hasCourier = false;
    Attention attention = Attention::None;
};

struct RestaurantMark {
    RestaurantId id;
    geo::Point point;
    /// Live orders that have not left it.
    int waiting = 0;
    bool paused = false;
};

/// What the map shows of a client's view and feed, packed so that a metropolis can be walked in each frame.
/// Each list is in the order of its ids.
class Scene {
public:
    explicit Scene(const Client& client);

    /// Forgets everything, and takes the projection of the client's present map.
    void reset();
    void readCouriers();
    void readPlaces();

    const std::vector<CourierMark>& couriers() const { return m_couriers; }
    const std::vector<DropoffMark>& dropoffs() const { return m_dropoffs; }
    const std::vector<RestaurantMark>& restaurants() const { return m_restaurants; }
    const CourierMark* find(CourierId courier) const;
    const RestaurantMark* find(RestaurantId restaurant) const;

    /// Whether the city is too full to be read afresh for each frame, or drawn with large markers. It goes by
    /// the roll of couriers, which does not waver as the count of live marks does.
    bool isMetropolis() const { return m_client.view().couriers().size() > 3000; }

    const geo::Projection& projection() const { return m_projection; }
    /// None once the order has left the view, and for a drop-off that is erased or a collection.
    std::optional<geo::Point> placeOf(const Stop& stop) const;
    std::optional<geo::Point> placeOf(std::optional<RestaurantId> restaurant) const;
    /// When the last of the present glides ends.
    Time movesUntil() const { return m_movesUntil; }

private:
    void follow(CourierMark& mark, const Fix& fix, Time now) const;
    void reckon(CourierMark& mark, const Fix& fix, const Route* route) const;

    const Client& m_client;
    geo::Projection m_projection;
    std::vector<CourierMark> m_couriers;
    std::vector<CourierMark> m_formerCouriers;
    std::vector<DropoffMark> m_dropoffs;
    std::vector<RestaurantMark> m_restaurants;
    Time m_movesUntil;
};

} // namespace tiffin::ui::map
