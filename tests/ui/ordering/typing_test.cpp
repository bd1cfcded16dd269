#include "tests/support/suite.h"
#include "ui/ordering/typed_line.h"
#include "ui/ordering/typed_time.h"

namespace tiffin::test {

class TypingTest : public QObject {
    Q_OBJECT

    /// As read in Helsinki on Saturday 28 March 2026 at 17:10, the evening before the clocks go forward.
    static QString timesOf(const QString& typed)
    {
        const QTimeZone zone("Europe/Helsinki");
        QStringList times;
        for (const auto time :
             ui::readTypedTime(typed, *parseRfc3339("2026-03-28T15:10:00Z"), zone, QLocale(QLocale::Finnish)))
            times
                << QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), zone).toString("d HH:mm");
        return times.join(", ");
    }

private slots:
    void timesAreReadInTheCitysZone()
    {
        for (const auto* typed : {"19:30", "1930", "19.30", "19h30", "7:30 PM", "730p", "today 19:30"})
            QCOMPARE(timesOf(typed), "28 19:30");
        QCOMPARE(timesOf("730"), "28 19:30, 29 07:30");
        QCOMPARE(timesOf("07:30"), "29 07:30");
        QCOMPARE(timesOf("18"), "28 18:00");
        QCOMPARE(timesOf("12am"), "29 00:00");
        QCOMPARE(timesOf("+45"), "28 17:55");
        QCOMPARE(timesOf("tom 12"), "29 12:00");
        QCOMPARE(timesOf("Sat 17:00"), "4 17:00");
        QCOMPARE(timesOf("maanantai 13"), "30 13:00");
        QCOMPARE(timesOf("2026-04-02 18:00"), "2 18:00");
        for (const auto* typed :
             {"", "soon", "25:00", "19:61", "today 16:00", "03:30", "2026-02-30 18:00", "13pm", "+0"})
            QCOMPARE(timesOf(typed), "");
    }

    void aNumberOrACommaInADishsNameIsNotMisread()
    {
        const Dish drink{.id = {1}, .name = "7 Up"};
        const Dish upma{.id = {2}, .name = "Upma"};
        const Dish salad{.id = {3},
                         .name = "Tomato, basil and crème fraîche",
                         .optionGroups = {{"Extras", 0, 2, {{"Olives", {}}}}}};
        const std::array menu{&drink, &upma, &salad};
        const auto read = [&](const QString& typed) {
            const auto line = ui::readTypedLine(typed, menu).at(0);
            return ui::writeTypedLine(line, *menu[line.itemId.value - 1]) +
                   QStringLiteral(" (%1)").arg(line.options.size());
        };
        QCOMPARE(read("7 up"), "1 × 7 Up (0)");
        QCOMPARE(read("2 7 up"), "2 × 7 Up (0)");
        QCOMPARE(read("7 upm"), "7 × Upma (0)");
        QCOMPARE(read("3x upma"), "3 × Upma (0)");
        QCOMPARE(read("creme, no olives"), "1 × Tomato, basil and crème fraîche, no olives (0)");
        QCOMPARE(read("2 × Tomato, basil and crème fraîche, Olives, cold"),
                 "2 × Tomato, basil and crème fraîche, Olives, cold (1)");
        QVERIFY(ui::readTypedLine("0 upma", menu).empty());
    }
};

TIFFIN_TEST(TypingTest)

} // namespace tiffin::test

#include "typing_test.moc"
