#include "tests/imports/clerk.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTimeZone>
#include <unicode/unistr.h>

namespace tiffin::test {
namespace {

using Grid = QList<QStringList>;

struct Sample {
    TableKind kind;
    Grid grid;
    QStringList understood;
};

std::vector<Sample> samples()
{
    return {
        {TableKind::Restaurants,
         {{"name", "lat", "lon", "address", "phone", "opening_hours"},
          {"Café Sjöberg", "18.5204", "73.8567", "12, Käthe Road", "+919876543210",
           "Mo-Fr 11:00-22:00; Sa 12:00-23:00"},
          {"The \"Big\" Thali", "18.53", "73.845", "", "", ""}},
         {"Café Sjöberg|18.5204|73.8567|12, Käthe Road|+919876543210|Mo-Fr 11:00-22:00; Sa 12:00-23:00",
          "The \"Big\" Thali|18.53|73.845|||"}},
        {TableKind::Menu,
         {{"name", "price", "restaurant", "category", "station", "stock"},
          {"Crème brûlée", "12.50", "Spice Route", "Süßes, kalt", "Pastry", "1200"},
          {"#1 Feast; large", "1250.00", "Spice Route", "Mains", "", ""}},
         {"Crème brûlée|12.50|Spice Route|Süßes, kalt|Pastry|1200",
          "#1 Feast; large|1250.00|Spice Route|Mains||"}},
        {TableKind::Couriers,
         {{"name", "phone", "vehicle", "capacity", "device_id"},
          {"Jörg Müller", "+919812345670", "bicycle", "4", "a-77310"},
          {"D'Souza, Renée", "+919812345671", "scooter", "", ""}},
         {"Jörg Müller|+919812345670|bicycle|4|a-77310", "D'Souza, Renée|+919812345671|scooter|3|"}},
        {TableKind::Orders,
         {{"restaurant", "customer", "phone", "lat", "lon", "reference", "items", "due", "notes"},
          {"Spice Route", "Zoë Mäkelä", "+919812345672", "18.525", "73.851", "A-1",
           "2 x Tandoori roti; Mango lassi", "2026-03-14 18:30", "Ring twice,\nthen wait"},
          {"Spice Route", "André", "+919812345673", "18.5199", "73.8602", "", "", "2026-04-03 09:05", ""}},
         {"Spice Route|Zoë Mäkelä|+919812345672|18.525|73.851||A-1|2 x Tandoori roti; Mango "
          "lassi|2026-03-14T18:30:00+05:30|Ring twice,\nthen wait|paid|",
          "Spice Route|André|+919812345673|18.5199|73.8602||||2026-04-03T09:05:00+05:30||paid|"}}};
}

Grid respelled(Grid grid, const QStringList& columns, const std::function<QString(QString)>& respell)
{
    for (auto& row : grid | std::views::drop(1)) {
        for (int index = 0; index < row.size(); ++index) {
            if (columns.contains(grid[0][index]) && !row[index].isEmpty())
                row[index] = respell(row[index]);
        }
    }
    return grid;
}

QDateTime dueIn(const QString& text)
{
    return QDateTime::fromString(QString(text).replace(u' ', u'T') + ":00Z", Qt::ISODate);
}

/// What people type differently.
std::map<QString, Grid> typings(const Grid& grid)
{
    std::map<QString, Grid> ways{{"plain", grid}};
    const QStringList numbers{"lat", "lon", "price", "stock"};
    const auto grouped = [](QLocale::Territory land) {
        return [locale = QLocale(QLocale::AnyLanguage, land)](const QString& text) {
            return locale.toString(text.toDouble(), 'f', text.contains(u'.') ? 2 : 0)
                .replace(u'\u202F', u'\u00A0');
        };
    };
    ways["decimal commas"] = respelled(grid, numbers, [](QString text) { return text.replace(u'.', u','); });
    for (const auto land : {QLocale::UnitedStates, QLocale::Germany, QLocale::France, QLocale::Switzerland})
        ways["thousands of " + QLocale::territoryToCode(land)] =
            respelled(grid, {"price", "stock"}, grouped(land));
    for (const QString form : {"Rs. %1", "%1\u00A0INR", "Rs %1/-"})
        ways[form] = respelled(grid, {"price"}, [&](const QString& text) { return form.arg(text); });
    for (const QString form : {"0%1 %2", "%1%2", "91%1%2", "(+91) %1-%2", "0091 %1 %2", "'+91%1%2", "%1%2.0"})
        ways[form] = respelled(grid, {"phone"},
                               [&](const QString& text) { return form.arg(text.mid(3, 5), text.mid(8)); });
    for (const QString form :
         {"dd/MM/yyyy HH:mm", "M/d/yy h:mm AP", "d.M.yyyy H.mm", "d-MMM-yy h:mm:ss ap",
          "dddd, MMMM d, yyyy 'at' h:mm AP", "yyyy/MM/dd HH:mm", "yyyy-MM-ddTHH:mm:ss'+05:30'"})
        ways[form] = respelled(grid, {"due"},
                               [&](const QString& text) { return QLocale::c().toString(dueIn(text), form); });

    auto& shouting = ways["headings in capitals, reversed"] = grid;
    for (auto& heading : shouting[0])
        heading = u' ' + heading.toUpper().replace(u'_', u' ') + u' ';
    std::ranges::for_each(shouting, std::ranges::reverse);
    auto& report = ways["a title, empty rows and columns, a total"] = grid;
    for (auto& row : report)
        row = QStringList{""} + row + QStringList{&row == &report.first() ? "Colour" : "red", ""};
    const QStringList blank(report[0].size(), QString());
    report = Grid{{"Our list, spring; draft"},
                  {"Printed", "6 March"},
                  {},
                  report[0],
                  blank,
                  report[1],
                  {" "},
                  report[2],
                  {"Total", "2"},
                  blank};
    for (auto& row : ways["ragged"] = grid) {
        while (row.last().isEmpty())
            row.removeLast();
    }
    return ways;
}

QString csvOf(const Grid& grid, const QString& separator, const QString& lineEnd = "\r\n",
              bool quoteAll = false)
{
    QStringList lines;
    for (auto row : grid) {
        for (auto& cell : row) {
            if (quoteAll || cell.contains(separator[0]) || cell.contains(u'"') || cell.contains(u'\n'))
                cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        }
        lines.push_back(row.join(separator));
    }
    return lines.join(lineEnd);
}

QByteArray encoded(const QString& text, const char* encoding)
{
    const auto unicode = icu::UnicodeString::fromUTF8(text.toStdString());
    QByteArray bytes(unicode.extract(0, unicode.length(), nullptr, 0, encoding), 0);
    unicode.extract(0, unicode.length(), bytes.data(), bytes.size(), encoding);
    return bytes;
}

/// With what a spreadsheet makes of typed text: numbers with binary noise, phones without a plus, serial
/// dates.
QByteArray workbookOf(const Grid& grid, bool since1904)
{
    static const QRegularExpression number("^\\+?[1-9]\\d*(\\.\\d+)?$");
    MadeWorkbook book{.formats = {"d/m/yy\\ h:mm"}, .since1904 = since1904};
    QString rows;
    int shared = 0;
    for (auto row : grid) {
        for (auto& cell : row) {
            if (const auto due = dueIn(cell); due.isValid() && cell.size() == 16) {
                const auto epoch =
                    (since1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).startOfDay(QTimeZone::utc());
                cell = MadeWorkbook::number(QString::number(epoch.secsTo(due) / 86400.0, 'g', 17), 1);
            } else if (cell.contains(number) && !cell.endsWith(".200")) {
                cell = "<c><f>Z1*2</f><v>" + QString::number(std::nextafter(cell.toDouble(), 0), 'g', 17) +
                       "</v></c>";
            } else if (since1904) {
                book.sharedStrings += "<si><r><rPr><b/></rPr><t>" + cell.left(2).toHtmlEscaped() +
                                      "</t></r><r><t>" + cell.mid(2).toHtmlEscaped() +
                                      "</t></r><rPh><t>hint</t></rPh></si>";
                cell = QString("<c t='s'><v>%1</v></c>").arg(shared++);
            }
        }
        rows += MadeWorkbook::row(row);
    }
    book.sheets = {
        {"Read me", MadeWorkbook::row({"See the next sheet"})}, {"Old", rows, {}, true}, {"Data", rows}};
    return book.bytes();
}

/// What programs save differently.
std::map<QString, QByteArray> savings(const Grid& grid)
{
    const auto commas = csvOf(grid, ",");
    const auto semicolons = csvOf(grid, ";");
    return {{"commas", csvOf(grid, ",", "\n").toUtf8()},
            {"a byte-order mark", "\xEF\xBB\xBF" + commas.toUtf8() + "\r\n"},
            {"semicolons in Windows-1252", encoded(QString(semicolons).replace(u'’', u'\''), "windows-1252")},
            {"tabs in UTF-16", encoded(u'\uFEFF' + csvOf(grid, "\t"), "UTF-16LE")},
            {"UTF-16 with no mark", encoded(commas, "UTF-16BE")},
            {"bars, all quoted", csvOf(grid, "|", "\n", true).toUtf8()},
            {"spaces after commas", csvOf(grid, ", ").toUtf8()},
            {"sep=", "sep=;\r\n" + semicolons.toUtf8()},
            {"MS-DOS", encoded(QString(commas).replace(u'’', u'\''), "IBM850")},
            {"Macintosh", encoded(csvOf(grid, ",", "\r").replace(u'\n', u'\r'), "macintosh")},
            {"decomposed accents", commas.normalized(QString::NormalizationForm_D).toUtf8()},
            {"a workbook", workbookOf(grid, false)},
            {"a workbook of 1904 with rich text", workbookOf(grid, true)}};
}

} // namespace

class SavedWaysTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfTypingAndSavingGivesTheSameRows_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const auto& sample : samples())
            QTest::newRow(nameOf(sample.kind).c_str()) << index++;
    }

    void everyWayOfTypingAndSavingGivesTheSameRows()
    {
        QFETCH(int, index);
        const auto sample = samples()[index];
        Town town;
        Clerk clerk(town);
        int files = 0;
        for (const auto& [typing, grid] : typings(sample.grid)) {
            if (grid == sample.grid && typing != "plain")
                continue;
            for (const auto& [saving, bytes] : savings(grid)) {
                const auto rows = rowsOf(clerk.preview(sample.kind, bytes));
                QVERIFY2(rows == sample.understood,
                         qPrintable(typing + ", " + saving + ":\n" + rows.join(u'\n')));
                ++files;
            }
        }
        QVERIFY(files > 100);
    }
};

TIFFIN_TEST(SavedWaysTest)

} // namespace tiffin::test

#include "saved_ways_test.moc"
