#include "hours/calendar.h"
#include "hours/opening_hours.h"
#include "tests/support/suite.h"

namespace tiffin::test {

using hours::Availability;

class CityHoursTest : public QObject {
    Q_OBJECT

    const hours::CityHours m_berlin{
        City{.timeZone = "Europe/Berlin", .settings = {.holidays = {"2026-04-03", "12-25", "02-29"}}}};

    static Restaurant with(const QString& text) { return {.openingHours = text}; }

    /// "2026-01-02 15:00" on Berlin's clocks.
    static Time at(const QString& wall)
    {
        return Time(Millis(QDateTime(QDate::fromString(wall.left(10), Qt::ISODate),
                                     QTime::fromString(wall.mid(11), Qt::ISODate), QTimeZone("Europe/Berlin"))
                               .toMSecsSinceEpoch()));
    }

    QString written(const std::vector<Time>& times, Time now) const
    {
        QStringList words;
        for (const auto time : times)
            words << m_berlin.writeTime(time, now);
        return words.join(", ");
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void fridayNightRunsIntoSaturday()
    {
        const auto bar = with("Fr 15:00-03:00");
        QCOMPARE(m_berlin.state(bar, at("2026-01-03 02:30")), Availability::Open);
        QCOMPARE(m_berlin.state(bar, at("2026-01-02 02:30")), Availability::Closed);
        QCOMPARE(m_berlin.state(bar, at("2026-01-02 10:00")), Availability::Closed);
        QCOMPARE(m_berlin.describe(bar, at("2026-01-02 10:00")), "Closed until 15:00");
        QCOMPARE(m_berlin.describe(bar, at("2026-01-02 15:00")), "Open until 03:00");
        QCOMPARE(m_berlin.describe(bar, at("2026-01-03 03:00")), "Closed until Fri 15:00");
    }

    void aClosedDayKeepsTheEndOfTheNightBefore()
    {
        const auto bar = with("Mo-Sa 18:00-02:00; Su off");
        QCOMPARE(m_berlin.state(bar, at("2026-01-04 01:00")), Availability::Open);
        QCOMPARE(m_berlin.state(bar, at("2026-01-05 01:00")), Availability::Closed);
    }

    void theSlotAfterHalfPastElevenIsMidnight()
    {
        const auto now = at("2026-01-02 21:40");
        const auto found =
            m_berlin.orderSlots(with("24/7"), {.now = now, .notice = 90min, .step = 30min, .count = 3});
        QCOMPARE(written(found, now), "23:30, Sat 00:00, Sat 00:30");
    }

    void aSlotNeedsTheKitchenOpenWhenItStarts()
    {
        const auto now = at("2026-01-02 13:00");
        const auto found =
            m_berlin.orderSlots(with("Mo-Fr 11:00-14:00"),
                                {.now = now, .notice = 45min, .lead = 35min, .step = 30min, .count = 3});
        QCOMPARE(written(found, now), "14:00, 14:30, Mon 12:00");
        QVERIFY(m_berlin.orderSlots(with("closed"), {.now = now}).empty());
    }

    void theRepeatedHourIsOpenTwiceAndTheLostOneNever()
    {
        const auto bar = with("Sa 20:00-02:30");
        const auto firstClosing = *parseRfc3339("2026-10-25T02:30:00+02:00");
        QVERIFY(m_berlin.nextClosing(bar, at("2026-10-24 22:00")) == firstClosing);
        QVERIFY(m_berlin.nextOpening(bar, firstClosing) == parseRfc3339("2026-10-25T02:00:00+01:00"));
        QVERIFY(m_berlin.nextClosing(bar, at("2026-03-28 22:00")) ==
                parseRfc3339("2026-03-29T03:00:00+02:00"));
        QVERIFY(m_berlin.nextOpening(with("Su 02:10-02:50"), at("2026-03-28 22:00")) ==
                at("2026-04-05 02:10"));
    }

    void closedIsThreeThings()
    {
        auto cafe = with("08:00-16:00");
        const auto noon = at("2026-01-02 12:00");
        cafe.pausedUntil = noon + 30min;
        QCOMPARE(m_berlin.describe(cafe, noon), "Paused until 12:30");
        cafe.pausedUntil = noon + 5h;
        QCOMPARE(m_berlin.describe(cafe, noon), "Paused until Sat 08:00");
        QCOMPARE(m_berlin.state(cafe, noon + 4h), Availability::Closed);
        cafe.gone = true;
        QCOMPARE(m_berlin.state(cafe, noon), Availability::Gone);
        QVERIFY(!m_berlin.nextOpening(cafe, noon));
    }

    void hoursNotUnderstoodStopNothing()
    {
        const auto cafe = with("when we feel like it");
        const auto now = at("2026-01-02 04:00");
        QCOMPARE(m_berlin.state(cafe, now), Availability::NotUnderstood);
        QVERIFY(hours::takesOrders(m_berlin.state(cafe, now)));
        QVERIFY(m_berlin.nextOpening(cafe, now) == now);
        QVERIFY(!m_berlin.nextClosing(cafe, now));
    }

    void datesPickTheirDays_data()
    {
        QTest::addColumn<QString>("open");
        QTest::addColumn<QString>("closed");
        const auto add = [](const char* days, const char* open, const char* closed) {
            QTest::newRow(days) << QString(open) << QString(closed);
        };
        add("PH", "2026-04-03 2031-12-25 2028-02-29", "2027-04-03 2027-03-01");
        add("PH -1 day", "2026-12-24", "2026-12-25 2026-12-26");
        add("PH Fr", "2026-12-25", "2027-12-25 2026-12-18");
        add("Nov Th[4]", "2026-11-26", "2026-11-19 2026-10-22");
        add("Sa[2-3],Su[-1]", "2026-01-10 2026-01-17 2026-05-31", "2026-01-24 2026-05-24");
        add("Mar Su[-1]-Oct Su[-1]", "2026-03-29 2026-10-25", "2026-03-28 2026-10-26");
        add("Dec 28-03", "2026-12-28 2027-01-03", "2026-12-27 2027-01-04");
        add("24 Dec - 2 Jan", "2026-12-24 2027-01-02", "2027-01-03");
        add("Feb 29", "2028-02-29", "2027-02-28 2027-03-01");
        add("Nov 01-Feb 29", "2027-02-28 2026-11-01", "2027-03-01");
        add("Mar 01-Feb 29", "2028-02-29 2027-06-01", "");
        add("2026 Dec 24-Jan 02", "2027-01-02", "2026-01-02 2027-12-24");
        add("2026 Jun 01+", "2026-06-01 2040-01-01", "2026-05-31");
        add("2026-2027", "2026-01-01 2027-12-31", "2028-01-01");
        add("easter -2 days-easter +1 day", "2026-04-03 2026-04-06", "2026-04-02 2026-04-07");
        add("week 01-53/2 Fr", "2026-01-02 2026-01-16", "2026-01-09 2026-01-03");
        add("week 52-02", "2026-12-21 2027-01-17", "2026-12-20 2027-01-18");
    }
    void datesPickTheirDays()
    {
        QFETCH(QString, open);
        QFETCH(QString, closed);
        const auto cafe = with(QTest::currentDataTag() + QString(" 10:00-14:00"));
        for (const auto& day : (open + ' ' + closed).split(' ', Qt::SkipEmptyParts)) {
            QVERIFY2(m_berlin.state(cafe, at(day + " 12:00")) ==
                         (open.contains(day) ? Availability::Open : Availability::Closed),
                     qPrintable(day));
        }
    }

    void easterFallsAsTheTablesSay()
    {
        for (const auto day :
             {QDate(2008, 3, 23), QDate(2025, 4, 20), QDate(2038, 4, 25), QDate(2049, 4, 18)})
            QCOMPARE(hours::easterOf(day.year()), day);
    }

    void aHolidayIsADateOrADayOfEachYear()
    {
        QVERIFY(hours::checkHoliday("2026-04-03") && hours::checkHoliday("02-29"));
        QVERIFY(!hours::checkHoliday("25-12") && !hours::checkHoliday("2026-02-29") &&
                !hours::checkHoliday(""));
    }
};

TIFFIN_TEST(CityHoursTest)

} // namespace tiffin::test

#include "city_hours_test.moc"
