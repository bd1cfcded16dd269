#pragma once

#include "simulation/rush/agenda.h"
#include "simulation/rush/person_names.h"
#include "simulation/rush/setting.h"
#include "simulation/rush/sitting.h"

namespace tiffin::simulation {

/// What a rush's kitchens, customers and couriers share: the setting, the client, and which row is which
/// venue.
class RushStage {
public:
    /// Adds the restaurants that the city does not have yet.
    RushStage(const Setting& setting, const Sitting& sitting, Client& client);

    /// Whether the engine has answered for every restaurant.
    bool isOpen() const { return m_unanswered == 0; }
    const LiveView& view() const { return client.view(); }
    Time now() const { return client.now(); }
    geo::Point toPlane(GeoPoint location) const { return setting.map->projection.toPlane(location); }

    /// A default id if the engine refused the venue.
    RestaurantId restaurantOf(std::size_t venue) const { return m_restaurants[venue]; }
    /// Null for a restaurant that somebody else added.
    const std::size_t* venueOf(RestaurantId restaurant) const { return m_venues.find(restaurant); }
    /// In the order of its recipes.
    const std::vector<DishId>& dishesOf(RestaurantId restaurant) const { return m_dishes.at(restaurant); }

    template <class Follower>
    void follow(Follower follower)
    {
        QObject::connect(&client, &Client::eventApplied, &context, std::move(follower));
    }

    /// Sends a command for someone on an agenda, which wakes them when the reply has come.
    template <Message M>
    void send(Agenda& agenda, std::size_t person, Actor actor, M command)
    {
        agenda.noteSent(person);
        client.send(std::move(actor), std::move(command), &context,
                    [this, &agenda, person](const Result<typename M::Reply>& reply) {
                        agenda.noteReply(person, !reply, now());
                    });
    }

    const Setting& setting;
    const Sitting sitting;
    Client& client;
    const PersonNames names;
    /// Ends the replies and events with the rush.
    QObject context;

private:
    void add(std::size_t index);
    void seat(std::size_t venue, RestaurantId restaurant);

    std::size_t m_unanswered = 0;
    std::vector<RestaurantId> m_restaurants;
    IdMap<RestaurantId, std::size_t> m_venues;
    IdMap<RestaurantId, std::vector<DishId>> m_dishes;
};

} // namespace tiffin::simulation
