#pragma once

#include "protocol/reports.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// One figure with its unit, or the lack of one, as a chart, a table and a file each need it.
class Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)

public:
    Reading() = default;
    /// A Share is between 0 and 1.
    Reading(ReportUnit unit, std::optional<double> value) : m_unit(unit), m_value(value) {}
    explicit Reading(Money amount);
    Reading(ReportUnit unit, const ReportCell& cell);

    static Reading count(std::int64_t count) { return {ReportUnit::Count, static_cast<double>(count)}; }
    static Reading minutes(std::optional<double> minutes) { return {ReportUnit::Minutes, minutes}; }
    static Reading hours(std::optional<double> hours) { return {ReportUnit::Hours, hours}; }
    static Reading share(std::optional<double> share) { return {ReportUnit::Share, share}; }
    static Reading ratio(std::optional<double> ratio) { return {ReportUnit::Ratio, ratio}; }

    ReportUnit unit() const { return m_unit; }
    /// For placing and sorting. An amount's words never come from it.
    std::optional<double> value() const { return m_value; }
    /// "31.5 min", "4.2%", or a dash.
    QString text() const;
    /// A mark on this reading's axis, as short as can be.
    QString markAt(double value) const;

    bool operator==(const Reading&) const = default;

private:
    ReportUnit m_unit = ReportUnit::Count;
    std::optional<double> m_value;
    Money m_amount;
};

} // namespace tiffin::ui
