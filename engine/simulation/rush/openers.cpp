#include "simulation/rush/openers.h"

#include "protocol/local_time.h"
#include "protocol/points.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {

Openers::Openers(RushStage& stage, const Random& random) : m_stage(stage)
{
    const auto day = static_cast<std::uint64_t>(stage.sitting.startsAt.time_since_epoch() / 24h);
    for (std::size_t venue = 0; venue < stage.setting.venues.size(); ++venue) {
        auto habit = random.fork(venue);
        const double forgets = 0.5 * std::pow(habit.unit(), 3);
        if (auto luck = habit.fork(day); !luck.chance(forgets))
            m_due.emplace(stage.sitting.startsAt + spanBetween(luck, 10s, 12min), venue);
    }
}

void Openers::setTakenOver(RestaurantId restaurant, bool takenOver)
{
    if (takenOver)
        m_takenOver.insert(restaurant);
    else
        m_takenOver.erase(restaurant);
}

void Openers::act()
{
    for (; !m_due.empty() && m_due.begin()->first <= m_stage.now(); m_due.erase(m_due.begin())) {
        const auto restaurant = m_stage.restaurantOf(m_due.begin()->second);
        const auto* card = m_stage.view().rows<Scorecard>().find(restaurant);
        const auto today = localTime(m_stage.view().city(), m_stage.now()).date().toString(Qt::ISODate);
        if (restaurant && !m_takenOver.contains(restaurant) && (!card || card->checkedInFor != today))
            m_stage.client.send(Actor::restaurant(restaurant), CheckIn{restaurant});
    }
}

} // namespace tiffin::simulation
