#include "simulation/rerun.h"

#include "protocol/zones.h"
#include "simulation/rerun/rerun_couriers.h"

namespace tiffin::simulation {
namespace {

/// Nobody is there to dispatch by hand or to prove a delivery, and whether an order was taken is on record.
CitySettings unattended(CitySettings settings)
{
    settings.dispatchMode = DispatchMode::Automatic;
    settings.proofOfDelivery = false;
    settings.acceptWithin.reset();
    settings.deliveryRadius.reset();
    settings.trailDays = 0;
    return settings;
}

} // namespace

struct Rerun::People {
    People(const PastDay& day, const RerunSetting& setting, Client& client, Random random)
        : client(client),
          roads(setting.makeTravelTimes()),
          orders(day, client),
          couriers(day, setting.habits, *roads, orders, client, random)
    {
    }

    Client& client;
    std::unique_ptr<geo::TravelTimes> roads;
    RerunOrders orders;
    RerunCouriers couriers;
    /// How many of the day's later settings and of its conditions have come.
    std::size_t settings = 0;
    std::size_t conditions = 0;
};

Rerun::Rerun(const PastDay& day, const RerunSetting& setting, Random random)
    : m_day(day), m_setting(setting), m_random(random)
{
}

Rerun::~Rerun() = default;

const DayOrder& Rerun::pastOf(OrderId order) const
{
    return m_people->orders.pastOf(order);
}

Result<> Rerun::checkOrders() const
{
    const auto& refusal = m_people->orders.refusal();
    return refusal ? Result<>(*refusal) : Result<>();
}

City Rerun::city() const
{
    auto city = m_day.city;
    city.settings = unattended(city.settings);
    city.mapVersion = 0;
    return city;
}

Seconds Rerun::step() const
{
    if (!m_people || !m_people->client.view().orders().empty())
        return 1s;
    const auto now = m_people->client.now();
    // The last minutes before an order go by in seconds again, so that everyone is in place for it.
    return m_people->orders.nextPlacing() > now + 3min ? 60s : 1s;
}

bool Rerun::hasOrdersToCome() const
{
    return !m_people || m_people->orders.nextPlacing();
}

void Rerun::populate(Client& client)
{
    m_people = std::make_unique<People>(m_day, m_setting, client, m_random);
}

void Rerun::act()
{
    declareWhatIsDue();
    m_people->orders.act();
    m_people->couriers.act();
}

void Rerun::declareWhatIsDue()
{
    auto& client = m_people->client;
    for (auto& next = m_people->settings;
         next < m_day.laterSettings.size() && m_day.laterSettings[next].from <= client.now(); ++next)
        client.send(Actor::administrator(), ChangeSettings{unattended(m_day.laterSettings[next].settings)});

    for (auto& next = m_people->conditions;
         next < m_day.conditions.size() && m_day.conditions[next].setAt <= client.now(); ++next) {
        const auto& real = m_day.conditions[next];
        // What these two turned away is not among the day's orders.
        if (real.kind == ConditionKind::NoIntake || real.kind == ConditionKind::ShorterRadius)
            continue;
        const auto until = std::min(
            {real.until, real.endedAt.value_or(real.until), Time(client.now() + SetCondition::longest)});
        client.send(Actor::dispatcher(), SetCondition{real.kind, real.zoneId, real.label, real.extra,
                                                      real.slowdown, real.radius, real.roads, until});
    }
}

} // namespace tiffin::simulation
