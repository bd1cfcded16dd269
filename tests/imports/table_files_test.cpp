#include "formats/tables/encodings.h"
#include "tests/imports/oversized.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <unicode/unistr.h>

namespace tiffin::test {

class TableFilesTest : public QObject {
    Q_OBJECT

    using Book = MadeWorkbook;

    QStringList menuIn(const QByteArray& bytes) { return rowsOf(m_clerk.preview(TableKind::Menu, bytes)); }
    void verifyRefused(const QByteArray& bytes, const QString& cause)
    {
        const auto report = m_clerk.preview(TableKind::Menu, bytes);
        QVERIFY2(report.errors.size() == 1 && report.errors[0].message.contains(cause),
                 qPrintable(cause + ": " + rowsOf(report).join(u'\n')));
    }

    Town m_town;
    Clerk m_clerk{m_town};

private slots:
    void initTestCase() { m_clerk.restaurant = "Spice Route"; }

    void aFileOfAnotherKindIsNamed()
    {
        const QByteArray office = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
        verifyRefused(office + "Workbook", ".xls");
        verifyRefused(office + QStringEncoder(QStringEncoder::Utf16LE).encode(u"EncryptedPackage"),
                      "password");
        verifyRefused(
            zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", "<a/>"}}),
            ".ods");
        verifyRefused(zipOf({{"menu.csv", "name,price"}}), "zip archive");
        verifyRefused("%PDF-1.7\n", "PDF");
        verifyRefused("<html><table><tr><td>name", "web page");
        verifyRefused(" \r\n,,\r\n", "empty");
        verifyRefused(Book{{{"Menu", Book::row({"name", "price"})}}}.bytes().chopped(40), "damaged");
        verifyRefused(Book{{{"Menu", "<row><c t='s'><v>7</v></c></row>"}}}.bytes(), "damaged");
    }

    void anAmbiguousFileIsRefusedWithItsCause()
    {
        verifyRefused("name,price,Price\nDal,1,2", "Both \"price\" and \"Price\"");
        verifyRefused("name,cost\nDal,1", "known as price");
        verifyRefused("name,price\nDal,12,50", "3 cells and the header 2");
        verifyRefused("name,price,category\nDal,12,50,", "4 cells and the header 3");
        verifyRefused("name,price\nDal,3\n\"Naan,4\nRoti,5", "line 3 is not closed");
        verifyRefused("name,price\n\"Big\" naan,4\nRoti,5\n\"Dal\",6", "line 2 is not closed");
        verifyRefused("name,price\nCr\xC3\xA8me br\xC3\xBBl\xC3\xA9,4\nCaf\xE9,5",
                      "line 3 is in another encoding");
        verifyRefused("name,Price (USD)\nDal,3", "not an amount in INR");
        verifyRefused("name,price,currency\nDal,3,EUR", "not an amount in INR");
        verifyRefused("name,price\n#REF!,3", "spreadsheet error");
        verifyRefused("name,price\n" + QByteArray(1001, 'a') + ",3", "1,000 characters");
    }

    void theLimitsAreNamed()
    {
        for (const auto& file : oversizedFiles())
            verifyRefused(file.make(), file.cause);
        verifyRefused("name,price\n" + QByteArray("a,1\n").repeated(mostRowsOf(TableKind::Menu) + 1), "rows");
        verifyRefused("name,price" + QByteArray(formats::mostTableColumns, ','), "columns");
        QByteArray stations = "name,price,station\n";
        for (int number = 0; number <= 100; ++number)
            stations += QString("Dish %1,1,Station %1\n").arg(number).toUtf8();
        verifyRefused(stations, "100 stations");
    }

    void readingStopsSoonAfterTheLastRowThatCouldCount()
    {
        double read = 0;
        const auto path = m_clerk.save(QByteArray("a,1\n").repeated(2'000'000));
        const auto file = formats::readTableFile(path, {.progress = [&](const QString&, double done) {
                                                     read = done;
                                                     return true;
                                                 }});
        QCOMPARE(file.error().code, ErrorCode::TooLarge);
        QVERIFY(read > 0 && read < 0.1);
    }

    void aZipBombThatUnderstatesItsSizeIsRefusedToo()
    {
        auto bomb = zipOf({{"_rels/.rels", QByteArray(formats::largestInflatedWorkbook + 1, ' ')}});
        verifyRefused(bomb.replace(QByteArray::fromHex("01e1f505"), QByteArray::fromHex("01000000")),
                      "100 MB");
    }

