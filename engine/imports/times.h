#pragma once

#include "core/result.h"
#include "protocol/catalog.h"

#include <QTimeZone>

namespace tiffin::imports {

/// Reads and writes times in a city's zone. Whether 03/04 has its day or its month first follows from the
/// table's other dates, or else from the country.
class TimeSpelling {
public:
    TimeSpelling(const City& city, Time now);

    void observe(const QString& text);
    /// None is as soon as possible. A warning is left in `caution`.
    Result<std::optional<Time>> read(const QString& text, QString& caution) const;

    /// RFC 3339 with the city's offset.
    QString exactly(Time time) const;
    /// "2026-12-26 18:30", or `exactly` where a clock change makes that two times.
    QString locally(Time time) const;

private:
    Result<QDate> readDate(const QString& text, QString& caution) const;
    Result<QDate> orderNumbers(const QStringList& numbers, bool dotted, QString& caution) const;
    QDate dateOf(const QString& year, int month, int day) const;
    /// The instants at which the city's clocks read so: none, one or two.
    std::vector<Time> instantsOf(QDate day, QTime time) const;

    QTimeZone m_zone;
    QDate m_today;
    /// Months by their names, and zero for words that add nothing, such as weekdays.
    QHash<QString, int> m_words;
    bool m_monthFirstHere = false;
    bool m_dayFirstSeen = false;
    bool m_monthFirstSeen = false;
};

} // namespace tiffin::imports
