#include "core/local_text.h"

#include "core/language.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <atomic>

namespace tiffin {
namespace {

struct LocalText {
    Q_DECLARE_TR_FUNCTIONS(LocalText)
};

constexpr QChar leftIsolate(0x2066);
constexpr QChar rightIsolate(0x2067);
constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar endOfIsolate(0x2069);

bool isDirectionMark(QChar letter)
{
    return (letter >= leftIsolate && letter <= endOfIsolate) ||
           QStringView(u"\u200e\u200f\u061c").contains(letter);
}

bool goesByMiles(const QString& country)
{
    return country == u"US" || country == u"GB" || country == u"LR" || country == u"MM";
}

std::atomic<bool>& milesInShownCity()
{
    static std::atomic<bool> miles = false;
    return miles;
}

QString dayFirstPattern(DateForm form)
{
    switch (form) {
    case DateForm::Day:
        return LocalText::tr("d MMM", "a date's format");
    case DateForm::NamedDay:
        return LocalText::tr("ddd d MMM", "a date's format");
    case DateForm::LongDay:
        return LocalText::tr("dddd d MMMM", "a date's format");
    case DateForm::Date:
        return LocalText::tr("d MMM yyyy", "a date's format");
    case DateForm::NamedDate:
        return LocalText::tr("ddd d MMM yyyy", "a date's format");
    }
    return {};
}

} // namespace

QString localList(const QStringList& parts)
{
    return parts.join(LocalText::tr(", "));
}

QString localList(const std::vector<QString>& parts)
{
    return localList(QStringList(parts.begin(), parts.end()));
}

QString localNumber(std::int64_t number)
{
    return localDigits(QString::number(number));
}

QString localDigits(QString text)
{
    const auto zero = spokenLocale().zeroDigit();
    if (zero == u"0" || zero.size() != 1)
        return text;
    for (auto& letter : text) {
        if (letter >= u'0' && letter <= u'9')
            letter = QChar(zero.front().unicode() + letter.digitValue());
    }
    return text;
}

QString localDecimal(const QString& decimal)
{
    return localDigits(decimal).replace(u'.', spokenLocale().decimalPoint());
}

QString localAmount(Money amount)
{
    return localDecimal(amount.toDecimal());
}

QString plainDigits(const QString& typed)
{
    auto text = withoutDirectionMarks(typed);
    for (auto& letter : text) {
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
        else if (const auto mark = QStringView(u"٫،؛٪").indexOf(letter); mark >= 0)
            letter = QStringView(u".,;%")[mark];
    }
    return text.remove(u'٬');
}

QString datePattern(DateForm form)
{
    auto pattern = dayFirstPattern(form);
    const auto locale = spokenLocale();
    if (locale.language() != QLocale::English || !locale.dateFormat(QLocale::LongFormat).contains(u"MMMM d"))
        return pattern;
    static const QRegularExpression dayAndMonth(QStringLiteral("\\bd (M+)"));
    return pattern.replace(dayAndMonth, QStringLiteral("\\1 d")).replace(" yyyy", ", yyyy");
}

QString clockPattern(bool seconds)
{
    const auto locale = spokenLocale();
    if (!locale.timeFormat(QLocale::ShortFormat).contains(u'a', Qt::CaseInsensitive))
        return seconds ? QStringLiteral("HH:mm:ss") : QStringLiteral("HH:mm");
    // English sets the half of the day close, so that a column of times is little wider than with 24 hours.
    return QString(seconds ? "h:mm:ss" : "h:mm") + (locale.language() == QLocale::English ? "ap" : " ap");
}

QString localDate(QDate date, DateForm form)
{
    return spokenLocale().toString(date, datePattern(form));
}

QString localClock(QTime time, bool seconds)
{
    return spokenLocale().toString(time, clockPattern(seconds));
}

QString localMoment(const QDateTime& moment, DateForm form)
{
    return localDate(moment.date(), form) + u' ' + localClock(moment.time());
}

QDate startOfLocalWeek(QDate day)
{
    return day.addDays(-((day.dayOfWeek() - spokenLocale().firstDayOfWeek() + 7) % 7));
}

void measureAsIn(const QString& country)
{
    milesInShownCity() = goesByMiles(country);
}

bool usesMiles(const QString& country)
{
    return (country.isEmpty() ? milesInShownCity().load() : goesByMiles(country)) ||
           goesByMiles(QLocale::territoryToCode(spokenLocale().territory()));
}

QString localDistance(Metres distance, const QString& country)
{
    const auto tens = [](double length) { return localNumber(std::llround(length / 10) * 10); };
    const auto tenths = [](double length) { return spokenLocale().toString(length, 'f', 1); };
    if (!usesMiles(country)) {
        return distance.value < 995 ? LocalText::tr("%1 m").arg(tens(distance.value))
                                    : LocalText::tr("%1 km").arg(tenths(distance.value / 1000));
    }
    const double feet = distance.value / metresInFoot;
    return feet < 1005
               ? LocalText::tr("%1 ft", "a distance in feet").arg(tens(feet))
               : LocalText::tr("%1 mi", "a distance in miles").arg(tenths(distance.value / metresInMile));
}

QString leftToRight(const QString& text)
{
    return text.isEmpty() || !spokenRightToLeft() ? text : leftIsolate + text + endOfIsolate;
}

QString inOwnDirection(const QString& text)
{
    if (text.isEmpty() || !spokenRightToLeft())
        return text;
    // What has an isolated part was put together by a translation, though it may have no letter of its own.
    const bool reversed = std::ranges::any_of(text, [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL ||
               letter == firstStrongIsolate || letter == rightIsolate;
    });
    // An isolate ends with its line.
    const auto opening = reversed ? rightIsolate : leftIsolate;
    return opening + QString(text).replace(u'\n', QString(endOfIsolate) + u'\n' + opening) + endOfIsolate;
}

QString withoutDirectionMarks(QString text)
{
    text.removeIf(isDirectionMark);
    return text;
}

} // namespace tiffin
