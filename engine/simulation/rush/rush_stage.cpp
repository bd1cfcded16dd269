#include "simulation/rush/rush_stage.h"

namespace tiffin::simulation {

RushStage::RushStage(const Setting& setting, Client& client)
    : setting(setting), client(client), m_unanswered(setting.venues.size()), m_restaurants(m_unanswered)
{
    follow([this](const Event& event) {
        if (event.kind == AddRestaurant::info.name)
            event.forEachPut<Dish>(
                [this](const Dish& dish) { m_dishes[dish.restaurantId].push_back(dish.id); });
    });
    const auto currency = view().city().currency;
    for (std::size_t index = 0; index < setting.venues.size(); ++index) {
        const auto& venue = setting.venues[index];
        AddRestaurant command{.name = venue.name,
                              .location = setting.map->projection.toGlobe(venue.point),
                              .address = venue.address,
                              .cuisine = venue.cuisine->name,
                              .prepTime = venue.word,
                              .autoAccept = venue.autoAccept,
                              .packagingFee = {50, currency},
                              .menu = venue.cuisine->menu(venue.priceLevel, currency)};
        client.send(Actor::administrator(), std::move(command), &context,
                    [this, index](const Result<Restaurant>& row) {
                        --m_unanswered;
                        if (row) {
                            m_restaurants[index] = row->id;
                            m_venues[row->id] = index;
                        }
                    });
    }
}

} // namespace tiffin::simulation
