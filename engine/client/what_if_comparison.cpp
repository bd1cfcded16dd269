#include "client/what_if_comparison.h"

#include "core/local_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace tiffin {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(WhatIfComparison)
};

enum class Liking : std::uint8_t { Less, Neither, More };
/// A figure as a whole number of its last shown digit, so that the columns add up as they are read.
using Digits = std::optional<std::int64_t>;

struct Yardstick {
    const char* name;
    QString title;
    Liking liking;
    std::function<Digits(const DayFigures&)> read;
    /// The same for a value and for a gap between two, unless it is a share.
    std::function<QString(std::int64_t digits, bool gap)> spell;
};

template <class Value>
Yardstick measureOf(const char* name, const QString& title, Liking liking, Value DayFigures::* field,
                    int places, const QString& form = "%1")
{
    const double scale = std::pow(10, places);
    return {name, title, liking,
            [=](const DayFigures& figures) {
                const std::optional<double> value = figures.*field;
                return value ? Digits(std::llround(*value * scale)) : Digits();
            },
            [=](std::int64_t digits, bool) {
                return form.arg(QLocale().toString(static_cast<double>(digits) / scale, 'f', places));
            }};
}

Yardstick shareOf(const char* name, const QString& title, std::optional<double> DayFigures::* field)
{
    auto measure = measureOf(name, title, Liking::Less, field, 3);
    measure.spell = [](std::int64_t digits, bool gap) {
        const auto form = gap ? ComparisonText::tr("%1 points") : ComparisonText::tr("%1%");
        return form.arg(QLocale().toString(static_cast<double>(digits) / 10, 'f', 1));
    };
    return measure;
}

template <class Value>
Yardstick amountOf(const char* name, const QString& title, Value DayFigures::* field, Currency currency,
                   QString (*spell)(Money))
{
    return {name, title, Liking::Neither,
            [=](const DayFigures& figures) {
                const std::optional<Money> amount = figures.*field;
                return amount ? Digits(amount->minor) : Digits();
            },
            [=](std::int64_t minor, bool) { return spell({minor, currency}); }};
}

Yardstick distanceRidden()
{
    auto measure = measureOf("kilometres", ComparisonText::tr("Distance"), Liking::Neither,
                             &DayFigures::kilometres, 1, ComparisonText::tr("%1 km"));
    if (usesMiles())
        measure.spell = [](std::int64_t tenths, bool) {
            return localDistance({100.0 * static_cast<double>(tenths)});
        };
    return measure;
}

std::vector<Yardstick> measuresIn(Currency currency, QString (*spell)(Money))
{
    using Day = DayFigures;
    const auto minutes = [](const char* name, const QString& title, std::optional<double> Day::* field) {
        return measureOf(name, title, Liking::Less, field, 1, ComparisonText::tr("%1 min"));
    };
    return {
        minutes("click_to_door_mean", ComparisonText::tr("Click to door, mean"), &Day::clickToDoorMean),
        shareOf("undelivered_share", ComparisonText::tr("Cancelled or undelivered"), &Day::undeliveredShare),
        measureOf("open", ComparisonText::tr("Of those, still open"), Liking::Less, &Day::open, 0),
        minutes("click_to_door_p10", ComparisonText::tr("Quickest tenth within"), &Day::clickToDoorP10),
        minutes("click_to_door_median", ComparisonText::tr("Half within"), &Day::clickToDoorMedian),
        minutes("click_to_door_p90", ComparisonText::tr("Nine in ten within"), &Day::clickToDoorP90),
        shareOf("late_share", ComparisonText::tr("Late"), &Day::lateShare),
        measureOf("orders", ComparisonText::tr("Orders"), Liking::Neither, &Day::orders, 0),
        measureOf("couriers", ComparisonText::tr("Couriers"), Liking::Neither, &Day::couriers, 0),
        measureOf("orders_per_trip", ComparisonText::tr("Orders a trip"), Liking::Neither,
                  &Day::ordersPerTrip, 2),
        measureOf("orders_per_courier_hour", ComparisonText::tr("Orders a courier hour"), Liking::More,
                  &Day::ordersPerCourierHour, 2),
        distanceRidden(),
        amountOf("pay", ComparisonText::tr("Couriers' pay"), &Day::pay, currency, spell),
        amountOf("pay_per_order", ComparisonText::tr("Pay an order"), &Day::payPerOrder, currency, spell)};
}

