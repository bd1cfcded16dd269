#include "core/random.h"
#include "tests/support/suite.h"
#include "ui/forms/money_field.h"
#include "ui/forms/record_table.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QSignalSpy>

namespace tiffin::test {

class FormKitTest : public QObject {
    Q_OBJECT

    static ui::RecordRow row(std::int64_t id, const QString& name) { return {id, {{name}}}; }

private slots:
    void moneyIsReadAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("currency");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        for (const auto& [currency, locale, typed, read] :
             std::initializer_list<std::array<QString, 4>>{{"EUR", "fi_FI", "12,5", "12.50"},
                                                           {"EUR", "fi_FI", "12.50 €", "12.50"},
                                                           {"EUR", "fi_FI", "1 234,50", "1234.50"},
                                                           {"EUR", "en_US", "eur 12,50", "12.50"},
                                                           {"EUR", "en_US", "1.234,50", "1234.50"},
                                                           {"EUR", "de_DE", "1.234", "1234.00"},
                                                           {"EUR", "de_DE", "1,234", ""},
                                                           {"USD", "en_US", "$1,234", "1234.00"},
                                                           {"USD", "en_US", ".5", "0.50"},
                                                           {"USD", "en_US", "1.234", ""},
                                                           {"INR", "en_IN", "₹1,23,456.00", "123456.00"},
                                                           {"CHF", "de_CH", "1’234.50", "1234.50"},
                                                           {"JPY", "ja_JP", "１,２００", "1200"},
                                                           {"JPY", "ja_JP", "12.5", ""},
                                                           {"KWD", "en_US", "1.250", "1.250"},
                                                           {"USD", "en_US", "-3", ""},
                                                           {"USD", "en_US", "1.2.3", ""},
                                                           {"USD", "en_US", "free", ""},
                                                           {"USD", "en_US", "99999999999999999999", ""}})
            QTest::newRow(qPrintable(locale + ' ' + typed)) << currency << locale << typed << read;
    }

    void moneyIsReadAsPeopleTypeIt()
    {
        QFETCH(QString, currency);
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        const auto amount = ui::readTypedMoney(typed, *Currency::fromCode(currency), QLocale(locale));
        QTEST(amount ? amount->toDecimal() : QString(), "read");
    }

    void theChoiceKeepsToItsRowWhateverElseChanges()
    {
        ui::RecordTable table({{"Name"}});
        const QAbstractItemModelTester tester(table.model());
        table.sortByColumn(0, Qt::AscendingOrder);
        table.setRows({row(7, "Keep")});
        table.choose(7);
        const QSignalSpy changes(&table, &ui::RecordTable::chosenChanged);
        Random luck(4);
        for (int round = 0; round < 100; ++round) {
            std::vector rows{row(7, QString::number(luck.next()))};
            for (int id = 10; id < 40; ++id) {
                if (luck.chance(0.5))
                    rows.push_back(row(id, QString::number(luck.next())));
            }
            table.setRows(rows);
            QCOMPARE(table.records().rowCount(), std::ssize(rows));
            QCOMPARE(table.chosen(), 7);
        }
        QCOMPARE(changes.size(), 0);
    }

    void noNeighbourIsChosenInPlaceOfARowThatGoes()
    {
        ui::RecordTable table({{"Name"}});
        table.setRows({row(1, "Asha"), row(2, "Bo"), row(3, "Chen")});
        table.choose(2);
        const QSignalSpy changes(&table, &ui::RecordTable::chosenChanged);
        table.setRows({row(1, "Asha"), row(3, "Chen")});
        QCOMPARE(table.chosen(), std::nullopt);
        QCOMPARE(changes.size(), 1);
    }

    void minorColumnsGiveWayBeforeATableScrollsSideways()
    {
        ui::RecordTable table(
            {{"Dish"}, ui::minorColumn("Category", 120), ui::minorColumn("Station", 120), {"Price", 100}});
        table.show();
        for (const auto& [width, hidden] : {std::pair(600, 0), {450, 1}, {300, 2}, {600, 0}}) {
            table.resize(width, 300);
            QTRY_COMPARE(table.isColumnHidden(2), hidden > 0);
            QTRY_COMPARE(table.isColumnHidden(1), hidden > 1);
            QVERIFY(!table.isColumnHidden(3));
            QTRY_COMPARE(table.horizontalScrollBar()->maximum(), 0);
        }
    }

    void columnsGiveUpSpareRoomBeforeAFigureIsCut()
    {
        ui::RecordTable table({{"Dish"}, {"Stock", 200}, {"Price", 120, Qt::AlignRight}});
        table.setRows({{1, {{"Dal"}, {"3"}, {"1,234.50"}}}});
        table.resize(320, 300);
        table.show();
        QTRY_COMPARE(table.horizontalScrollBar()->maximum(), 0);
        QVERIFY(table.columnWidth(2) > table.fontMetrics().horizontalAdvance("1,234.50") + 24);

        table.setRows({{1, {{"Dal"}, {"Sold out until the evening"}, {"1,234.50"}}}});
        QTRY_VERIFY(table.horizontalScrollBar()->maximum() > 0);
        table.resize(700, 300);
        QTRY_VERIFY(table.columnWidth(1) >= 200 && table.columnWidth(2) >= 120);
    }

    void tenThousandRowsAreSearchedInAFewSteps()
    {
        ui::RecordTable table({{"Name"}});
        std::vector<ui::RecordRow> rows;
        for (int id = 1; id <= 10'000; ++id)
            rows.push_back(row(id, QString(id % 2 ? "Café %1" : "Grill %1").arg(id)));
        table.setRows(rows);
        table.choose(9999);
        const QSignalSpy removals(table.model(), &QAbstractItemModel::rowsRemoved);
        const QSignalSpy resets(table.model(), &QAbstractItemModel::modelReset);
        table.setSearch("999 CAFE");
        QCOMPARE(table.records().rowCount(), 14);
        QCOMPARE(table.chosen(), 9999);
        QCOMPARE(removals.size(), 1);
        QCOMPARE(resets.size(), 0);
    }
};

TIFFIN_TEST(FormKitTest)

} // namespace tiffin::test

#include "form_kit_test.moc"
