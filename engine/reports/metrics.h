#pragma once

#include "reports/survey.h"

#include <QCoreApplication>

namespace tiffin::reports {

/// A number that can be told of any group of orders, as a figure or as a column.
struct Metric {
    ReportColumn column;
    Better better = Better::Neither;
    /// For a Money unit it is `amount`.
    std::function<std::optional<double>(const Group&)> number;
    std::function<std::int64_t(const Group&)> amount;

    ReportCell cellOf(const Group& group, Currency currency) const;
    /// The same in a chart.
    Metric as(ReportPlot plot) const;
    /// The same with no value in any row, unless it is `known`.
    Metric onlyIf(bool known) const;
};

/// Every metric's name, definition and sum.
class Metrics {
    Q_DECLARE_TR_FUNCTIONS(Reports)

public:
    static Metric completed();
    static Metric cancelledOrders();
    static Metric cancelled();
    static Metric late();
    static Metric meanClickToDoor();
    /// The 50th is the median.
    static Metric clickToDoor(int percentile);
    /// One of the five stages from Accepting to LastRide.
    static Metric stage(Measure stage);

    static Metric trips();
    static Metric ordersPerTrip();
    static Metric courierHours();
    static Metric ordersPerCourierHour();
    static Metric offersAccepted();
    static Metric pooled();
    static Metric pay();
    static Metric payPerHour();

    /// Of one of the four measures from ArrivalError to PromiseError.
    static Metric missedBy(Measure error);
    static Metric closeEnough();
    static Metric bias();

    static Metric sales();
    static Metric diningSales();
    static Metric preparation();
    static Metric courierWait();
    static Metric rating();
    static Metric hoursKept();
    static Metric lostToStock();

    static Metric overridden();
    static Metric expectedGain();
    static Metric gain();
    static Metric totalGain();

    static QString wordsFor(Measure measure, std::int64_t value);
};

constexpr double minutesIn(std::int64_t seconds)
{
    return static_cast<double>(seconds) / 60;
}

} // namespace tiffin::reports
