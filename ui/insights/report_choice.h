#pragma once

#include "protocol/reports.h"
#include "ui/insights/period.h"

#include <QObject>

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// The filters that every page of the Insights view shares.
class ReportChoice : public QObject {
    Q_OBJECT

public:
    struct Filters {
        ReportPeriod period = ReportPeriod::LastSevenDays;
        /// For ChosenDays.
        DaySpan days;
        /// All but its days, which follow from the period.
        ReportFilter narrowing;

        bool operator==(const Filters&) const = default;
    };

    ReportChoice(const Client& client, QObject* parent);

    const Client& client() const { return m_client; }
    const Filters& filters() const { return m_filters; }
    void setFilters(const Filters& filters);

    QDate today() const;
    DaySpan days() const;
    ReportFilter filterFor(const DaySpan& days) const;
    /// A restaurant's manager is held to their restaurant.
    std::optional<RestaurantId> ownRestaurant() const;
    /// Whom reports are asked for as.
    Actor reader() const;
    /// "19 Dec – 25 Dec 2026 · 18:00–22:00 · Spice Route"
    QString describe(const ReportFilter& filter) const;

signals:
    void changed();

private:
    const Client& m_client;
    Filters m_filters;
};

DaySpan daysOf(const ReportFilter& filter);
/// "18:00–22:00"
QString hoursOf(int fromHour, int toHour);

} // namespace tiffin::ui
