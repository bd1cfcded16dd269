#include "app/command.h"
#include "app/output.h"
#include "app/table_choice.h"
#include "formats/tables/column_names.h"
#include "formats/tables/shaping.h"
#include "protocol/json.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace tiffin::app {
namespace {

struct ImportCommandText {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)
};

void declareImport(Arguments& arguments)
{
    declareTableChoice(arguments);
    arguments.addPositional("FILE", ImportCommandText::tr("A CSV file or an XLSX workbook"));
    arguments.addFlag("dry-run", ImportCommandText::tr("Say what would be imported, and change nothing"));
    arguments.addOption("restaurant", "NAME",
                        ImportCommandText::tr("Whose dishes or orders the rows are, where they do not say"));
    arguments.addOption("sheet", "NAME", ImportCommandText::tr("The sheet of a workbook that has several"));
    arguments.addOption(
        "columns", "PAIRS",
        ImportCommandText::tr("Which heading is which column, as in \"name=Ruoka;price=Hinta\""));
    arguments.addOption(
        "encoding", "NAME",
        ImportCommandText::tr("The code page of a file that is not Unicode, such as windows-1250"));
    arguments.addFlag(
        "json", ImportCommandText::tr("Print the rows as understood and the errors as one JSON object"));
}

Result<const formats::Sheet*> chooseSheet(const formats::TableFile& file, TableKind kind, const QString& name)
{
    const auto likeliest = formats::likeliestSheets(file, kind);
    if (name.isEmpty() && likeliest.size() == 1)
        return &file.sheets[likeliest.front()];
    QStringList names;
    for (const auto& sheet : file.sheets) {
        if (sheet.name.isEmpty() || (!name.isEmpty() && sheet.name.compare(name, Qt::CaseInsensitive) == 0))
            return &sheet;
        names.push_back(u'"' + sheet.name + u'"');
    }
    return Error{ErrorCode::Invalid,
                 ImportCommandText::tr("The workbook has the sheets %1. Name one of them with --sheet.")
                     .arg(names.join(", "))};
}

Result<> applyColumns(const QString& pairs, TableKind kind, formats::Layout& layout)
{
    std::set<Column> given;
    for (const auto& pair : pairs.split(u';', Qt::SkipEmptyParts)) {
        const auto named = formats::columnNamed(kind, pair.section(u'=', 0, 0));
        if (!named || !pair.contains(u'='))
            throw WrongCall{ImportCommandText::tr("--columns takes COLUMN=HEADING, not '%1'.").arg(pair)};
        if (given.insert(named->column).second)
            std::ranges::replace(layout.columns, std::optional(named->column), std::optional<Column>());
        const auto heading = pair.section(u'=', 1).simplified();
        int index = 0;
        while (index < layout.headings.size() &&
               layout.titleOf(index).compare(heading, Qt::CaseInsensitive) != 0)
            ++index;
        if (index < layout.headings.size())
            layout.assign(index, named->column);
        else if (!heading.isEmpty())
            return Error{ErrorCode::Invalid, ImportCommandText::tr("Line %1 has no heading \"%2\".")
                                                 .arg(QString::number(layout.headerLine), heading)};
    }
    return {};
}

Result<formats::ShapedTable> readTable(const Arguments& arguments, TableKind kind, const Client& client)
{
    const auto& country = client.view().city().country;
    const auto file = formats::readTableFile(arguments.positional(1), {country, arguments.text("encoding")});
    TIFFIN_TRY(file);
    if (!file->guessedEncoding.isEmpty())
        tell(ImportCommandText::tr("The file is not Unicode, and is read as %1. If its letters come out "
                                   "wrong, name another with --encoding.")
                 .arg(file->guessedEncoding));
    const auto sheet = chooseSheet(*file, kind, arguments.text("sheet"));
    TIFFIN_TRY(sheet);
    auto layout = formats::guessLayout(**sheet, kind, arguments.text("restaurant"));
    TIFFIN_TRY(applyColumns(arguments.text("columns"), kind, layout));

    auto shaped = formats::shapeTable(**sheet, layout, kind);
    if (shaped && arguments.has("restaurant"))
        shaped->table.restaurant = arguments.text("restaurant");
    const auto fits = shaped ? checkColumns(kind, shaped->table.columns, !shaped->table.restaurant.isEmpty())
                             : shaped.error();
    if (!fits && fits.error().code == ErrorCode::Invalid) {
        const bool wantsRestaurant = shaped && checkColumns(kind, shaped->table.columns, true);
        return Error{
            ErrorCode::Invalid,
            wantsRestaurant
                ? ImportCommandText::tr("%1 Use --restaurant NAME.").arg(fits.error().message)
                : ImportCommandText::tr("Line %1 has the headings %2. %3 Use --columns \"COLUMN=HEADING\".")
                      .arg(QString::number(layout.headerLine),
                           layout.headings.join(", ").simplified().left(400), fits.error().message)};
    }
    TIFFIN_TRY(fits);
    TIFFIN_TRY(formats::AddressFinder(client.streetMap(), country).locate(shaped->table));
    return shaped;
}

