#include "imports/times.h"

#include "formats/tables/serial_dates.h"
#include "imports/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace tiffin::imports {
namespace {

struct TimeText {
    Q_DECLARE_TR_FUNCTIONS(ImportedTimes)
};

/// A cell's text taken apart.
struct Reading {
    QString date;
    std::optional<QTime> time;
    /// Seconds east of Greenwich, where it says.
    std::optional<int> offset;
};

std::optional<int> takeOffset(QString& text)
{
    // "10:00-11:00" is a span of time, so a minus counts only after seconds or in ISO 8601's own form.
    static const QRegularExpression zone(
        "(?:(?<=\\d)z| ?(?:utc|gmt)(?![-+])|(?: ?(?:utc|gmt)| ?(?=\\+)|(?<=t\\d\\d:\\d\\d)|"
        "(?<=\\d:\\d\\d:\\d\\d) ?|(?<=:\\d\\d\\.\\d{3}))([-+])(\\d\\d?):?(\\d\\d)?)$");
    const auto match = zone.match(text);
    if (!match.hasMatch() || match.captured(2).toInt() > 14)
        return std::nullopt;
    text.truncate(match.capturedStart());
    return (match.captured(1) == u'-' ? -60 : 60) *
           (match.captured(2).toInt() * 60 + match.captured(3).toInt());
}

Reading takeApart(QString text)
{
    static const QRegularExpression serial("^(\\d{5}|0)([.,]\\d+)?$");
    if (text.contains(serial)) {
        const auto days = text.replace(u',', u'.').toDouble();
        const auto moment = formats::fromSerialDate(days);
        return {days < 1 ? QString() : moment.date().toString(Qt::ISODate),
                days == std::floor(days) ? std::nullopt : std::optional(moment.time())};
    }
    Reading reading{.offset = takeOffset(text)};
    static const QRegularExpression forms[]{
        QRegularExpression("(?:(?<=\\d)t|(?<![\\d:]))(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?(?![\\d:])("
                           "?: ?([ap])\\.? ?m\\b\\.?)?"),
        QRegularExpression("(?<![\\d./-])(\\d\\d?)(?:\\.(\\d\\d))?() ?([ap])\\.? ?m\\b\\.?"),
        QRegularExpression("(?<![\\d./-])(\\d\\d?) ?h ?(\\d\\d)?$"),
        QRegularExpression("(?:^|(?<= ))(\\d\\d?)\\.(\\d\\d)(?: uhr)?$"),
        QRegularExpression("(?<=[\\d.o] )(\\d\\d?)\\.(\\d\\d)\\.(\\d\\d)$")};
    for (const auto& form : forms) {
        const auto match = form.match(text);
        if (!match.hasMatch())
            continue;
        int hour = match.captured(1).toInt();
        if (match.capturedLength(4) > 0 && hour <= 12)
            hour = hour % 12 + (match.captured(4) == u'p' ? 12 : 0);
        reading.time = QTime(hour, match.captured(2).toInt(), match.captured(3).toInt());
        text.replace(match.capturedStart(), match.capturedLength(), u' ');
        break;
    }
    reading.date = text.trimmed();
    return reading;
}

QString foldedTime(const QString& text)
{
    return plainDigits(text).toLower().simplified();
}

Error notATime(const QString& text)
{
    return {ErrorCode::Invalid,
            TimeText::tr(
                "\"%1\" is not understood as a time. Write it as 2026-12-31 18:30, or as 18:30 for today.")
                .arg(text)};
}

void addWordsOf(const QLocale& locale, QHash<QString, int>& words)
{
    const auto add = [&](const QString& name, int month) {
        // A month comes before a weekday of the same short name, as "mar" is in French and Spanish.
        if (auto& known = words[name.toLower().remove(u'.')]; known == 0)
            known = month;
    };
    for (const auto form : {QLocale::LongFormat, QLocale::ShortFormat}) {
        for (int month = 1; month <= 12; ++month) {
            add(locale.monthName(month, form), month);
            add(locale.standaloneMonthName(month, form), month);
        }
        for (int day = 1; day <= 7; ++day) {
            add(locale.dayName(day, form), 0);
            add(locale.standaloneDayName(day, form), 0);
        }
    }
}

} // namespace

TimeSpelling::TimeSpelling(const City& city, Time now)
    : m_zone(city.timeZone.toLatin1()),
      m_today(QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count(), m_zone).date())
{
    const QLocale local(QLocale::AnyLanguage, QLocale::codeToTerritory(city.country));
    addWordsOf(local, m_words);
    addWordsOf(QLocale(QLocale::English, QLocale::UnitedStates), m_words);
    m_words["sept"] = 9;
    for (const auto* filler : {"at", "by", "of", "on", "st", "nd", "rd", "th", "klo", "kl", "um", "uhr", "de",
                               "à", "年", "月", "日"})
        m_words.insert(filler, 0);
    const auto form = local.dateFormat(QLocale::ShortFormat);
    m_monthFirstHere = form.indexOf(u'M') < form.indexOf(u'd') && !form.startsWith(u'y');
}

void TimeSpelling::observe(const QString& text)
{
    static const QRegularExpression pair("(?<![\\d/:-])(\\d\\d?)[/-](\\d\\d?)(?![\\d:])");
    const auto match = pair.match(foldedTime(text));
    m_dayFirstSeen = m_dayFirstSeen || match.captured(1).toInt() > 12;
    m_monthFirstSeen = m_monthFirstSeen || match.captured(2).toInt() > 12;
}

