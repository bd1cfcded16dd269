#include "simulation/rush/rush_stage.h"

namespace tiffin::simulation {

RushStage::RushStage(const Setting& setting, const Sitting& sitting, Client& client)
    : setting(setting), sitting(sitting), client(client), m_restaurants(setting.venues.size())
{
    for (const auto& dish : view().dishes())
        m_dishes[dish.restaurantId].push_back(dish.id);
    follow([this](const Event& event) {
        if (event.kind == AddRestaurant::info.name)
            event.forEachPut<Dish>(
                [this](const Dish& dish) { m_dishes[dish.restaurantId].push_back(dish.id); });
    });

    std::multimap<std::pair<QString, QString>, RestaurantId> present;
    for (const auto& restaurant : view().restaurants())
        present.insert({{restaurant.name, restaurant.address}, restaurant.id});
    for (std::size_t index = 0; index < setting.venues.size(); ++index) {
        const auto& venue = setting.venues[index];
        const auto [found, beyond] = present.equal_range({venue.name, venue.address});
        if (found == beyond) {
            add(index);
            continue;
        }
        seat(index, found->second);
        auto& dishes = m_dishes[found->second];
        dishes.resize(std::min(dishes.size(), venue.cuisine->recipes.size()));
        present.erase(found);
    }
}

void RushStage::add(std::size_t index)
{
    const auto currency = view().city().currency;
    const auto& venue = setting.venues[index];
    AddRestaurant command{.name = venue.name,
                          .location = setting.map->projection.toGlobe(venue.point),
                          .address = venue.address,
                          .cuisine = venue.cuisine->name,
                          .prepTime = venue.word,
                          .autoAccept = venue.autoAccept,
                          .packagingFee = {50, currency},
                          .menu = venue.cuisine->menu(venue.priceLevel, currency)};
    ++m_unanswered;
    client.send(Actor::administrator(), std::move(command), &context,
                [this, index](const Result<Restaurant>& row) {
                    --m_unanswered;
                    if (row)
                        seat(index, row->id);
                });
}

void RushStage::seat(std::size_t venue, RestaurantId restaurant)
{
    m_restaurants[venue] = restaurant;
    m_venues[restaurant] = venue;
}

} // namespace tiffin::simulation
