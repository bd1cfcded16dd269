#include "dispatch/warnings.h"

#include "core/local_text.h"
#include "dispatch/rules.h"

#include <QCoreApplication>

namespace tiffin::dispatch {
namespace {

struct WarningText {
    Q_DECLARE_TR_FUNCTIONS(Warnings)
};

int minutesBegun(Secs span)
{
    return (span + 59) / 60;
}

void warnOfCourier(const Problem& problem, Index courier, Breaches breaches, std::vector<Warning>& warnings)
{
    const auto& given = problem.snapshot.couriers[courier];
    if (problem.isSilent(courier)) {
        warnings.push_back({WarningKind::CourierSilent,
                            WarningText::tr("This courier's phone has been silent for %n minute(s).", nullptr,
                                            static_cast<int>(given.silence / 1min))});
    }
    if (!given.onShift) {
        warnings.push_back({WarningKind::OffShift, WarningText::tr("This courier is not on shift.")});
    } else if (given.onBreak) {
        warnings.push_back({WarningKind::OnBreak, WarningText::tr("This courier is on a break.")});
    } else if (breaches.testFlag(Breach::ShiftEnd)) {
        warnings.push_back({WarningKind::AfterShiftEnd,
                            WarningText::tr("The pickup comes after this courier's shift ends.")});
    }
    if (breaches.testFlag(Breach::Dedicated)) {
        warnings.push_back({WarningKind::DedicatedElsewhere,
                            WarningText::tr("This courier is dedicated to another restaurant.")});
    }
}

void warnOfPickup(const Problem& problem, Index courier, Index order, std::vector<Warning>& warnings)
{
    const auto number = localNumber(problem.snapshot.orders[order].number);
    if (problem.hasRefused(courier, order)) {
        warnings.push_back({WarningKind::DeclinedBefore,
                            WarningText::tr("This courier has already turned down order %1.").arg(number)});
    }
    const auto& taker = problem.couriers[courier];
    const auto restaurant = problem.restaurantPoint(order);
    const auto away = std::min(distance(problem.pointOf(taker.node), restaurant),
                               distance(problem.pointOf(taker.freeNode), restaurant));
    if (problem.settings.radius && away > *problem.settings.radius) {
        warnings.push_back(
            {WarningKind::FarAway, WarningText::tr("The pickup of order %1 is %2 from this courier.")
                                       .arg(number, localDistance(away))});
    }
}

} // namespace

void warnOfBatch(const Problem& problem, const PlanStop& dropoff, std::vector<Warning>& warnings)
{
    const auto number = problem.snapshot.orders[dropoff.order].number;
    const auto breaches = breachesOf(problem, dropoff);
    if (breaches.testFlag(Breach::Delay)) {
        warnings.push_back({WarningKind::BatchDelay,
                            WarningText::tr("Order %1 would come %n minute(s) later than if it went alone.",
                                            nullptr, minutesBegun(dropoff.delay))
                                .arg(number)});
    } else if (breaches.testFlag(Breach::Detour)) {
        warnings.push_back(
            {WarningKind::Detour, WarningText::tr("Order %1 would ride a detour of %n minute(s).", nullptr,
                                                  minutesBegun(dropoff.riding))
                                      .arg(number)});
    }
}

std::vector<Warning> warningsFor(const Problem& problem, Index courier, const Stops& stops)
{
    std::vector<Warning> warnings;
    const auto breaches = breachesOf(problem, courier, stops);
    warnOfCourier(problem, courier, breaches, warnings);
    for (const auto trip : tripsIn(stops, problem.couriers[courier].carried)) {
        if (std::ranges::none_of(trip.of(stops), &PlanStop::planned))
            continue;
        for (const auto& stop : trip.of(stops)) {
            if (stop.isPickup() && stop.planned)
                warnOfPickup(problem, courier, stop.order, warnings);
            if (!stop.isPickup() && trip.isBatch())
                warnOfBatch(problem, stop, warnings);
        }
    }
    if (breaches.testFlag(Breach::Reach) && problem.settings.batching) {
        warnings.push_back(
            {WarningKind::Detour,
             WarningText::tr("These restaurants are farther apart than a batch's should be.")});
    }
    return warnings;
}

} // namespace tiffin::dispatch
