#pragma once

#include "client/live_view.h"
#include "client/zone_map.h"
#include "fleet/voice.h"
#include "geo/live_positions.h"
#include "geo/travel_times.h"
#include "protocol/dispatch.h"

namespace tiffin::service {

/// Where and when a courier can next set off. Estimates and the planner start from the same.
struct Whereabouts {
    geo::Place place;
    Time leavesAt;
    /// Since when they stand at a restaurant or a door; in the future if they are riding there to wait.
    std::optional<Time> arrivedAt;
    /// The age of their last fix. A courier who works by voice is never silent.
    Seconds silence{};
};

/// A side trip's place on the map.
struct Detour {
    SideTripId id;
    SideTripKind kind = SideTripKind::TakeOver;
    geo::Place place;
};

/// An engine's memory of its city: the live rows, the couriers' positions, and where all that is on the map.
class LiveCity {
public:
    /// The silence of a courier who has no fix at all.
    static constexpr Seconds neverHeard = 24h;

    explicit LiveCity(std::unique_ptr<geo::TravelTimes> travel) : m_travel(std::move(travel)) {}

    void reset(const LiveSnapshot& snapshot, std::span<const AssignmentSpell> refusedOffers);
    void apply(const Event& event);
    /// Whether the fix is now its courier's latest.
    bool report(const Fix& fix, Time now);
    /// Whether an event that it has taken may have moved a courier who works by voice.
    bool movesVoiceCouriers(const Event& event) const;
    void setVoicePlaces(std::span<const fleet::VoicePlace> places);
    /// They are apart from `positions`, which holds only what phones report.
    const IdMap<CourierId, fleet::VoicePlace>& voicePlaces() const { return m_voicePlaces; }
    std::vector<CourierId> expirePositions(Time now) { return m_positions.expire(now); }

    const LiveView& view() const { return m_view; }
    const CitySettings& settings() const { return m_settings; }
    const ZoneMap& zones() const { return m_zones; }
    const geo::LivePositions& positions() const { return m_positions; }
    const geo::TravelTimes& travel() const { return *m_travel; }
    geo::TravelTimes& travel() { return *m_travel; }

    const geo::Place& placeOf(RestaurantId restaurant) const { return m_restaurants.at(restaurant); }
    /// Of a live order. A collection's is its restaurant.
    const geo::Place& doorOf(OrderId order) const { return m_doors.at(order); }
    const geo::Place& placeOf(const Stop& stop) const;
    /// The couriers who declined a live order or let its offer lapse.
    std::span<const CourierId> refusalsOf(OrderId order) const;
    /// None for a courier with no fix and no stops.
    std::optional<Whereabouts> whereaboutsOf(const Route& route, Time now) const;
    /// The courier's live side trips, oldest first.
    std::span<const Detour> detoursOf(CourierId courier) const;
    Vehicle vehicleOf(CourierId courier) const { return m_riders.at(courier).vehicle; }

    /// Calls `visit` with each route. Some routes earlier it calls `prepare`, which should prefetch what
    /// `visit` will read, and finds the stops at hand.
    template <class Prepare, class Visit>
    void forEachRoute(const Prepare& prepare, const Visit& visit) const
    {
        constexpr int lead = 6;
        Scout first(m_view.routes(), 2 * lead, [](const Route& route) {
            if (!route.stops.empty())
                prefetch(route.stops.front());
        });
        Scout second(m_view.routes(), lead, [&](const Route& route) {
            if (route.stops.empty())
                return;
            m_riders.prefetch(route.id);
            m_positions.all().prefetch(route.id);
            prepare(route);
        });
        for (const auto& route : m_view.routes()) {
            first.advance();
            second.advance();
            visit(route);
        }
    }
    /// Prefetches what `placeOf` reads.
    void prefetchPlaceOf(const Stop& stop) const;

private:
    struct Rider {
        Vehicle vehicle = Vehicle::Bicycle;
        /// Whether they have somewhere to go, so that their speed tells of the traffic.
        bool bound = false;
        geo::Place place;
        /// Where `place` was looked up.
        std::optional<geo::Point> locatedAt;
    };

    void index(const LiveRow& row);
    void index(const SideTrip& trip);
    void follow(Rider& rider, geo::Point point);
    Time freeAt(const Route& route) const;
    Whereabouts whereaboutsByVoice(const Route& route, const fleet::VoicePlace& recorded, Time now) const;

    LiveView m_view;
    ZoneMap m_zones{m_view};
    CitySettings m_settings;
    geo::LivePositions m_positions;
    std::unique_ptr<geo::TravelTimes> m_travel;
    IdMap<RestaurantId, geo::Place> m_restaurants;
    IdMap<OrderId, geo::Place> m_doors;
    IdMap<OrderId, std::vector<CourierId>> m_refusals;
    IdMap<CourierId, Rider> m_riders;
    IdMap<CourierId, std::vector<Detour>> m_detours;
    IdMap<CourierId, fleet::VoicePlace> m_voicePlaces;
};

} // namespace tiffin::service
