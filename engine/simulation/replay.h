#pragma once

#include "formats/solution.h"
#include "simulation/world.h"

namespace tiffin::simulation {

/// A recorded day, lived again minute by minute under the rules of the Meal Delivery Routing Problem.
class Replay final : public World {
public:
    /// With `minutes`, only the orders of that many minutes from the first one are placed.
    explicit Replay(formats::RecordedDay day, std::optional<int> minutes = {});
    ~Replay() override;

    /// The day, without any orders that the limit left out.
    const formats::RecordedDay& day() const { return m_day; }
    /// The trips that are finished, and every move so far.
    formats::Solution solution() const;

    City city() const override;
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_map; }
    std::unique_ptr<geo::TravelTimes> makeTravelTimes() const override;
    QStringList notes() const override;

    Time startsAt() const override;
    Seconds step() const override { return 1min; }
    Time rushAt() const override;
    bool hasOrdersToCome() const override;
    bool hasCouriersToCome() const override;

    void populate(Client& client) override;
    void act() override;
    void setTakenOver(RestaurantId restaurant, bool takenOver) override;

private:
    struct People;

    formats::RecordedDay m_day;
    std::shared_ptr<const geo::StreetMap> m_map;
    std::unique_ptr<People> m_people;
};

} // namespace tiffin::simulation
