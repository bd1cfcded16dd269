#pragma once

#include "core/location.h"
#include "core/money.h"

#include <QDateTime>

/// Numbers, dates and distances as the reader writes them, in `spokenLocale()`. They are for people only:
/// storage and the wire never hold one.
namespace tiffin {

/// With no marks between the thousands, as a quantity or an order's number has none.
QString localNumber(std::int64_t number);
/// The same text with the reader's digits, and the reader's decimal mark too.
QString localDigits(QString text);
QString localDecimal(const QString& decimal);
/// "829,50", with no currency.
QString localAmount(Money amount);
/// Parted by the reader's comma.
QString localList(const QStringList& parts);
QString localList(const std::vector<QString>& parts);
/// Typed text with ASCII for the digits, marks and commas of any script, and without marks of direction.
QString plainDigits(const QString& typed);

enum class DateForm {
    /// "24 Dec", "Thu 24 Dec" and "Thursday 24 December"
    Day,
    NamedDay,
    LongDay,
    /// "24 Dec 2026" and "Thu 24 Dec 2026"
    Date,
    NamedDate,
};

/// Patterns in the notation of QDate and QTime. The month leads, and the clock has twelve hours, where the
/// reader's region has it so.
QString datePattern(DateForm form);
QString clockPattern(bool seconds = false);
QString localDate(QDate date, DateForm form);
QString localClock(QTime time, bool seconds = false);
QString localMoment(const QDateTime& moment, DateForm form);
/// The day on which the reader's week that holds `day` begins.
QDate startOfLocalWeek(QDate day);

inline constexpr double metresInMile = 1609.344;
inline constexpr double metresInFoot = 0.3048;
/// Names the country of the city that the console shows.
void measureAsIn(const QString& country);
/// Whether the reader's region or the country goes by miles. With no country, that of `measureAsIn`.
bool usesMiles(const QString& country = {});
/// "350 m" and "2.4 km", or "400 ft" and "1.5 mi".
QString localDistance(Metres distance, const QString& country = {});

/// In a language that runs from right to left these add the marks that keep a text's own order among others.
/// A phone number, a key or a range of times runs from left to right. Any other text does unless some of it
/// runs the other way.
QString leftToRight(const QString& text);
QString inOwnDirection(const QString& text);
/// For a file's name, a cell or a terminal, where the marks would do harm.
QString withoutDirectionMarks(QString text);

} // namespace tiffin
