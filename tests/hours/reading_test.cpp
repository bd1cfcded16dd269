#include "core/random.h"
#include "hours/opening_hours.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class ReadingTest : public QObject {
    Q_OBJECT

    static QString readingOf(const QString& text)
    {
        const auto hours = hours::OpeningHours::parse(text);
        if (!hours)
            return hours.error().message;
        QStringList lines;
        for (const auto& line : hours->summary())
            lines << line.days + ' ' + line.times;
        return lines.join(" | ");
    }

    static void addRow(const char* text, const char* expected) { QTest::newRow(text) << QString(expected); }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void spellingsOfOneWeekAgree_data()
    {
        QTest::addColumn<int>("unused");
        for (const auto* text :
             {"Mo-Fr 09:00-17:30; Sa 10:00-14:00", "mo-fr 9:00-17:30;sa 10:00-14:00;",
              "  MO - FR  09 : 00 - 17 : 30 ;; SA 10:00 -14:00 ", "Mo–Fr 9.00–17.30, Sa 10—14",
              "Mon.-Fri.: 9h-17h30. Sat.: 10h-14h", "Mo-Fr0900-1730;Sa1000-1400",
              "Monday to Friday 9am to 5:30pm, Saturdays 10 a.m. - 2 p.m.", "Weekdays 9-17:30 Sa 10-2pm",
              "Mo,Tu, We Th & Fr 09:00-17:30\nSa 10:00-14:00\nSu closed",
              "Mo-Sa 9-17:30; Sa 10-14; closed Sunday", "09:00-17:30 Mo-Fr; 10:00-14:00 Sa",
              "09:00-17:30; Sa 10:00-14:00; Su off", "Mo-Fr, 09:00:00-17:30:00 | Sa - 10:00-14:00",
              "Mo-Fr 09:00-12:00, Mo-Fr 12:00-17:30, Sa 10:00-14:00",
              "Mo-Sa 09:00-17:30; Sa 09:00-10:00,14:00-17:30 off", "ma-pe klo 9-17.30, la 10-14",
              "Montag bis Freitag 9-17:30 Uhr; Samstag 10-14 Uhr; So geschlossen",
              "Segunda-feira a sexta das 9h às 17h30; Sáb 10h-14h",
              "Mo-Fr 09:00-17:30; Sa 10:00-14:00 || closed"})
            QTest::newRow(text) << 0;
    }
    void spellingsOfOneWeekAgree()
    {
        QCOMPARE(readingOf(QTest::currentDataTag()), "Mon–Fri 09:00–17:30 | Sat 10:00–14:00 | Sun closed");
    }

    void isSummedUpInPlainWords_data()
    {
        QTest::addColumn<QString>("reading");
        addRow(" ", "Every day all day");
        addRow("24/7", "Every day all day");
        addRow("open 24 hours", "Every day all day");
        addRow("Mo-Su 00:00-23:59", "Every day all day");
        addRow("Mo-Su 00:00-00:00", "Every day all day");
        addRow("closed", "Every day closed");
        addRow("Fr-Mo 18:00-26:00", "Mon 18:00–02:00 | Tue–Thu closed | Fri–Sun 18:00–02:00");
        addRow("daily 11-14 / 17-00", "Every day 11:00–14:00, 17:00–24:00");
        addRow("11:00-14:00 17:00-22:00", "Every day 11:00–14:00, 17:00–22:00");
        addRow("Mo-Su 5-10pm", "Every day 17:00–22:00");
        addRow("Mo-Su noon-midnight", "Every day 12:00–24:00");
        addRow("Mo-Su 16:00-2:00", "Every day 16:00–02:00");
        addRow("Mo-Sa 18:00+; Su 12:00-20:00+", "Mon–Sat 18:00 until late | Sun 12:00–20:00 or later");
        addRow("Mo-Su 11:00-15:00 open \"Lunch; no bookings\"",
               "Every day 11:00–15:00 | Note Lunch; no bookings");
        addRow("Mo-Su,PH 10:00-20:00", "Every day 10:00–20:00 | Holidays 10:00–20:00");
        addRow("10:00-20:00; PH Su off", "Every day 10:00–20:00 | Holidays on Sun closed");
        addRow("PH off; Mo-Fr 10:00-20:00",
               "Mon–Fri 10:00–20:00 | Sat–Sun closed | Holidays closed, but as above on Mon–Fri");
        addRow("24/7; Dec 24-26,31 off", "Every day all day | 24 Dec–26 Dec, 31 Dec closed");
        addRow("24/7; Su[1,-1] off", "Every day all day | 1st Sun, last Sun closed");
        addRow("24/7; 2027 Jul 1 - 2027 Aug 8 off", "Every day all day | 1 Jul 2027–8 Aug 2027 closed");
        addRow("Jun-Aug 10-18", "Jun–Aug 10:00–18:00 | Other days closed");
        addRow("Sep-May: Fr 18:00-22:00", "Fri in Sep–May 18:00–22:00 | Other days closed");
        addRow("10:00-14:00, week 20-30 Sa 18:00-22:00",
               "Every day 10:00–14:00 | Sat in week 20–30 also 18:00–22:00");
    }
    void isSummedUpInPlainWords() { QTEST(readingOf(QTest::currentDataTag()), "reading"); }

    void doubtIsFlaggedWithItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        addRow("\"ring first\"", "“ring first” is a comment in place of hours");
        addRow("Mo-Fr 10:00-18:00; Sa \"sometimes\"", "comment in place of hours");
        addRow("Mo-Fr 10:00-18:00 || \"by appointment\"", "comment in place of hours");
        addRow("Mo-Fr 10:00-18:00 \"lunch", "no closing quotation mark");
        addRow("Mo-Fr 10:00-18:00; Sa unknown", "unknown");
        addRow("sunrise-sunset", "the sun");
        addRow("Mo-Fr 10:00-18:00; SH off", "School holidays");
        addRow("most evenings", "“most” is not a day");
        addRow("Mo-Fr 9-5", "9-5 could be morning or evening");
        addRow("Mo-Fr 11:00-2:00", "morning or evening");
        addRow("Mo-Fr 9-10pm", "morning or evening");
        addRow("Sa 12am-11pm", "morning or evening");
        addRow("Mo-Fr 10:00", "10:00 has no closing time");
        addRow("Mo-Fr 10:75-18:00", "10:75 is not a time");
        addRow("Mo-Fr 25:00-26:00", "25:00 is not a time");
        addRow("Mo-Fr 08:00-40:00", "within 24 hours");
        addRow("24/7; 24.12. off", "a date or a time");
        addRow("01.05-15.10 10:00-18:00", "from “10:00-18:00” on");
        addRow("24/7; Dec 32 off", "No month has a day 32");
        addRow("Mo-Fr 10:00-18:00; 10:00-15:00", "names no days");
        addRow("Mo-Fr 11:00-14:00; Mo-Fr 17:00-22:00", "the same days other hours");
        addRow("Mo-Fr 11:00-14:00 We-Sa 17:00-22:00", "needs a semicolon");
        addRow("Mo-Fr 10:00-18:00, Sa", "“Sa” has no times");
        addRow("Su off", "not when it is open");
        addRow("Do 10:00-18:00", "from one language to another");
        addRow("Mo-", "cannot be read");
        addRow("Su[", "break off");
        addRow(";", "no days and no times");
        addRow("10:00-18:00 🍕", "“🍕” means nothing");
    }
    void doubtIsFlaggedWithItsCause()
    {
        QFETCH(QString, cause);
        const auto hours = hours::OpeningHours::parse(QTest::currentDataTag());
        QVERIFY2(!hours, qPrintable(readingOf(QTest::currentDataTag())));
        QVERIFY2(hours.error().message.contains(cause), qPrintable(hours.error().message));
        QCOMPARE(hours.error().code, ErrorCode::Invalid);
    }

    void anyJumbleIsReadOrFlagged()
    {
        const auto parts =
            QString("Mo Su PH Feb Dec easter week 2026 0 1 5 29 31 53 99999 10:00 24:00 48:00 24/7 "
                    "- - + , ; / [ ] || \" : . am pm off open days late")
                .split(' ');
        const hours::CityHours city({.timeZone = "Europe/Berlin"});
        const auto now = *parseRfc3339("2026-02-27T12:00:00Z");
        Random random(1);
        int understood = 0;
        for (int round = 0; round < 20000; ++round) {
            Restaurant restaurant;
            for (auto count = random.below(8) + 1; count > 0; --count)
                restaurant.openingHours += random.pick(parts) + (random.chance(0.8) ? " " : "");
            QVERIFY2(!readingOf(restaurant.openingHours).isEmpty(), qPrintable(restaurant.openingHours));
            if (!city.read(restaurant))
                continue;
            ++understood;
            if (const auto opening = city.nextOpening(restaurant, now))
                QCOMPARE(city.state(restaurant, *opening), hours::Availability::Open);
        }
        QVERIFY(understood > 100);
    }
};

TIFFIN_TEST(ReadingTest)

} // namespace tiffin::test

#include "reading_test.moc"