    void theDimensionThatASheetClaimsCostsNothing()
    {
        const Book book{
            {{"Menu",
              "<dimension ref='A1:XFD1048576'/>" + Book::row({"name", "price"}) + Book::row({"Chai", "20"}),
              "<mergeCell ref='A2:XFD1048576'/>"}}};
        QCOMPARE(menuIn(book.bytes()), menuIn("name,price\nChai,20\n"));
    }

    void aStrayQuoteInsideACellIsText()
    {
        QCOMPARE(menuIn("name,price\n12\" pizza,9"), {"12\" pizza|9.00|Spice Route|||"});
    }

    void anErrorAfterACellOfSeveralLinesNamesItsOwnLine()
    {
        const auto report = m_clerk.preview(TableKind::Menu, "Menu\n\nname,price\n\"Dal\nfry\",3\nNaan,x");
        QCOMPARE(placesOf(report.errors), {"6 price"});
    }

    void synonymsMatchAndUnknownColumnsAreNamed()
    {
        const QByteArray menu = "Dish,Cost,Selling price (₹),Section,Colour,\nDal,1,3,Mains,red,x";
        QCOMPARE(menuIn(menu), {"Dal|3.00|Spice Route|Mains||"});
        QCOMPARE(m_clerk.shape(TableKind::Menu, menu)->ignored, QStringList({"Cost", "Colour", "Column F"}));
    }

    void namesAndTimesInTwoColumnsAreJoined()
    {
        const auto shaped = m_clerk.shape(
            TableKind::Orders,
            "Surname,First name,Time,Date,Mobile,Street,House number\nRao,Asha,18:30,14/3/2026,1,MG Road,5");
        QVERIFY(shaped->table.rows[0].cells ==
                std::vector<QString>({"Asha Rao", "1", "MG Road 5", "14/3/2026 18:30"}));
    }

    void aWorkbooksFormatsAndMergedCellsSayWhatPeopleSee()
    {
        const auto header = Book::row({"name", "price", "category"});
        const auto merged = header + Book::row({"Dal_x000D_\nfry", Book::number("1.25", 1), "Mains"}) +
                            Book::row({Book::number("7", 2), Book::number("2")});
        QCOMPARE(menuIn(Book{{{"Menu", merged, "<mergeCells><mergeCell ref='C2:C3'/></mergeCells>"}},
                             {},
                             {"[$₹-4009] #,##0.00", "000"}}
                            .bytes()),
                 QStringList({"Dal fry|1.25|Spice Route|Mains||", "007|2.00|Spice Route|Mains||"}));
        verifyRefused(
            Book{{{"Menu", header + Book::row({"Dal", Book::number("3", 1)})}}, {}, {"\"$\"0.00"}}.bytes(),
            "not an amount in INR");
        verifyRefused(
            Book{{{"Menu", header + Book::row({"Dal", Book::number("46088", 1)})}}, {}, {"14"}}.bytes(),
            "2026-03-07");
        verifyRefused(Book{{{"Menu", header + Book::row({"Dal", "<c><f>A1</f></c>"})}}}.bytes(),
                      "no saved value");
        const auto sparse = header + "<row r='9'><c r='B9'><v>3</v></c></row>";
        QCOMPARE(placesOf(m_clerk.preview(TableKind::Menu, Book{{{"Menu", sparse}}}.bytes()).errors),
                 {"9 name"});
    }

    void sheetsThatFitAlikeAreForAPersonToChoose()
    {
        const auto menu = Book::row({"name", "price"}) + Book::row({"Dal", "3"});
        const auto fitting = [&](const QString& last) {
            const Book book{{{"Notes", Book::row({"name"})}, {"Lunch", menu}, {last, menu}}};
            return formats::likeliestSheets(*formats::readTableFile(m_clerk.save(book.bytes())),
                                            TableKind::Menu);
        };
        QCOMPARE(fitting("Dinner"), std::vector({1, 2}));
        QCOMPARE(fitting("Menu"), std::vector({2}));
    }

    void oldCodePagesAreRecognised()
    {
        const QList<QStringList> texts{
            {"FI", "windows-1252", "Jäätelö;4,50 €"},
            {"FI", "windows-1252", "Chef’s “special” – ½ açaí®"},
            {"PL", "windows-1250", "Żurek śląski;12"},
            {"TR", "windows-1254", "Çiğ köfte;9"},
            {"UA", "windows-1251", "Борщ;80"},
            {"JP", "windows-31j", "ラーメン;800"},
            {"FI", "windows-1251", "Борщ украинский со сметаной;8\nПельмени домашние;9\nБлины с икрой;7"}};
        for (const auto& text : texts) {
            std::array<char, 200> bytes{};
            const auto unicode = icu::UnicodeString::fromUTF8(text[2].toStdString());
            unicode.extract(0, unicode.length(), bytes.data(), bytes.size(), qPrintable(text[1]));
            QCOMPARE(formats::decodeText(bytes.data(), text[0])->text, text[2]);
        }
        QCOMPARE(formats::decodeText("\xAF", "FI", "windows-1250")->text, "Ż");
    }

