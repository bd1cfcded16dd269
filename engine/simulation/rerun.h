#pragma once

#include "core/random.h"
#include "simulation/rerun/habits.h"
#include "simulation/world.h"

namespace tiffin::simulation {

/// What every re-run of one day shares.
struct RerunSetting {
    std::shared_ptr<const geo::StreetMap> map;
    /// Each call gives a source that knows nothing of traffic yet.
    std::function<std::unique_ptr<geo::TravelTimes>()> makeTravelTimes;
    DayHabits habits;
};

/// A workspace's day, lived again. The engine's database must already hold the day's restaurants, dishes and
/// couriers under their own ids, so that what the engine has learned of them still applies.
class Rerun final : public World {
public:
    /// The day must have no gaps. It and the setting must outlive the re-run.
    Rerun(const PastDay& day, const RerunSetting& setting, Random random);
    ~Rerun() override;

    /// The record of one of the engine's orders.
    const DayOrder& pastOf(OrderId order) const;
    /// Fails if the engine has refused one of the day's orders.
    Result<> checkOrders() const;

    City city() const override;
    std::shared_ptr<const geo::StreetMap> streetMap() const override { return m_setting.map; }
    std::unique_ptr<geo::TravelTimes> makeTravelTimes() const override { return m_setting.makeTravelTimes(); }
    QStringList notes() const override { return {}; }

    Time startsAt() const override { return m_day.beginsAt; }
    /// A second, or more while no order is live.
    Seconds step() const override;
    Time rushAt() const override { return startsAt(); }
    bool hasOrdersToCome() const override;
    bool hasCouriersToCome() const override { return !m_day.couriers.empty(); }

    void populate(Client& client) override;
    void act() override;
    void setTakenOver(RestaurantId, bool) override {}

private:
    struct People;

    void declareWhatIsDue();

    const PastDay& m_day;
    const RerunSetting& m_setting;
    Random m_random;
    std::unique_ptr<People> m_people;
};

} // namespace tiffin::simulation
