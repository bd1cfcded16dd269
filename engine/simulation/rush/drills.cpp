#include "simulation/rush/drills.h"

#include <QCoreApplication>

namespace tiffin::simulation {
namespace {

struct DrillText {
    Q_DECLARE_TR_FUNCTIONS(SimulatedDrills)
};

Seconds lengthOf(Drill drill)
{
    switch (drill) {
    case Drill::Rain:
        return 40min;
    case Drill::DarkKitchen:
    case Drill::ClosedBridge:
        return 30min;
    case Drill::Stadium:
    case Drill::LostSignal:
        return 12min;
    }
    return {};
}

} // namespace

Result<RunningDrill> Drills::start(Drill drill)
{
    if (m_endsAt.contains(drill))
        return Error{ErrorCode::Conflict, DrillText::tr("That drill is already running.")};
    const Time until = m_stage.now() + lengthOf(drill);
    const auto place = spring(drill, until);
    TIFFIN_TRY(place);
    m_endsAt[drill] = until;
    return RunningDrill{drill, until, *place};
}

Result<QString> Drills::spring(Drill drill, Time until)
{
    switch (drill) {
    case Drill::Rain:
        m_couriers.startRain(until, Random(m_random.next()));
        m_customers.startSurge(drill, {.ordersPerHour = m_stage.sitting.ordersPerHour * 0.3, .until = until});
        break;
    case Drill::Stadium:
        return emptyStadium(until);
    case Drill::DarkKitchen:
        return darkenKitchen();
    case Drill::ClosedBridge:
        return closeBridge();
    case Drill::LostSignal:
        m_couriers.cutSignal(until, Random(m_random.next()));
        break;
    }
    return QString();
}

QString Drills::emptyStadium(Time until)
{
    // One crowd, however large the city.
    constexpr double mostOrdersPerHour = 3000;
    const auto& setting = m_stage.setting;
    const auto gates = setting.venues[setting.drawVenue(m_random)].point;
    const double ordersPerHour = std::min(setting.ordersPerHour * 2.5, mostOrdersPerHour);
    std::vector<std::size_t> near(setting.venues.size());
    std::iota(near.begin(), near.end(), 0);
    std::ranges::stable_sort(near, {}, [&](std::size_t venue) {
        return geo::squaredDistance(setting.venues[venue].point, gates);
    });
    near.resize(std::min(near.size(), static_cast<std::size_t>(ordersPerHour / 25) + 8));
    m_customers.startSurge(Drill::Stadium, {ordersPerHour, until, std::move(near)});

    const auto& districts = setting.map->districts;
    const auto district = std::ranges::min_element(
        districts, {}, [&](const geo::District& each) { return geo::squaredDistance(each.centre, gates); });
    return district == districts.end() ? QString() : district->name;
}

Result<QString> Drills::darkenKitchen()
{
    const auto& venues = m_stage.setting.venues;
    IdMap<RestaurantId, int> inHand;
    for (const auto& order : m_stage.view().orders())
        inHand[order.restaurantId] += order.readyAt || order.dueAt ? 0 : 1;
    double most = -1;
    for (std::size_t venue = 0; venue < venues.size(); ++venue) {
        const auto* restaurant = m_stage.view().restaurants().find(m_stage.restaurantOf(venue));
        if (!restaurant || restaurant->isPaused(m_stage.now()) || m_takenOver.contains(restaurant->id))
            continue;
        // Its orders, with those of the next quarter of an hour.
        if (const double busy = inHand[restaurant->id] + venues[venue].ordersPerHour / 4; busy > most) {
            most = busy;
            m_dark = restaurant->id;
        }
    }
    if (!m_dark)
        return Error{ErrorCode::Closed, DrillText::tr("No simulated kitchen is open.")};
    staff(m_dark);
    return m_stage.view().restaurants().at(m_dark).name;
}

Result<QString> Drills::closeBridge()
{
    auto roadblock = Roadblock::make(m_stage.setting, Random(m_random.next()));
    if (!roadblock)
        return Error{ErrorCode::NotFound,
                     DrillText::tr("This map has no bridge or street that couriers use.")};
    auto name = roadblock->name();
    m_couriers.setRoadblock(std::move(roadblock));
    return name;
}

void Drills::end(Drill drill)
{
    if (m_endsAt.erase(drill) == 0)
        return;
    m_customers.endSurge(drill);
    if (drill == Drill::Rain)
        m_couriers.endRain();
    else if (drill == Drill::DarkKitchen)
        staff(std::exchange(m_dark, {}));
    else if (drill == Drill::ClosedBridge)
        m_couriers.setRoadblock(nullptr);
    else if (drill == Drill::LostSignal)
        m_couriers.restoreSignal();
}

void Drills::act()
{
    for (const auto& [drill, endsAt] : std::map(m_endsAt)) {
        if (endsAt <= m_stage.now())
            end(drill);
    }
}

void Drills::setTakenOver(RestaurantId restaurant, bool takenOver)
{
    if (takenOver)
        m_takenOver.insert(restaurant);
    else
        m_takenOver.erase(restaurant);
    staff(restaurant);
}

void Drills::staff(RestaurantId restaurant)
{
    m_kitchens.setTakenOver(restaurant, restaurant == m_dark || m_takenOver.contains(restaurant));
}

} // namespace tiffin::simulation
