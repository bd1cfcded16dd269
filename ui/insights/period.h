#pragma once

#include "core/fields.h"

#include <QCoreApplication>
#include <QDate>

namespace tiffin::ui {

TIFFIN_ENUM(ReportPeriod, Today, Yesterday, ThisWeek, LastSevenDays, LastThirtyDays, ThisMonth, LastMonth,
            ChosenDays)

QString titleOf(ReportPeriod period);

/// Days of the city's calendar, with both ends.
struct DaySpan {
    Q_DECLARE_TR_FUNCTIONS(DaySpan)

public:
    QDate first;
    QDate last;

    /// ChosenDays gives today. A week starts on Monday, as the leaderboards' does.
    static DaySpan of(ReportPeriod period, QDate today);

    qint64 days() const { return first.daysTo(last) + 1; }
    /// What it is compared with: the same weekdays a week before, the same days of the month before, or else
    /// as many days just before it.
    DaySpan before() const;
    /// "19 Dec – 25 Dec 2026"
    QString text() const;

    bool operator==(const DaySpan&) const = default;
};

} // namespace tiffin::ui
