#pragma once

#include "protocol/catalog.h"

#include <QDate>

namespace tiffin::hours {

/// One day of a restaurant's trade. It turns over in the small hours, so that a late evening stays whole.
struct BusinessDay {
    QDate date;
    Time from;
    Time until;
};

BusinessDay businessDayOn(QDate date, const Restaurant& restaurant, const City& city);
BusinessDay businessDayAt(Time time, const Restaurant& restaurant, const City& city);
/// The day that "2026-12-24" names. Empty text is the one at `now`.
Result<BusinessDay> readBusinessDay(const QString& text, Time now, const Restaurant& restaurant,
                                    const City& city);

} // namespace tiffin::hours