    void readingCanBeCancelled()
    {
        const auto path = m_clerk.save(QByteArray("a,1\n").repeated(2000));
        QCOMPARE(formats::readTableFile(path, {.progress = [](const QString&, double) { return false; }})
                     .error()
                     .code,
                 ErrorCode::Stopped);
    }

    void squaresExportGivesADishForEachVariation()
    {
        const auto report = m_clerk.preview(
            TableKind::Menu,
            "Reference Handle,Token,Item Name,Variation Name,SKU,Categories,Reporting Category,Price,Online "
            "Sale Price,Archived,Current Quantity Main St,New Quantity Main St\n"
            "#chai--small,A1,Chai,Small,,Drinks,Hot,30.00,,N,,\n"
            "#chai--large,A2,Chai,Large,,Drinks,Hot,45.00,40.00,N,12,\n"
            "#samosa--regular,A3,Samosa,Regular,,Snacks,,20.00,,N,-2,\n"
            "#samosa--regular-1,A4,Samosa,Regular,,Snacks,,25.00,,N,,\n"
            "#kulfi--regular,A5,Kulfi,Regular,,Sweets,,50.00,,Y,,\n"
            "#tip--regular,A6,Tip,Regular,,,,variable,,N,,\n");
        QCOMPARE(rowsOf(report),
                 QStringList(
                     {"Chai (Small)|30.00|Spice Route|Drinks||", "Chai (Large)|45.00|Spice Route|Drinks||12",
                      "Samosa|20.00|Spice Route|Snacks||0", "Samosa (2)|25.00|Spice Route|Snacks||"}));
        QCOMPARE(placesOf(report.warnings), QStringList({"4 stock", "5 name", "6", "7"}));
        QCOMPARE(report.counts.skipped, 2);
    }

    void aStoresStockIsReadOnlyWithItsPrices()
    {
        QCOMPARE(
            menuIn(
                "Item Name,Variation Name,Price,Current Quantity North,Current Quantity South\nChai,,30,1,2"),
            {"Chai|30.00|Spice Route|||"});
        const auto file =
            formats::readTableFile(m_clerk.save("Name,Price [A],In stock [A],Price [B],In stock [B]"));
        auto layout = formats::guessLayout(file->sheets[0], TableKind::Menu);
        layout.assign(3, Column::Price);
        QVERIFY(layout.columns ==
                std::vector<std::optional<Column>>({Column::Name, {}, {}, Column::Price, Column::Stock}));
    }

    void loyversesExportGivesTheChosenStoresPricesAndStock()
    {
        const QByteArray items =
            "Handle,SKU,Name,Category,Option 1 name,Option 1 value,Cost,SKU of included item,Track stock,"
            "Available for sale [Kiosk],Price [Kiosk],In stock [Kiosk],Available for sale [Spice "
            "Route],Price [Spice Route],In stock [Spice Route]\n"
            "chai,1,Chai,Drinks,Size,Small,5.00,,Y,Y,1.00,1.000,Y,30.00,14.000\n"
            "chai,2,,,,Large,7.00,,,Y,1.00,1.000,Y,45.00,-11.000\n"
            "thali,3,Thali,Mains,,,0.00,1,N,Y,1.00,,Y,200.00,0.000\n"
            ",,,,,,,2,,,,,,,\n"
            "fish,4,Fish,Mains,,,0.00,,N,Y,1.00,,Y,variable,\n"
            "gum,5,Gum,,,,0.00,,N,Y,1.00,,N,5.00,\n";
        QCOMPARE(menuIn(items), QStringList({"Chai (Small)|30.00|Spice Route|Drinks||14",
                                             "Chai (Large)|45.00|Spice Route|Drinks||0",
                                             "Thali|200.00|Spice Route|Mains||"}));
        QVERIFY(Clerk(m_town)
                    .import(TableKind::Menu, items)
                    .contains("Both \"Price [Kiosk]\" and \"Price [Spice Route]\""));
    }
};

TIFFIN_TEST(TableFilesTest)

} // namespace tiffin::test

#include "table_files_test.moc"
