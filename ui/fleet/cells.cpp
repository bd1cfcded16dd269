#include "ui/fleet/cells.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/widgets/wording.h"

#include <QLocale>

namespace tiffin::ui {

RecordCell Cells::none()
{
    return {.text = QStringLiteral("–"), .tone = Tone::Neutral};
}

RecordCell Cells::count(int count)
{
    return count == 0 ? none() : RecordCell{.text = QLocale().toString(count), .rank = count};
}

RecordCell Cells::money(Money amount)
{
    return amount.minor == 0 ? none() : RecordCell{.text = Wording::money(amount), .rank = amount.minor};
}

RecordCell Cells::span(Millis span)
{
    return span < 1min ? none() : RecordCell{.text = Wording::duration(span), .rank = span.count()};
}

RecordCell Cells::clock(std::optional<Time> time, const City& city)
{
    return time ? RecordCell{.text = Wording::clock(*time, city), .rank = time->time_since_epoch().count()}
                : none();
}

RecordCell Cells::day(Time time, const City& city)
{
    const auto at = time.time_since_epoch().count();
    const auto date = localTime(city, time).date();
    return {.text = localDate(date, DateForm::NamedDay), .rank = at};
}

RecordCell Cells::moment(Time time, const City& city)
{
    auto cell = day(time, city);
    cell.text += u' ' + Wording::clock(time, city);
    return cell;
}

RecordCell Cells::hours(Time from, Time until, const City& city)
{
    return {.text = tr("%1–%2").arg(Wording::clock(from, city), Wording::clock(until, city)),
            .rank = from.time_since_epoch().count()};
}

RecordCell Cells::duty(const Courier& courier, const City& city)
{
    if (courier.breakUntil)
        return {tr("Break until %1").arg(Wording::clock(*courier.breakUntil, city)), Tone::Info, Icon::Cup,
                1};
    if (courier.onShift)
        return {tr("On shift"), Tone::Good, Icon::Check, 2};
    return {tr("Off shift"), Tone::Neutral, Icon::Moon, 3};
}

} // namespace tiffin::ui