Upshot upshotOn(std::int64_t difference, Digits error, Liking liking)
{
    if (difference == 0)
        return Upshot::Same;
    if (!error || std::abs(difference) <= *error)
        return Upshot::WithinError;
    if (liking == Liking::Neither)
        return difference > 0 ? Upshot::Higher : Upshot::Lower;
    return (difference > 0) == (liking == Liking::More) ? Upshot::Better : Upshot::Worse;
}

ComparedFigure compareBy(const Yardstick& measure, const WhatIfAnswer& answer)
{
    const QString dash(u'–');
    const auto real = measure.read(answer.baseline.real);
    const auto unchanged = measure.read(answer.baseline.unchanged);
    const auto again = measure.read(answer.baseline.unchangedAgain);
    const auto changed = answer.changed ? measure.read(*answer.changed) : Digits();
    const auto spelled = [&](Digits digits) { return digits ? measure.spell(*digits, false) : dash; };
    ComparedFigure figure{measure.name, measure.title,    spelled(real), spelled(unchanged),
                          dash,         spelled(changed), dash};
    Digits error;
    if (real && unchanged && again) {
        error = std::max({*real, *unchanged, *again}) - std::min({*real, *unchanged, *again});
        figure.error = measure.spell(*error, true);
    }
    if (changed && unchanged) {
        const auto difference = *changed - *unchanged;
        if (difference != 0)
            figure.difference = (difference > 0 ? u'+' : u'−') + measure.spell(std::abs(difference), true);
        figure.upshot = upshotOn(difference, error, measure.liking);
    }
    return figure;
}

QString sentenceOn(const ComparedFigure& figure, const QString& subject)
{
    const auto by = figure.difference.mid(1);
    switch (figure.upshot) {
    case Upshot::Same:
        return ComparisonText::tr("%1 stays at %2.").arg(subject, figure.changed);
    case Upshot::WithinError:
        return ComparisonText::tr("%1 moves by %2, which is within the model's own error (%3), so it may not "
                                  "move at all.")
            .arg(subject, by, figure.error);
    case Upshot::Better:
    case Upshot::Lower:
        return ComparisonText::tr("%1 falls by %2, to %3.").arg(subject, by, figure.changed);
    case Upshot::Worse:
    case Upshot::Higher:
        return ComparisonText::tr("%1 rises by %2, to %3.").arg(subject, by, figure.changed);
    case Upshot::None:
        break;
    }
    return ComparisonText::tr("%1 was %2 on the real day, and is %3 in the unchanged re-run.")
        .arg(subject, figure.real, figure.unchanged);
}

} // namespace

QString plainAmount(Money amount)
{
    return amount.toDecimal() + u' ' + amount.currency.code();
}

std::vector<ComparedFigure> compare(const WhatIfAnswer& answer, QString (*spell)(Money))
{
    std::vector<ComparedFigure> figures;
    for (const auto& measure : measuresIn(answer.baseline.real.pay.currency, spell))
        figures.push_back(compareBy(measure, answer));
    const auto& baseline = answer.baseline;
    if (baseline.real.open == 0 && baseline.unchanged.open == 0 &&
        (!answer.changed || answer.changed->open == 0))
        std::erase_if(figures, [](const ComparedFigure& figure) { return figure.name == u"open"; });
    return figures;
}

QString wordsFor(Upshot upshot)
{
    switch (upshot) {
    case Upshot::Same:
        return ComparisonText::tr("No change");
    case Upshot::WithinError:
        return ComparisonText::tr("Within the error");
    case Upshot::Better:
        return ComparisonText::tr("Better");
    case Upshot::Worse:
        return ComparisonText::tr("Worse");
    case Upshot::Higher:
        return ComparisonText::tr("Higher");
    case Upshot::Lower:
        return ComparisonText::tr("Lower");
    case Upshot::None:
        break;
    }
    return {};
}

QString conclusionOf(const WhatIfAnswer& answer)
{
    const auto figures = compare(answer);
    const bool timed = answer.baseline.unchanged.clickToDoorMean &&
                       (answer.changed ? answer.changed : answer.baseline.real)->clickToDoorMean;
    const auto undelivered = answer.baseline.real.open > 0
                                 ? ComparisonText::tr("The share cancelled, undelivered or still under way")
                                 : ComparisonText::tr("The share cancelled or undelivered");
    return (timed ? sentenceOn(figures[0], ComparisonText::tr("The mean click to door"))
                  : ComparisonText::tr("There are no deliveries to compare.")) +
           u' ' + sentenceOn(figures[1], undelivered);
}

} // namespace tiffin
