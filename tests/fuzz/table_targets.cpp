#include "formats/tables/csv.h"
#include "formats/tables/encodings.h"
#include "formats/tables/formulas.h"
#include "formats/tables/layout.h"
#include "formats/tables/workbook.h"
#include "imports/items.h"
#include "imports/numbers.h"
#include "imports/row.h"
#include "imports/times.h"
#include "tests/fuzz/target.h"
#include "tests/imports/clerk.h"

namespace tiffin::fuzz {
namespace {

using Book = test::MadeWorkbook;

QByteArrayList someTables()
{
    return {"name,lat,lon,phone,opening hours\nDosa Hut,0.001,0.002,098765 43210,Mo-Su 10:00-22:00\n",
            ("sep=;\nMenu\n\nrestaurant;Dish;Price (INR);category;stock\r\n"
             "Spice Route;Chai;\"12,50\";Hot;3\r\nTotal;;1\r\n"),
            ("first name\tlast name\tmobile\tvehicle\tcapacity\tdevice id\n"
             "Ren\xe9\tRao\t9876543210\tbike\t3\t=\"007\"\n"),
            ("customer|phone|restaurant|address|items|due|payment\n"
             "Asha|9876543210|Spice Route|Collection|2 x Mango lassi|23:30|cash\n"),
            ("Handle,SKU,Name,Option 1 name,Option 1 value,Track stock,Price [A],In stock [A]\n"
             "chai,1,Chai,Size,L,Y,2,-1\n"),
            "Token,Item Name,Variation Name,Price,Archived,Current Quantity A\n1,Chai,Large,variable,N,4\n"};
}

void checkSheet(const formats::Sheet& sheet)
{
    for (int line = 0; const auto& row : sheet.rows) {
        require(row.line > std::exchange(line, row.line), "rows are in the order of their lines");
        require(row.cells.size() <= formats::mostTableColumns, "no row is too wide");
        for (const auto& cell : row.cells) {
            require(std::ranges::none_of(cell.text, [](QChar c) { return c < u' ' && c != u'\n'; }),
                    "no cell holds a control character");
        }
    }
    for (std::size_t index = 0; index < namesOf<TableKind>().size() && !sheet.rows.empty(); ++index) {
        const auto kind = static_cast<TableKind>(index);
        const auto shaped = formats::shapeTable(sheet, formats::guessLayout(sheet, kind), kind);
        require(!accepted(shaped) || messageType<ImportTable>().validate(ImportTable{shaped->table}, {}),
                "a shaped table is fit to send");
    }
}

Trial textTables()
{
    return {someTables() << QByteArray("\xff\xfen\0,\0a\0\n\0", 10),
            "\" \"\" \r \xef\xbb\xbf '= #N/A currency",
            [](const QByteArray& input) {
                const auto decoded = formats::decodeText(input, input.size() % 2 == 0 ? "FI" : "JP");
                if (!accepted(decoded))
                    return;
                require(formats::removeFormulaGuards(formats::guardAgainstFormulas(decoded->text)) ==
                            decoded->text,
                        "a guard against formulas comes off");
                if (const auto sheet = formats::readCsv(decoded->text); accepted(sheet))
                    checkSheet(*sheet);
            },
            500};
}

/// From its rows, what follows them, its shared strings and a number format.
QByteArray workbookOf(const QByteArray& input)
{
    const auto part = [&](int index) { return QString::fromUtf8(partOf(input, index)); };
    return Book{{{"Menu", part(0), part(1)}}, part(2), {part(3), "14"}, input.size() % 2 == 0}.bytes();
}

QByteArray someWorkbookParts()
{
    return (Book::row({"name", "price", "due"}) +
            "<row r='3'><c r='A3' t='s'><v>0</v></c><c s='1'><f>1</f><v>12.5</v></c><c "
            "s='2'><v>46000.75</v></c></row>"
            "<row><c r='B4' t='d'><v>2026-05-15T19:30:00Z</v></c><c t='b'><v>1</v></c></row>"
            "\f<mergeCells><mergeCell ref='A3:A4'/></mergeCells>"
            "\f<si><r><t>Ch_x0061_i</t></r><rPh><t>x</t></rPh></si>\f0000.00 [$EUR-40B]")
        .toUtf8();
}

void checkWorkbook(const QByteArray& bytes)
{
    if (const auto sheets = formats::readWorkbook(bytes); accepted(sheets))
        std::ranges::for_each(*sheets, checkSheet);
}

Trial workbooks()
{
    return {{someWorkbookParts()},
            "XFD1048576 ALL &#9; &#13; _x0000_ _xD800_ &quot; h:mm yyyy % 00000000000",
            [](const QByteArray& input) { checkWorkbook(workbookOf(input)); },
            500};
}

Trial archives()
{
    return {{workbookOf(someWorkbookParts())}, "\xff\xff\xff\xff PK\x06\x06", checkWorkbook, 500};
}

Trial numberCells()
{
    return {{"1 250,00 \u20ac", "1,250", "Rs. 250/-", "(3.5)", "12 pcs", "60\u00b0 10' 11\" N", "1.2E+3"},
            "EUR $ S",
            [known = imports::NumberSpelling(someCity())](const QByteArray& input) {
                const auto text = QString::fromUtf8(input);
                auto spelling = known;
                spelling.observe(text);
                QString caution;
                for (const bool exact : {false, true}) {
                    const auto amount = spelling.money(text, exact, caution);
                    require(!accepted(amount) || known.money(amount->toDecimal(), true, caution) == *amount,
                            "a price reads back");
                    const auto count = spelling.count(text, exact);
                    require(!accepted(count) || known.count(QString::number(*count), true) == *count,
                            "a count reads back");
                }
                const auto degrees = imports::NumberSpelling::degrees(text, u"NS");
                require(!accepted(degrees) || std::isfinite(*degrees), "degrees are a number");
            }};
}

Trial dueCells()
{
    return {{"2026-12-31 18:30", "31.12. klo 18.30", "12/31/26 6:30 PM", "Fri 3 May 2027 7pm", "ASAP",
             "46000.75", "2026-10-25T03:30:00+03:00"},
            "Z UTC tomorrow joulukuuta",
            [known = imports::TimeSpelling(someCity(), someEvening)](const QByteArray& input) {
                auto spelling = known;
                spelling.observe(QString::fromUtf8(input));
                QString caution;
                const auto due = spelling.read(QString::fromUtf8(input), caution);
                if (!accepted(due) || !due->has_value())
                    return;
                const auto again = known.read(known.exactly(**due), caution);
                require(again && again->has_value() && std::chrono::abs(**again - **due) < 1min,
                        "a due time reads back");
            }};
}

Trial itemCells()
{
    imports::DishNames dishes;
    for (const auto* name : {"Naan", "Pizza", "7 Up", "Salt, pepper squid"})
        dishes[imports::nameKey(name)] = name;
    return {{"2 x Naan; Pizza [Large, Olives]", "7 Up x3\nSalt, pepper squid (2)|3 naan"},
            "\u00d7 999999",
            [dishes](const QByteArray& input) {
                const auto items = imports::readItems(QString::fromUtf8(input), dishes);
                if (!accepted(items))
                    return;
                for (const auto& item : *items)
                    require(dishes.contains(imports::nameKey(item.name)), "an item is on the menu");
                require(imports::itemsKey(*items) == imports::itemsKey({items->rbegin(), items->rend()}),
                        "the order of items does not count");
            }};
}

Trial previews()
{
    const auto town = std::make_shared<test::Town>();
    return {someTables(), "status delivered reference notes station unlimited (branch",
            [town, clerk = std::make_shared<test::Clerk>(*town)](const QByteArray& input) {
                const auto dishes = town->view().dishes().size();
                for (std::size_t kind = 0; kind < namesOf<TableKind>().size(); ++kind) {
                    const auto shaped = clerk->shape(static_cast<TableKind>(kind), input);
                    if (!accepted(shaped))
                        continue;
                    const auto report = town->send(Actor::administrator(), PreviewImport{shaped->table});
                    require(!accepted(report) ||
                                report->errors.empty() == (std::ranges::count(report->rows, RowOutcome::Bad,
                                                                              &UnderstoodRow::outcome) == 0),
                            "a bad row has an error");
                }
                require(town->view().dishes().size() == dishes && town->view().orders().empty(),
                        "a preview changes nothing");
            },
            200};
}

} // namespace

std::vector<Target> tableTargets()
{
    return {{"csv", textTables},           {"xlsx", workbooks},     {"zip", archives},
            {"number-cells", numberCells}, {"due-cells", dueCells}, {"item-cells", itemCells},
            {"imports", previews}};
}

} // namespace tiffin::fuzz
