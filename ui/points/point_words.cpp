#include "ui/points/point_words.h"

#include "core/local_text.h"
#include "ui/widgets/wording.h"

#include <QLocale>

namespace tiffin::ui {
namespace {

/// Rounded to the minute, a near miss would read as being within its margin.
QString spanOfMiss(Seconds span)
{
    if (span < 1min || span >= 1h || span % 1min == 0s)
        return Wording::duration(span);
    return Wording::duration(span - span % 1min) + u' ' + Wording::duration(span % 1min);
}

} // namespace

QString PointWords::of(PointTask task)
{
    const std::array names{tr("Check-in"),       tr("Preparation time"), tr("Food ready"),
                           tr("Accurate order"), tr("Prompt hand-over"), tr("Current menu")};
    return names.at(static_cast<std::size_t>(task));
}

QString PointWords::howToEarn(PointTask task, const PointSettings& rules)
{
    switch (task) {
    case PointTask::CheckIn:
        return tr("Check in each day, within %1 of opening.").arg(Wording::duration(rules.checkInGrace));
    case PointTask::PrepTime:
        return tr("Have the food ready within %1 of the time you give, or push it back before then.")
            .arg(Wording::duration(rules.prepTolerance));
    case PointTask::FoodReady:
        return tr("Mark a delivery ready when the courier can take it, and not before.");
    case PointTask::OrderAccuracy:
        return tr("Send a delivery as it was ordered, with nothing voided, swapped or refunded.");
    case PointTask::CourierHandover:
        return tr("Hand the food over within %1 of the courier's arrival.")
            .arg(Wording::duration(rules.courierWait));
    case PointTask::MenuUpdate:
        return tr("Mark dishes sold out in time: %1 deliveries in a day, and nothing turned away.")
            .arg(deliveriesThatProveMenu);
    }
    return {};
}

QString PointWords::whyEarned(const PointEntry& entry)
{
    const auto span = Wording::duration(entry.span);
    const std::array reasons{
        tr("Checked in on time"),          tr("Ready within %1 of the time given").arg(span),
        tr("Ready when marked ready"),     tr("Delivered as ordered"),
        tr("Handed over in %1").arg(span), tr("Everything ordered could be served")};
    return reasons.at(static_cast<std::size_t>(entry.task));
}

QString PointWords::whyMissed(const PointEntry& entry)
{
    const auto span = spanOfMiss(entry.span);
    switch (entry.reason) {
    case PointReason::CheckedInLate:
        return tr("Not checked in %1 after opening").arg(span);
    case PointReason::CheckedInByDispatcher:
        return tr("A dispatcher checked in for you");
    case PointReason::Unanswered:
        return tr("An order went unanswered");
    case PointReason::NotMarkedReady:
        return tr("The kitchen did not mark it ready");
    case PointReason::Recalled:
        return tr("A finished dish was recalled");
    case PointReason::CourierWaited:
        return entry.task == PointTask::CourierHandover ? tr("The courier waited %1").arg(span)
                                                        : tr("The courier waited %1 after Ready").arg(span);
    case PointReason::ReadyEarly:
        return tr("Ready %1 before the time given").arg(span);
    case PointReason::ReadyLate:
        return tr("Ready %1 after the time given").arg(span);
    case PointReason::PushedBackLate:
        return tr("Pushed back when already %1 overdue").arg(span);
    case PointReason::Adjusted:
        return tr("Something was voided, swapped or refunded");
    case PointReason::TurnedAway:
        return entry.task == PointTask::CheckIn ? tr("Shut again just after checking in")
                                                : tr("An order was turned away");
    default:
        return tr("The order was cancelled");
    }
}

QString PointWords::why(const PointEntry& entry)
{
    if (entry.reason == PointReason::Seen)
        return whyEarned(entry);
    if (entry.reason == PointReason::Reported)
        return tr("Reported by another system");
    if (entry.reason == PointReason::Capped)
        return tr("Done, and the day's cap is reached");
    return entry.takesBack ? tr("Taken back: %1").arg(whyMissed(entry)) : whyMissed(entry);
}

QString PointWords::news(std::span<const PointEntry> entries)
{
    int sum = 0;
    QStringList reasons;
    for (const auto& entry : entries) {
        sum += entry.points;
        // The wait after Ready says it already.
        if (entry.task == PointTask::CourierHandover && entry.reason == entries.front().reason &&
            !isDone(entry.reason) && !reasons.isEmpty())
            continue;
        reasons += entry.reason == PointReason::Reported
                       ? tr("%1: %2", "a task, and why it has its points").arg(of(entry.task), why(entry))
                       : why(entry);
    }
    reasons.removeDuplicates();
    const auto amount = sum == 0 ? tr("No points") : change(sum);
    const int order = entries.front().orderNumber;
    reasons.prepend(order == 0
                        ? amount
                        : tr("%1 for %2", "points, and an order").arg(amount, Wording::orderNumber(order)));
    return Wording::dotted(reasons);
}

QString PointWords::number(std::int64_t points)
{
    return QLocale().toString(static_cast<qlonglong>(points));
}

QString PointWords::change(std::int64_t points)
{
    return points == 0 ? number(0) : QChar(points > 0 ? u'+' : u'−') + number(std::abs(points));
}

Tone PointWords::toneOf(int points)
{
    if (points == 0)
        return Tone::Neutral;
    return points > 0 ? Tone::Good : Tone::Danger;
}

QString PointWords::day(const QString& date)
{
    return localDate(QDate::fromString(date, Qt::ISODate), DateForm::NamedDay);
}

QString PointWords::of(const BoardPeriod& period, BoardSpan span)
{
    const QLocale locale;
    if (span == BoardSpan::Month)
        return locale.toString(period.first, tr("MMMM yyyy", "a month's format"));
    const auto format = datePattern(DateForm::Day);
    return tr("%1 – %2", "from one day to another")
        .arg(locale.toString(period.first, format), locale.toString(period.last, format));
}

QString PointWords::zoneOf(const BoardHead& board, bool cityHasZones)
{
    if (board.zoneId)
        return board.zone;
    return cityHasZones ? tr("Outside the zones") : tr("The whole city");
}

QString PointWords::stateOf(const BoardHead& board, const BoardPeriod& period)
{
    return Wording::dotted(
        {tr("%n restaurant(s)", nullptr, board.size), board.through == period.last.toString(Qt::ISODate)
                                                          ? tr("the whole period")
                                                          : tr("to the end of %1").arg(day(board.through))});
}

} // namespace tiffin::ui