QJsonObject rowAsJson(const UnderstoodRow& row, const GivenTable& table)
{
    QJsonObject object;
    auto cell = row.cells.begin();
    for (const auto column : importedColumns(table.kind)) {
        const auto& text = *cell++;
        if ((column == Column::Payment || column == Column::Status) &&
            std::ranges::count(table.columns, column) == 0)
            continue;
        bool number = false;
        const double value = text.toDouble(&number);
        const bool numeric = holdsNumbers(column) && column != Column::Price;
        const bool absent = text.isEmpty() && (holdsNumbers(column) || column == Column::Due);
        object[QString::fromStdString(nameOf(column))] = absent ? QJsonValue()
                                                         : numeric && number && std::isfinite(value)
                                                             ? QJsonValue(value)
                                                             : text;
    }
    return object;
}

void printReport(const ImportReport& report, const formats::ShapedTable& shaped, bool imported)
{
    const auto asJson = [](const auto& value) { return QJsonDocument::fromJson(json::encode(value)); };
    auto object = asJson(report.counts).object();
    QJsonArray rows;
    for (const auto& row : report.rows)
        rows.push_back(rowAsJson(row, shaped.table));
    object["rows"] = rows;
    object["errors"] = asJson(report.errors).array();
    object["warnings"] = asJson(report.warnings).array();
    object["ignored_columns"] = QJsonArray::fromStringList(shaped.ignored);
    object["imported"] = imported;
    printJson(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void tellRemarks(const ImportReport& report, const formats::ShapedTable& shaped)
{
    if (!shaped.ignored.isEmpty())
        tell(ImportCommandText::tr("These columns are ignored: %1.").arg(shaped.ignored.join(", ")));
    for (const auto& warning : report.warnings)
        tell(ImportCommandText::tr("Warning, line %1: %2")
                 .arg(QString::number(warning.line), warning.message));
    for (const auto& error : report.errors)
        tell(ImportCommandText::tr("Error, line %1: %2").arg(QString::number(error.line), error.message));
}

int runImport(const Arguments& arguments)
{
    const auto kind = chosenKind(arguments);
    const auto refuse = [&](const Error& error) {
        if (arguments.has("json"))
            printReport({.errors = {{0, {}, error.message}}}, {}, false);
        return fail(error);
    };
    const auto office = openChosenCity(arguments);
    if (!office)
        return refuse(office.error());
    const auto shaped = readTable(arguments, kind, (*office)->client());
    if (!shaped)
        return refuse(shaped.error());
    const auto actor = kind == TableKind::Orders ? Actor::dispatcher() : Actor::administrator();
    auto report = (*office)->send(actor, PreviewImport{shaped->table});
    if (!report)
        return refuse(report.error());
    const bool imports = report->errors.empty() && !arguments.has("dry-run");
    if (imports) {
        const auto counts = (*office)->send(actor, ImportTable{shaped->table});
        if (!counts)
            return refuse(counts.error());
        report->counts = *counts;
    }

    shaped->complete(*report);
    tellRemarks(*report, *shaped);
    if (arguments.has("json"))
        printReport(*report, *shaped, imports);
    if (!report->errors.empty()) {
        const auto& first = report->errors.front();
        return fail(
            {ErrorCode::Invalid,
             ImportCommandText::tr("Nothing was imported. Correct each error, starting with line %1: %2")
                 .arg(QString::number(first.line), first.message)});
    }
    if (report->rows.empty())
        tell(ImportCommandText::tr("The file has no rows to import below its header."));
    if (!arguments.has("json"))
        print((imports ? ImportCommandText::tr("Imported: %1.")
                       : ImportCommandText::tr("Dry run, nothing is changed: %1."))
                  .arg(describe(report->counts)));
    return exitDone;
}

} // namespace

Command importCommand()
{
    return {"import",
            ImportCommandText::tr("Imports restaurants, a menu, couriers or orders from a table"),
            "KIND FILE --db DB [OPTIONS]",
            "menu menu.xlsx --db helsinki.db --restaurant \"Spice Route\" --dry-run",
            declareImport,
            runImport};
}

} // namespace tiffin::app
