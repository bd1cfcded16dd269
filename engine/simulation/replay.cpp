#include "simulation/replay.h"

#include "geo/plane_travel.h"
#include "simulation/replay/replay_couriers.h"
#include "simulation/replay/replay_orders.h"

#include <QCoreApplication>

namespace tiffin::simulation {
namespace {

struct ReplayText {
    Q_DECLARE_TR_FUNCTIONS(Replay)
};

std::vector<Minutes> placementsOf(const formats::RecordedDay& day)
{
    std::vector<Minutes> placements;
    placements.reserve(day.orders.size());
    for (const auto& order : day.orders)
        placements.push_back(order.placedAt);
    std::ranges::sort(placements);
    return placements;
}

/// Its bounds follow from the restaurants alone, since the doors would tell of orders still to come.
geo::StreetMap blankMapOf(const formats::RecordedDay& day)
{
    geo::Box box{day.restaurants.front().point, day.restaurants.front().point};
    for (const auto& restaurant : day.restaurants)
        box = geo::including(box, restaurant.point);
    return {.name = day.name,
            .projection = geo::Projection(),
            .bounds = geo::widened(box, 1500_m),
            .madeUp = true};
}

} // namespace

struct Replay::People {
    People(const formats::RecordedDay& day, Client& client, geo::Projection projection)
        : stage{day, client, projection}, journal(stage), orders(stage), couriers(stage, journal)
    {
    }

    ReplayStage stage;
    ReplayJournal journal;
    ReplayOrders orders;
    ReplayCouriers couriers;
};

Replay::Replay(formats::RecordedDay day, std::optional<int> minutes)
    : m_day(std::move(day)), m_map(std::make_shared<geo::StreetMap>(blankMapOf(m_day)))
{
    if (minutes && !m_day.orders.empty()) {
        const auto end = placementsOf(m_day).front() + Minutes(*minutes);
        std::erase_if(m_day.orders, [end](const auto& order) { return order.placedAt >= end; });
    }
}

Replay::~Replay() = default;

formats::Solution Replay::solution() const
{
    return m_people ? m_people->journal.solution() : formats::Solution();
}

City Replay::city() const
{
    City city{
        .name = m_day.name, .timeZone = "UTC", .currency = *Currency::fromCode(u"USD"), .country = "US"};
    auto& settings = city.settings;
    settings.offers = false;
    settings.acceptWithin.reset();
    settings.targetClickToDoor = m_day.targetClickToDoor;
    settings.trustReadyTimes = true;
    settings.readyBuffer = 0s;

    auto& dispatch = settings.dispatch;
    dispatch.tick = step();
    dispatch.radius.reset();
    dispatch.silentAfter.reset();
    // The benchmark lets a trip hold any number of orders, so only its cost limits a batch.
    dispatch.detourCap.reset();
    dispatch.batchDelay = dispatch.escalatedBatchDelay = 2h;
    dispatch.batchReach = 0_m;
    dispatch.pickupService = 2 * halfOf(m_day.pickupService);
    dispatch.dropoffService = 2 * halfOf(m_day.dropoffService);
    dispatch.divertCouriers = false;
    return city;
}

std::unique_ptr<geo::TravelTimes> Replay::makeTravelTimes() const
{
    geo::PlaneSpeeds speeds{.roundUpTo = 1min};
    speeds.metresPerSecond.fill(m_day.metresPerMinute / 60);
    return std::make_unique<geo::PlaneTravel>(m_map->projection, speeds);
}

QStringList Replay::notes() const
{
    return {ReplayText::tr("A recorded day has no streets: couriers ride in straight lines."),
            ReplayText::tr("Its first minute is shown as 09:00.")};
}

Time Replay::startsAt() const
{
    auto first = std::ranges::min_element(m_day.couriers, {}, &formats::RecordedCourier::onAt)->onAt;
    for (const auto& order : m_day.orders)
        first = std::min(first, order.placedAt);
    return recordedDayStart + first;
}

Time Replay::rushAt() const
{
    // A demo has to live through the day up to this moment, so only its early orders are looked at.
    constexpr std::size_t early = 120;
    constexpr Minutes liveFor = 30min;
    const auto placements = placementsOf(m_day);
    auto busiest = startsAt();
    std::ptrdiff_t mostLive = 0;
    for (std::size_t last = 0; last < std::min(early, placements.size()); ++last) {
        const auto first = std::ranges::upper_bound(placements, placements[last] - liveFor);
        if (const auto live = placements.begin() + static_cast<std::ptrdiff_t>(last) + 1 - first;
            live > mostLive) {
            mostLive = live;
            busiest = recordedDayStart + placements[last];
        }
    }
    return busiest;
}

bool Replay::hasOrdersToCome() const
{
    return m_people ? m_people->orders.hasOrdersToCome() : !m_day.orders.empty();
}

bool Replay::hasCouriersToCome() const
{
    return !m_people || m_people->couriers.hasCouriersToCome();
}

void Replay::populate(Client& client)
{
    m_people = std::make_unique<People>(m_day, client, m_map->projection);
}

void Replay::act()
{
    m_people->orders.act();
    m_people->couriers.act();
}

void Replay::setTakenOver(RestaurantId restaurant, bool takenOver)
{
    m_people->orders.setTakenOver(restaurant, takenOver);
}

} // namespace tiffin::simulation
