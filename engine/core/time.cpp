#include "core/time.h"

#include <QDateTime>

namespace tiffin {
namespace {

void appendDigits(QByteArray& out, long long value, int width, char after)
{
    std::array<char, 5> digits{};
    for (int index = width - 1; index >= 0; --index, value /= 10)
        digits[index] = static_cast<char>('0' + value % 10);
    digits[width] = after;
    out.append(digits.data(), width + 1);
}

} // namespace

// Every event holds several times, and QDateTime takes longer to print them than SQLite takes to store it.
void appendRfc3339(QByteArray& out, Time time)
{
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss clock(time - midnight);
    const auto millis = clock.subseconds().count();
    appendDigits(out, static_cast<int>(date.year()), 4, '-');
    appendDigits(out, static_cast<unsigned>(date.month()), 2, '-');
    appendDigits(out, static_cast<unsigned>(date.day()), 2, 'T');
    appendDigits(out, clock.hours().count(), 2, ':');
    appendDigits(out, clock.minutes().count(), 2, ':');
    appendDigits(out, clock.seconds().count(), 2, millis != 0 ? '.' : 'Z');
    if (millis != 0)
        appendDigits(out, millis, 3, 'Z');
}

std::optional<Time> parseRfc3339(const QString& text)
{
    const auto parsed = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!parsed.isValid() || parsed.timeSpec() == Qt::LocalTime)
        return std::nullopt;
    // An offset can carry it out of the years that four digits can write.
    if (const int year = parsed.toUTC().date().year(); year < 1 || year > 9999)
        return std::nullopt;
    return Time(Millis(parsed.toMSecsSinceEpoch()));
}

} // namespace tiffin
