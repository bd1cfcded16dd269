#include "hours/parsing.h"

#include <QCoreApplication>

namespace tiffin::hours {
namespace {

struct SpansText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

constexpr int halfDay = minutesInDay / 2;
constexpr int oneInTheAfternoon = halfDay + 60;

struct WrittenTime {
    int minutes = 0;
    bool hasMinutes = true;
    bool hasMeridiem = false;
    /// Nothing in how it is written says which half of the day it is in.
    bool eitherHalf = false;
};

bool isTime(const Token& token)
{
    if (token.kind != Token::Number)
        return token.kind == Token::Clock;
    return token.text.size() <= 2 ? token.value <= 48
                                  : token.text.size() <= 4 && token.value <= 4800 && token.value % 100 < 60;
}

WrittenTime timeOf(const Token& token)
{
    WrittenTime time{token.value};
    if (token.kind == Token::Number) {
        time.hasMinutes = token.text.size() > 2;
        time.minutes = time.hasMinutes ? token.value / 100 * 60 + token.value % 100 : token.value * 60;
    }
    time.eitherHalf = time.minutes < oneInTheAfternoon && token.text.front().digitValue() > 0;
    return time;
}

Result<WrittenTime> readTime(Cursor& cursor)
{
    if (!isTime(cursor.peek()))
        return cursor.unexpected();
    const auto& first = cursor.take();
    auto time = timeOf(first);
    if (!cursor.at(Token::Meridiem))
        return time;
    const int added = cursor.take().value * 60;
    if (time.minutes < oneInTheAfternoon)
        time.minutes = time.minutes % halfDay + added;
    else if (added == 0)
        return Error{ErrorCode::Invalid, SpansText::tr("%1 is not a time of day.").arg(cursor.since(first))};
    time.hasMeridiem = true;
    time.eitherHalf = false;
    return time;
}

/// Settles which halves of the day a span's ends are in. False if a reader could not be sure.
bool settleHalves(WrittenTime& from, const WrittenTime& to, bool clockOf24)
{
    if (from.hasMeridiem) {
        // Those who open at "12am" and close in the evening mostly mean noon.
        return !to.eitherHalf &&
               !(from.minutes == 0 && to.minutes > halfDay && to.minutes < minutesInDay - 1);
    }
    if (to.hasMeridiem && from.eitherHalf) {
        // "11-2pm" can only start in the morning and "5-10pm" shares its ending, but "9-10pm" may do either.
        const int afternoon = from.minutes % halfDay + halfDay;
        if (to.minutes < halfDay)
            return from.minutes < to.minutes;
        if (afternoon < to.minutes)
            from.minutes = afternoon;
        return afternoon >= to.minutes || afternoon < 19 * 60;
    }
    if (clockOf24 || !from.eitherHalf || !to.eitherHalf)
        return true;
    // The syntax has two digits and minutes, so what is written so is taken at its word.
    if (!from.hasMinutes || !to.hasMinutes)
        return false;
    return from.minutes < to.minutes;
}

Result<Span> readSpan(Cursor& cursor, bool clockOf24)
{
    const auto& first = cursor.peek();
    const auto refuse = [&](const QString& message) {
        return Error{ErrorCode::Invalid, message.arg(cursor.since(first))};
    };
    if (cursor.skip(Token::AllDay))
        return Span{0, minutesInDay};
    auto from = readTime(cursor);
    TIFFIN_TRY(from);
    if (from->minutes > minutesInDay)
        return refuse(SpansText::tr("%1 is not a time of day."));
    if (!cursor.skip(Token::Plus) && !cursor.skip(Token::Dash))
        return refuse(SpansText::tr("%1 has no closing time."));
    if (!isTime(cursor.peek())) {
        cursor.skip(Token::Late);
        if (from->minutes == minutesInDay || (from->eitherHalf && !from->hasMinutes && !clockOf24))
            return refuse(SpansText::tr("%1 has no closing time."));
        return Span{from->minutes, minutesInDay, true};
    }

    const auto to = readTime(cursor);
    TIFFIN_TRY(to);
    if (!settleHalves(*from, *to, clockOf24))
        return refuse(
            SpansText::tr("%1 could be morning or evening. Use the 24-hour clock, as in 09:00-17:00."));
    Span span{from->minutes, to->minutes == minutesInDay - 1 ? minutesInDay : to->minutes};
    if (span.to <= span.from)
        span.to += minutesInDay;
    if (span.to - span.from > minutesInDay || span.to <= span.from)
        return refuse(SpansText::tr("%1 is not a span within 24 hours."));
    // A plus between two spans joins them.
    span.openEnd = cursor.skip(Token::Plus) && !isTime(cursor.peek());
    return span;
}

} // namespace

bool shows24HourClock(std::span<const Token> tokens)
{
    const auto isDate = [&](const Token& token) {
        return token.kind == Token::Month || token.kind == Token::Week;
    };
    // Beside dates, a bare number may be a day or a year.
    const bool numbersAreTimes = std::ranges::none_of(tokens, isDate);
    return std::ranges::any_of(tokens, [&](const Token& token) {
        return isTime(token) && (numbersAreTimes || token.kind == Token::Clock) &&
               token.text.front().isDigit() && !timeOf(token).eitherHalf;
    });
}

bool startsSpans(const Cursor& cursor)
{
    return cursor.at(Token::AllDay) || isTime(cursor.peek());
}

Result<std::vector<Span>> readSpans(Cursor& cursor, bool clockOf24)
{
    std::vector<Span> spans;
    for (bool parted = true;;) {
        const auto start = cursor;
        const auto span = readSpan(cursor, clockOf24);
        TIFFIN_TRY(span);
        // With only a space between them, the first of two that overlap may be something else, such as dates.
        if (!parted && span->from < spans.back().to)
            return start.unexpected();
        spans.push_back(*span);

        auto next = cursor;
        parted = next.skip(Token::Comma) || next.skip(Token::Slash);
        if (!startsSpans(next) || startsDays(next))
            return spans;
        cursor = next;
    }
}

} // namespace tiffin::hours
