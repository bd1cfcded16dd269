#include "core/random.h"
#include "hours/opening_hours.h"
#include "tests/support/suite.h"

#include <QTimeZone>

#include <bitset>

namespace tiffin::test {
namespace {

/// Which minutes are open, from a day's midnight to the end of the day after.
using OpenMinutes = std::bitset<2 * 1440>;

/// A rule as its text and, apart from that, as what it means. It shares no code with the engine.
struct MadeUpRule {
    QString text;
    std::vector<std::function<bool(QDate)>> conditions;
    OpenMinutes minutes;
    bool adds = false;
};

constexpr std::array dayWords{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};

void makeUpDates(MadeUpRule& rule, Random& random, QDate around)
{
    const auto near = [&] { return around.addDays(static_cast<int>(random.below(9)) - 4); };
    const auto from = near(), to = near();
    if (random.chance(0.2)) {
        const auto key = [](QDate day) { return day.month() * 100 + day.day(); };
        rule.text += QLocale::c().toString(from, u"MMM dd-") + QLocale::c().toString(to, u"MMM dd ");
        rule.conditions.emplace_back([=](QDate day) {
            const bool started = key(day) >= key(from), unended = key(day) <= key(to);
            return key(from) <= key(to) ? started && unended : started || unended;
        });
    } else if (random.chance(0.1)) {
        rule.text += QString("week %1 ").arg(from.weekNumber());
        rule.conditions.emplace_back([=](QDate day) { return day.weekNumber() == from.weekNumber(); });
    }
}

void makeUpWeekdays(MadeUpRule& rule, Random& random, QDate holiday)
{
    const int first = static_cast<int>(random.below(7)), more = static_cast<int>(random.below(7));
    const int nth = more == 0 ? static_cast<int>(random.below(6)) : 0;
    const bool holidays = random.chance(0.2);
    rule.text += dayWords[first];
    if (more > 0)
        rule.text += QString("-") + dayWords[(first + more) % 7];
    if (nth > 0)
        rule.text += QString("[%1]").arg(nth);
    rule.text += holidays ? ",PH " : " ";
    rule.conditions.emplace_back([=](QDate day) {
        return (holidays && day == holiday) ||
               ((day.dayOfWeek() + 6 - first) % 7 <= more && (nth == 0 || (day.day() + 6) / 7 == nth));
    });
}

void makeUpTimes(MadeUpRule& rule, Random& random)
{
    // Half of all ends lie in the small hours, where days and clocks change.
    const auto minute = [&] { return static_cast<int>(random.below(random.chance(0.5) ? 25 : 144)) * 10; };
    const auto write = [](int at) { return QString::asprintf("%02d:%02d", at / 60, at % 60); };
    QStringList spans;
    for (auto count = random.below(4); count > 0; --count) {
        const int from = minute(), end = minute(), to = end > from ? end : end + 1440;
        spans << write(from) + '-' + write(random.chance(0.3) ? to : end);
        for (int open = from; open < to; ++open)
            rule.minutes.set(open);
    }
    rule.text += spans.isEmpty() ? "off" : spans.join(',');
    rule.adds = rule.adds && !spans.isEmpty();
}

OpenMinutes minutesOn(const std::vector<MadeUpRule>& rules, QDate day)
{
    OpenMinutes open;
    for (const auto& rule : rules) {
        if (std::ranges::all_of(rule.conditions, [&](const auto& holds) { return holds(day); }))
            open = rule.adds ? open | rule.minutes : rule.minutes;
    }
    return open;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

    static constexpr int minutesWatched = 4 * 1440;

    static std::vector<bool> openByMinute(const std::vector<MadeUpRule>& rules,
                                          const std::vector<QDateTime>& walls)
    {
        std::map<qint64, OpenMinutes> days;
        for (auto day = walls.front().date().addDays(-2); day <= walls.back().date(); day = day.addDays(1))
            days[day.toJulianDay()] = minutesOn(rules, day);
        std::vector<bool> open;
        open.reserve(walls.size());
        for (const auto& wall : walls) {
            const auto day = wall.date().toJulianDay();
            const int minute = wall.time().hour() * 60 + wall.time().minute();
            open.push_back(days[day][minute] || days[day - 1][minute + 1440]);
        }
        return open;
    }

private slots:
    void agreesMinuteByMinute_data()
    {
        QTest::addColumn<QByteArray>("zone");
        QTest::addColumn<QDate>("day");
        const auto add = [](const char* what, const char* zone, QDate day) {
            QTest::newRow(what) << QByteArray(zone) << day;
        };
        add("an hour lost", "Europe/Berlin", {2026, 3, 29});
        add("an hour repeated", "Europe/Helsinki", {2026, 10, 25});
        add("midnight lost", "America/Santiago", {2026, 9, 6});
        add("midnight repeated", "America/Santiago", {2026, 4, 5});
        add("half an hour repeated", "Australia/Lord_Howe", {2026, 4, 5});
        add("a day lost", "Pacific/Apia", {2011, 12, 30});
        add("new year", "Asia/Kathmandu", {2027, 1, 1});
        add("leap day", "America/New_York", {2028, 2, 29});
    }

    void agreesMinuteByMinute()
    {
        QFETCH(QByteArray, zone);
        QFETCH(QDate, day);
        const auto holiday = day.addDays(-1);
        const hours::CityHours city(
            {.timeZone = zone, .settings = {.holidays = {holiday.toString(Qt::ISODate)}}});
        const auto first = QDateTime(day.addDays(-2), {0, 0}, QTimeZone::utc());
        const Time start(Millis(first.toMSecsSinceEpoch()));
        const QTimeZone clocks(zone);
        std::vector<QDateTime> walls;
        walls.reserve(minutesWatched);
        for (int minute = 0; minute < minutesWatched; ++minute)
            walls.push_back(first.addSecs(minute * 60).toTimeZone(clocks));

        Random random(day.toJulianDay());
        for (int understood = 0; understood < 60;) {
            std::vector<MadeUpRule> rules(random.below(4) + 1);
            Restaurant restaurant;
            for (auto& rule : rules) {
                rule.adds = random.chance(0.4);
                restaurant.openingHours += &rule == rules.data() ? "" : rule.adds ? ", " : "; ";
                makeUpDates(rule, random, day);
                makeUpWeekdays(rule, random, holiday);
                makeUpTimes(rule, random);
                restaurant.openingHours += rule.text;
            }
            if (const auto hours = city.read(restaurant); !hours) {
                const auto& cause = hours.error().message;
                QVERIFY2(cause.contains("the same days") || cause.contains("not when it is open") ||
                             cause.contains("morning or evening"),
                         qPrintable(restaurant.openingHours + ": " + cause));
                continue;
            }
            ++understood;

            const auto open = openByMinute(rules, walls);
            int change = minutesWatched;
            for (int minute = minutesWatched - 1; minute >= 0; --minute) {
                if (minute + 1 < minutesWatched && open[minute] != open[minute + 1])
                    change = minute + 1;
                const Time time = start + minute * 1min + Millis(random.below(60000));
                bool agrees = hours::takesOrders(city.state(restaurant, time)) == open[minute];
                if (agrees && change < minutesWatched && minute % 29 == 0)
                    agrees = (open[minute] ? city.nextClosing(restaurant, time)
                                           : city.nextOpening(restaurant, time)) == start + change * 1min;
                if (!agrees)
                    QFAIL(qPrintable(restaurant.openingHours + " at " + walls[minute].toString(Qt::ISODate)));
            }
        }
    }
};

TIFFIN_TEST(ReferenceTest)

} // namespace tiffin::test

#include "reference_test.moc"