QDate TimeSpelling::dateOf(const QString& year, int month, int day) const
{
    if (!year.isEmpty())
        return {year.toInt() + (year.size() <= 2 ? 2000 : 0), month, day};
    const QDate date(m_today.year(), month, day);
    return date.isValid() && date < m_today.addMonths(-6) ? date.addYears(1) : date;
}

Result<QDate> TimeSpelling::orderNumbers(const QStringList& numbers, bool dotted, QString& caution) const
{
    const int first = numbers[0].toInt();
    const int second = numbers[1].toInt();
    if (numbers[0].size() == 4)
        return QDate(first, second, numbers.value(2).toInt());
    const auto dayFirst = dateOf(numbers.value(2), second, first);
    const auto monthFirst = dateOf(numbers.value(2), first, second);
    if (!dayFirst.isValid() || !monthFirst.isValid() || first == second)
        return dayFirst.isValid() ? dayFirst : monthFirst;
    if (dotted && !m_monthFirstHere)
        return dayFirst;
    if (m_dayFirstSeen != m_monthFirstSeen)
        return m_dayFirstSeen ? dayFirst : monthFirst;
    const auto usual = m_monthFirstHere ? monthFirst : dayFirst;
    const auto other = m_monthFirstHere ? dayFirst : monthFirst;
    if (m_dayFirstSeen) {
        return Error{
            ErrorCode::Invalid,
            TimeText::tr(
                "The date could be %1 or %2, and the file has dates of both kinds. Write it as one of these.")
                .arg(usual.toString(Qt::ISODate), other.toString(Qt::ISODate))};
    }
    caution = TimeText::tr("The date is read as %1, as is usual in this country. If %2 is meant, write that.")
                  .arg(QLocale().toString(usual, "d MMMM yyyy"), other.toString(Qt::ISODate));
    return usual;
}

/// An invalid date if it is not understood.
Result<QDate> TimeSpelling::readDate(const QString& text, QString& caution) const
{
    static const QRegularExpression token("\\d+|[\\p{L}\\p{M}]+|:");
    QStringList numbers;
    int month = 0;
    auto named = m_today;
    for (const auto& match : token.globalMatch(text)) {
        const auto word = match.captured();
        if (word[0].isDigit())
            numbers.push_back(word);
        else if (word == "tomorrow")
            named = m_today.addDays(1);
        else if (!m_words.contains(word) && word != "today")
            return QDate();
        else if (m_words.value(word) > 0)
            month = m_words.value(word);
    }
    if (numbers.isEmpty())
        return text.isEmpty() || text.startsWith("today") || text.startsWith("tomorrow") || text == "klo" ||
                       text == "at" || text == "by"
                   ? named
                   : QDate();
    if (month > 0 && numbers.size() <= 2) {
        if (numbers[0].size() == 4)
            std::ranges::reverse(numbers);
        return dateOf(numbers.value(1), month, numbers[0].toInt());
    }
    if (numbers.size() == 1 && numbers[0].size() == 8)
        return QDate::fromString(numbers[0], "yyyyMMdd");
    if (numbers.size() < 2 || numbers.size() > 3)
        return QDate();
    return orderNumbers(numbers, !text.contains(u'/') && !text.contains(u'-'), caution);
}

std::vector<Time> TimeSpelling::instantsOf(QDate day, QTime time) const
{
    const QDateTime reading(day, time, QTimeZone::utc());
    std::set<Time> instants;
    for (const int days : {-1, 1}) {
        const int offset = m_zone.offsetFromUtc(reading.addDays(days));
        if (const auto instant = reading.addSecs(-offset); m_zone.offsetFromUtc(instant) == offset)
            instants.insert(Time(Millis(instant.toMSecsSinceEpoch())));
    }
    return {instants.begin(), instants.end()};
}

Result<std::optional<Time>> TimeSpelling::read(const QString& text, QString& caution) const
{
    const auto folded = foldedTime(text);
    if (QStringList{"", "-", "now", "asap", "as soon as possible"}.contains(folded))
        return std::optional<Time>();
    const auto reading = takeApart(folded);
    const auto day = readDate(reading.date, caution);
    TIFFIN_TRY(day);
    if (!day->isValid() || day->year() < 1971 || day->year() > 9000 ||
        (reading.time && !reading.time->isValid()))
        return notATime(text);
    if (!reading.time)
        return Error{
            ErrorCode::Invalid,
            TimeText::tr("\"%1\" has no time of day. Add one, or leave the cell empty for now.").arg(text)};
    if (reading.offset)
        return Time(Millis(
            QDateTime(*day, *reading.time, QTimeZone::utc()).addSecs(-*reading.offset).toMSecsSinceEpoch()));
    const auto instants = instantsOf(*day, *reading.time);
    if (instants.empty())
        return Error{
            ErrorCode::Invalid,
            TimeText::tr("The clocks skip \"%1\" when they go forward. Choose another time.").arg(text)};
    if (instants.size() > 1) {
        return Error{ErrorCode::Invalid,
                     TimeText::tr("\"%1\" comes twice, as the clocks go back. Write %2 or %3.")
                         .arg(text, exactly(instants[0]), exactly(instants[1]))};
    }
    return instants.front();
}

QString TimeSpelling::exactly(Time time) const
{
    const auto local = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), m_zone);
    return local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt::ISODate);
}

QString TimeSpelling::locally(Time time) const
{
    const auto local = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), m_zone);
    if (instantsOf(local.date(), local.time()).size() != 1)
        return exactly(time);
    return local.toString(local.time().second() == 0 ? "yyyy-MM-dd HH:mm" : "yyyy-MM-dd HH:mm:ss");
}

} // namespace tiffin::imports
