#include "hours/parsing.h"

#include <QCoreApplication>

namespace tiffin::hours {
namespace {

struct DaysText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

bool isYear(const Token& token)
{
    return token.kind == Token::Number && token.value >= 1990 && token.value <= 2099;
}

bool isSmallNumber(const Token& token)
{
    return token.kind == Token::Number && token.text.size() <= 2;
}

bool startsDate(const Cursor& cursor, std::size_t ahead = 0)
{
    // 2000-2300 is an evening.
    if (isYear(cursor.peek(ahead)))
        return !cursor.at(Token::Dash, ahead + 1) || isYear(cursor.peek(ahead + 2));
    return cursor.at(Token::Month, ahead) || cursor.at(Token::Easter, ahead) ||
           (isSmallNumber(cursor.peek(ahead)) && cursor.at(Token::Month, ahead + 1));
}

bool startsWeekday(const Cursor& cursor, std::size_t ahead = 0)
{
    return cursor.at(Token::Weekday, ahead) || cursor.at(Token::DaySet, ahead) ||
           cursor.at(Token::Holiday, ahead);
}

/// "+1 day" or "-2 days", or else zero.
int readOffset(Cursor& cursor)
{
    if ((!cursor.at(Token::Plus) && !cursor.at(Token::Dash)) || !isSmallNumber(cursor.peek(1)) ||
        !cursor.at(Token::DayUnit, 2))
        return 0;
    const int sign = cursor.take().kind == Token::Plus ? 1 : -1;
    const int days = cursor.take().value;
    cursor.take();
    return sign * days;
}

/// "[1]", "[-1]", "[1,3]" or "[2-4]".
Result<> readNths(Cursor& cursor, int weekday, std::vector<NthWeekday>& nths)
{
    const auto atNth = [&] {
        return cursor.at(Token::Number) && cursor.peek().value >= 1 && cursor.peek().value <= 5;
    };
    cursor.take();
    do {
        const int sign = cursor.skip(Token::Dash) ? -1 : 1;
        if (!atNth())
            return cursor.unexpected();
        const int from = cursor.take().value;
        int to = from;
        if (sign > 0 && cursor.skip(Token::Dash)) {
            if (!atNth() || cursor.peek().value < from)
                return cursor.unexpected();
            to = cursor.take().value;
        }
        for (int nth = from; nth <= to; ++nth)
            nths.push_back({weekday, sign * nth});
    } while (cursor.skip(Token::Comma));
    if (!cursor.skip(Token::CloseBracket))
        return cursor.unexpected();
    return {};
}

/// Takes the weekday of "Mar Su[-1]" where that is one end of a range. Otherwise it is read as a weekday.
void readWeekdayMark(Cursor& cursor, DateMark& mark, bool ends)
{
    if (!cursor.at(Token::Weekday) || !cursor.at(Token::OpenBracket, 1))
        return;
    auto trial = cursor;
    std::vector<NthWeekday> nths;
    if (!readNths(trial, trial.take().value, nths) || nths.size() != 1)
        return;
    if (ends || trial.at(Token::Dash) || trial.at(Token::Plus)) {
        mark.weekday = nths.front();
        cursor = trial;
    }
}

/// `start` is the range's first mark, when this is its last.
Result<DateMark> readMark(Cursor& cursor, const DateMark* start)
{
    DateMark mark;
    if (isYear(cursor.peek()))
        mark.year = cursor.take().value;
    const bool dayFirst = isSmallNumber(cursor.peek()) && cursor.at(Token::Month, 1);
    const Token* day = dayFirst ? &cursor.take() : nullptr;
    if (cursor.skip(Token::Easter)) {
        mark.easter = true;
    } else if (cursor.at(Token::Month)) {
        mark.month = cursor.take().value;
        // The numbers of "Jun-Aug 10-18" are hours.
        const bool hoursFollow = start && start->day == 0 && cursor.at(Token::Dash, 1);
        if (!day && isSmallNumber(cursor.peek()) && !hoursFollow && !cursor.at(Token::Meridiem, 1))
            day = &cursor.take();
        else if (!day)
            readWeekdayMark(cursor, mark, start && (start->day != 0 || start->weekday.nth != 0));
    } else if (start && start->day != 0 && mark.year == 0 && isSmallNumber(cursor.peek())) {
        day = &cursor.take();
        mark.month = day->value < start->day ? start->month % 12 + 1 : start->month;
    } else if (mark.year == 0) {
        return cursor.unexpected();
    }
    if (day && (day->value < 1 || day->value > 31))
        return Error{ErrorCode::Invalid, DaysText::tr("No month has a day %1.").arg(day->value)};
    mark.day = day ? day->value : 0;
    mark.offset = readOffset(cursor);
    return mark;
}

Result<DateRange> readRange(Cursor& cursor, const DateMark& from)
{
    if (from.year != 0 && cursor.skip(Token::Plus))
        return DateRange{from, {.year = lastYear}};
    if (!cursor.skip(Token::Dash))
        return DateRange{from, from};
    const auto to = readMark(cursor, &from);
    TIFFIN_TRY(to);
    if (to->year != 0 && (from.year == 0 || to->year < from.year))
        return Error{ErrorCode::Invalid, DaysText::tr("A range that ends in %1 needs a year to start in, "
                                                      "and no later one.")
                                             .arg(to->year)};
    return DateRange{from, *to};
}

Result<> readDates(Cursor& cursor, std::vector<DateRange>& dates)
{
    for (bool more = startsDate(cursor); more;) {
        // A bare number, as in "Dec 24,31", is a day of the month before it.
        auto from = startsDate(cursor) ? readMark(cursor, nullptr)
                                       : DateMark{.month = dates.back().to.month, .day = cursor.take().value};
        TIFFIN_TRY(from);
        if (from->year == 0 && !dates.empty())
            from->year = dates.back().from.year;
        const auto range = readRange(cursor, *from);
        TIFFIN_TRY(range);
        dates.push_back(*range);
        const auto& next = cursor.peek(1);
        const bool dayFollows =
            range->to.day != 0 && isSmallNumber(next) && next.value > range->to.day && next.value <= 31;
        more = (startsDate(cursor, 1) || dayFollows) && cursor.skip(Token::Comma);
    }
    return {};
}

Result<> readWeeks(Cursor& cursor, std::vector<WeekRange>& weeks)
{
    const auto readNumber = [&](int& number) {
        if (!cursor.at(Token::Number) || cursor.peek().value < 1 || cursor.peek().value > 53)
            return false;
        number = cursor.take().value;
        return true;
    };
    for (bool more = cursor.skip(Token::Week); more;) {
        WeekRange range;
        if (!readNumber(range.from))
            return cursor.unexpected();
        range.to = range.from;
        if (cursor.skip(Token::Dash) && !readNumber(range.to))
            return cursor.unexpected();
        if (range.from < range.to && cursor.skip(Token::Slash) && !readNumber(range.step))
            return cursor.unexpected();
        weeks.push_back(range);
        more = cursor.at(Token::Number, 1) && cursor.skip(Token::Comma);
    }
    return {};
}

Result<> readWeekday(Cursor& cursor, Days& days)
{
    const auto& first = cursor.take();
    if (first.kind == Token::Holiday) {
        days.holidaysOnWeekdays = !days.namesDays();
        days.holidays.push_back(readOffset(cursor));
        days.holidaysOnWeekdays = days.holidaysOnWeekdays && cursor.at(Token::Weekday);
    } else if (first.kind == Token::DaySet) {
        days.weekdays |= static_cast<Weekdays>(first.value);
    } else if (cursor.at(Token::OpenBracket)) {
        return readNths(cursor, first.value, days.nthWeekdays);
    } else {
        days.weekdays |= bitOf(first.value);
        for (int day = first.value; cursor.at(Token::Weekday, 1) && cursor.skip(Token::Dash);) {
            const int last = cursor.take().value;
            do {
                day = day % 7 + 1;
                days.weekdays |= bitOf(day);
            } while (day != last);
        }
    }
    return {};
}

} // namespace

bool startsDays(const Cursor& cursor)
{
    return startsDate(cursor) || cursor.at(Token::Week) || startsWeekday(cursor);
}

Result<Days> readDays(Cursor& cursor)
{
    Days days;
    TIFFIN_TRY(readDates(cursor, days.dates));
    TIFFIN_TRY(readWeeks(cursor, days.weeks));
    while (startsWeekday(cursor)) {
        TIFFIN_TRY(readWeekday(cursor, days));
        if (startsWeekday(cursor, 1) && !cursor.skip(Token::Comma))
            cursor.skip(Token::Slash);
    }
    return days;
}

} // namespace tiffin::hours
