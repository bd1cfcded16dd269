#include "simulation/rush/sitting.h"

#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

struct Meal {
    Seconds opens;
    Seconds lasts;
    /// Of the rush's orders an hour, on an ordinary day.
    double share;
};

constexpr std::array meals{Meal{11h + 30min, 90min, 0.16}, Meal{18h, 135min, 0.24}};
/// From Sunday.
constexpr std::array busynessOfWeekday{1.1, 0.7, 0.75, 0.85, 0.95, 1.4, 1.3};
constexpr std::array troubles{Drill::Rain, Drill::Rain, Drill::DarkKitchen, Drill::LostSignal};

Sitting sittingOf(const Sitting& rush, std::chrono::sys_days day, const Meal& meal, Random luck)
{
    // The past costs time to simulate and room to keep, so a large city's is no larger than a small one's.
    constexpr int busiestRush = 360;
    const double busyness = busynessOfWeekday[std::chrono::weekday(day).c_encoding()];
    const double expected = meal.share * busyness * std::min(rush.ordersPerHour, busiestRush);
    // The rota is made for the expected trade. A thin one leaves less to batch, and so needs more couriers.
    const double needed = 1.1 * rush.couriers * expected / rush.ordersPerHour;
    Sitting sitting{.startsAt = day + meal.opens,
                    .lastOrderAt = day + meal.opens + meal.lasts,
                    .ordersPerHour = std::max(1, static_cast<int>(expected * scatter(luck, 0.14))),
                    .couriers = std::min(rush.couriers, static_cast<int>(needed * scatter(luck, 0.08)) + 2)};
    if (luck.chance(0.2))
        sitting.trouble = luck.pick(troubles);
    return sitting;
}

} // namespace

std::vector<Sitting> sittingsBefore(const Sitting& rush, Random random)
{
    constexpr std::chrono::days threeWeeks(21);
    constexpr auto windDown = 3h;
    const auto today = std::chrono::floor<std::chrono::days>(rush.startsAt);
    std::vector<Sitting> sittings;
    for (auto day = today - threeWeeks; day <= today; day += std::chrono::days(1)) {
        for (const auto& meal : meals) {
            auto sitting = sittingOf(rush, day, meal, Random(random.next()));
            sitting.number = sittings.size() + 1;
            if (sitting.lastOrderAt + windDown <= rush.startsAt)
                sittings.push_back(sitting);
        }
    }
    return sittings;
}

} // namespace tiffin::simulation
