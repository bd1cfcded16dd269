#include "reports/metrics.h"

#include "core/local_text.h"

namespace tiffin::reports {
namespace {

using Number = std::optional<double>;

constexpr double secondsInHour = 3600;

template <class Top, class Bottom>
Number quotient(Top top, Bottom bottom)
{
    return bottom > 0 ? Number(static_cast<double>(top) / static_cast<double>(bottom)) : std::nullopt;
}

/// With a measure, the column opens the orders that have it.
ReportColumn columnOf(const QString& name, const QString& title, const QString& meaning, ReportUnit unit,
                      std::optional<Measure> measure = {}, std::optional<std::int64_t> least = {})
{
    return {name, title, meaning, unit, ReportPlot::None, measure, least};
}

Metric meanOf(ReportColumn column, Better better)
{
    const auto measure = *column.measure;
    const int per = column.unit == ReportUnit::Minutes ? 60 : 1;
    return {std::move(column), better,
            [=](const Group& group) { return quotient(group[measure].total, group[measure].count * per); }};
}

Metric totalOf(ReportColumn column, Better better)
{
    const auto measure = *column.measure;
    return {std::move(column), better, [=](const Group& group) { return Number(group[measure].total); }};
}

QString nameFor(Measure measure)
{
    return QString::fromStdString(nameOf(measure));
}

} // namespace

ReportCell Metric::cellOf(const Group& group, Currency currency) const
{
    if (amount) {
        const auto minor = amount(group);
        return minor == Fact::none ? ReportCell() : ReportCell{.amount = Money{minor, currency}};
    }
    return {.number = number ? number(group) : std::nullopt};
}

Metric Metric::as(ReportPlot plot) const
{
    auto plotted = *this;
    plotted.column.plot = plot;
    return plotted;
}

Metric Metric::onlyIf(bool known) const
{
    return known ? *this : Metric{column, better};
}

Metric Metrics::completed()
{
    return {columnOf("completed", tr("Completed"), tr("Orders that were delivered or collected."),
                     ReportUnit::Count, Measure::Completed, 1),
            Better::Higher, [](const Group& group) {
                return Number(group[Measure::Cancelled].count - group[Measure::Cancelled].total);
            }};
}

Metric Metrics::cancelledOrders()
{
    return totalOf(columnOf("cancelled", tr("Cancelled"),
                            tr("Orders that were rejected or cancelled, or failed."), ReportUnit::Count,
                            Measure::Cancelled, 1),
                   Better::Lower);
}

Metric Metrics::cancelled()
{
    return meanOf(columnOf("cancelled_share", tr("Cancelled"),
                           tr("The share of ended orders that were rejected or cancelled, or failed."),
                           ReportUnit::Share, Measure::Cancelled, 1),
                  Better::Lower);
}

Metric Metrics::late()
{
    return meanOf(columnOf("late_share", tr("Late"),
                           tr("The share of deliveries that arrived after their target."), ReportUnit::Share,
                           Measure::Late, 1),
                  Better::Lower);
}

Metric Metrics::meanClickToDoor()
{
    return meanOf(columnOf("click_to_door_mean", tr("Mean click to door"),
                           tr("From placing to the door, over deliveries that were wanted now."),
                           ReportUnit::Minutes, Measure::ClickToDoor),
                  Better::Lower);
}

Metric Metrics::clickToDoor(int percentile)
{
    constexpr int median = 50;
    const auto share = localNumber(percentile);
    return {columnOf(percentile == median ? QString("click_to_door_median")
                                          : "click_to_door_p" + QString::number(percentile),
                     percentile == median ? tr("Median click to door") : tr("%1% within").arg(share),
                     tr("%1% of the deliveries that were wanted now took no longer from placing to the door.")
                         .arg(share),
                     ReportUnit::Minutes, Measure::ClickToDoor),
            Better::Lower, [=](const Group& group) -> Number {
                auto& times = group.clicksToDoor;
                if (times.empty())
                    return std::nullopt;
                const auto rank = times.begin() + (std::ssize(times) * percentile + 99) / 100 - 1;
                std::ranges::nth_element(times, rank);
                return minutesIn(*rank);
            }};
}

Metric Metrics::stage(Measure stage)
{
    const std::array meanings{
        tr("From placing until the restaurant accepts."),
        tr("From accepting until the food is ready, or is picked up if nobody marked it."),
        tr("From ready until a courier picks it up."),
        tr("From pickup until the last stop that the courier makes for another order."),
        tr("From the pickup or that last stop until the hand-over at the door.")};
    return meanOf(columnOf(nameFor(stage), titleOf(stage),
                           meanings.at(static_cast<int>(stage) - static_cast<int>(Measure::Accepting)),
                           ReportUnit::Minutes, stage),
                  Better::Lower);
}

Metric Metrics::trips()
{
    return {columnOf("trips", tr("Trips"), tr("A trip lasts from an empty bag to an empty bag."),
                     ReportUnit::Count, Measure::TripSize),
            Better::Neither, [](const Group& group) { return Number(std::round(group.trips)); }};
}

Metric Metrics::ordersPerTrip()
{
    return {
        columnOf("orders_per_trip", tr("Orders a trip"),
                 tr("Orders that were picked up, over their trips. An order on a trip of three is a third "
                    "of a trip."),
                 ReportUnit::Ratio, Measure::TripSize),
        Better::Higher,
        [](const Group& group) { return quotient(group[Measure::TripSize].count, group.trips); }};
}

Metric Metrics::courierHours()
{
    return {
        columnOf("courier_hours", tr("Courier hours"), tr("Time on shift, less breaks."), ReportUnit::Hours),
        Better::Neither, [](const Group& group) { return quotient(group.worked, secondsInHour); }};
}

Metric Metrics::ordersPerCourierHour()
{
    return {columnOf("orders_per_courier_hour", tr("Orders a courier hour"),
                     tr("Orders that were picked up, over the time on shift."), ReportUnit::Ratio,
                     Measure::TripSize),
            Better::Higher, [](const Group& group) {
                return quotient(group[Measure::TripSize].count * secondsInHour, group.worked);
            }};
}

Metric Metrics::offersAccepted()
{
    auto column = columnOf("offers_accepted_share", tr("Offers accepted"),
                           tr("Of offers that were accepted, were declined or lapsed, counted once for each "
                              "order in them. It opens the orders of those not accepted."),
                           ReportUnit::Share, Measure::OfferAccepted);
    column.most = 0;
    return meanOf(std::move(column), Better::Higher);
}

Metric Metrics::pooled()
{
    return meanOf(columnOf("pooled_share", tr("Reached the pool"),
                           tr("The share of accepted deliveries that were ever in the open pool."),
                           ReportUnit::Share, Measure::Pooled, 1),
                  Better::Lower);
}

Metric Metrics::pay()
{
    return {.column =
                columnOf("pay", tr("Pay"),
                         tr("What the ledger booked in the period, with bonuses, tips and corrections."),
                         ReportUnit::Money),
            .amount = [](const Group& group) { return group.pay; }};
}

Metric Metrics::payPerHour()
{
    return {.column = columnOf("pay_per_hour", tr("Pay an hour"), tr("Pay over the time on shift."),
                               ReportUnit::Money),
            .amount = [](const Group& group) {
                return group.worked > 0 ? Money{group.pay}.scaled(Seconds(1h).count(), group.worked).minor
                                        : Fact::none;
            }};
}

Metric Metrics::missedBy(Measure error)
{
    const std::array<std::pair<QString, QString>, 4> words{{
        {tr("Arrival missed by"),
         tr("How far the arrival was from the estimate shown at acceptance, either way.")},
        {tr("From pickup, missed by"),
         tr("How far the arrival was from the estimate shown at pickup, either way.")},
        {tr("Ready missed by"),
         tr("How far the ready time was from the estimate shown at acceptance, either way.")},
        {tr("Own word missed by"),
         tr("How far the ready time was from the restaurant's last word, either way.")},
    }};
    const auto& [title, meaning] =
        words.at(static_cast<int>(error) - static_cast<int>(Measure::ArrivalError));
    return {columnOf(nameFor(error), title, meaning, ReportUnit::Minutes, error), Better::Lower,
            [=](const Group& group) { return quotient(group[error].absolute, group[error].count * 60); }};
}

Metric Metrics::closeEnough()
{
    auto column = columnOf("arrival_within_5_share", tr("Within 5 minutes"),
                           tr("The share of arrivals within 5 minutes of the estimate shown at acceptance."),
                           ReportUnit::Share, Measure::ArrivalError, -Sum::closeEnough);
    column.most = Sum::closeEnough;
    return {std::move(column), Better::Higher, [](const Group& group) {
                return quotient(group[Measure::ArrivalError].close, group[Measure::ArrivalError].count);
            }};
}

Metric Metrics::bias()
{
    return meanOf(
        columnOf("arrival_bias", tr("Later than estimated"),
                 tr("How much later than the estimate at acceptance orders arrived, on average. Below "
                    "zero, they came sooner."),
                 ReportUnit::Minutes, Measure::ArrivalError),
        Better::Neither);
}

Metric Metrics::sales()
{
    return {.column = columnOf("sales", tr("Sales"),
                               tr("Completed orders with their tax, less delivery fees, tips and refunds."),
                               ReportUnit::Money, Measure::Sales),
            .better = Better::Higher,
            .amount = [](const Group& group) { return group[Measure::Sales].total; }};
}

Metric Metrics::diningSales()
{
    return {.column = columnOf("dining_sales", tr("Dining room"),
                               tr("Tables' bills that were paid in the period, less their refunds."),
                               ReportUnit::Money),
            .better = Better::Higher,
            .amount = [](const Group& group) { return group.diningSales; }};
}

Metric Metrics::preparation()
{
    return meanOf(
        columnOf("preparation", titleOf(Measure::Preparation),
                 tr("From accepting, or from a scheduled order's start, until it was marked ready."),
                 ReportUnit::Minutes, Measure::Preparation),
        Better::Lower);
}

Metric Metrics::courierWait()
{
    return meanOf(columnOf("courier_waiting", titleOf(Measure::CourierWait),
                           tr("From a courier's reported arrival until the pickup."), ReportUnit::Minutes,
                           Measure::CourierWait),
                  Better::Lower);
}

Metric Metrics::rating()
{
    return meanOf(columnOf("rating", titleOf(Measure::Rating), tr("The mean of the reviews of these orders."),
                           ReportUnit::Ratio, Measure::Rating),
                  Better::Higher);
}

Metric Metrics::hoursKept()
{
    return {columnOf("hours_kept_share", tr("Hours kept"),
                     tr("The share of its opening hours in which a restaurant was neither paused nor late to "
                        "check in."),
                     ReportUnit::Share),
            Better::Higher,
            [](const Group& group) { return quotient(group.promised - group.paused, group.promised); }};
}

Metric Metrics::lostToStock()
{
    return {
        columnOf("lost_to_stock_outs", tr("Lost to stock-outs"),
                 tr("Orders that were rejected or cancelled as out of stock, and tries to order a sold-out "
                    "dish. It opens the former."),
                 ReportUnit::Count, Measure::OutOfStock),
        Better::Lower,
        [](const Group& group) { return Number(group[Measure::OutOfStock].total + group.refusals); }};
}

Metric Metrics::overridden()
{
    return {columnOf("orders_touched", tr("Orders touched"),
                     tr("Orders that an override named, and the others on the routes that it changed."),
                     ReportUnit::Count, Measure::Override),
            Better::Neither, [](const Group& group) { return Number(group[Measure::Override].count); }};
}

Metric Metrics::expectedGain()
{
    return meanOf(
        columnOf("expected_gain", tr("Expected gain an order"),
                 tr("How much sooner an order was expected just after its overrides than just before."),
                 ReportUnit::Minutes, Measure::ExpectedGain),
        Better::Higher);
}

Metric Metrics::gain()
{
    return meanOf(columnOf("gain", tr("Gain an order"),
                           tr("How much sooner an order arrived than was predicted just before its first "
                              "override. Below zero, it is a cost."),
                           ReportUnit::Minutes, Measure::OverrideGain),
                  Better::Higher);
}

Metric Metrics::totalGain()
{
    return {columnOf("total_gain", tr("Gain in all"), tr("The gains of all those orders, less their costs."),
                     ReportUnit::Minutes, Measure::OverrideGain),
            Better::Higher,
            [](const Group& group) { return Number(minutesIn(group[Measure::OverrideGain].total)); }};
}

QString Metrics::wordsFor(Measure measure, std::int64_t value)
{
    if (measure == Measure::Ending) {
        return QStringList{tr("Customer asked"), tr("Not accepted"), tr("Too busy"),  tr("Out of stock"),
                           tr("Closing"),        tr("No courier"),   tr("Duplicate"), tr("Customer absent"),
                           tr("Wrong address"),  tr("Damaged"),      tr("Other")}
            .value(value);
    }
    if (measure == Measure::Override) {
        return QStringList{tr("Assign"), tr("Batch"),   tr("Split"),   tr("Unassign"),
                           tr("Hold"),   tr("Release"), tr("Reorder"), tr("Undo")}
            .value(value);
    }
    return value == 0 ? tr("No") : tr("Yes");
}

} // namespace tiffin::reports
