#pragma once

#include "hours/rule.h"
#include "hours/tokens.h"

namespace tiffin::hours {

bool startsDays(const Cursor& cursor);
/// Dates, then weeks, then weekdays and holidays, each if it is there.
Result<Days> readDays(Cursor& cursor);

/// Whether any time among the tokens could only be of the 24-hour clock.
bool shows24HourClock(std::span<const Token> tokens);
bool startsSpans(const Cursor& cursor);
/// Unless the text is known to use the 24-hour clock, a span that could be of either clock is refused.
Result<std::vector<Span>> readSpans(Cursor& cursor, bool clockOf24);

Result<std::vector<Rule>> readRules(QStringView text);

} // namespace tiffin::hours
