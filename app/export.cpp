#include "app/command.h"
#include "app/output.h"
#include "app/table_choice.h"
#include "formats/tables/writing.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimeZone>

namespace tiffin::app {
namespace {

struct ExportCommandText {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)
};

void declareExport(Arguments& arguments)
{
    declareTableChoice(arguments);
    arguments.addOption("out", "FILE", ExportCommandText::tr("The file to write, ending in .csv or .xlsx"));
    arguments.addOption("restaurant", "NAME",
                        ExportCommandText::tr("Only this restaurant's dishes or orders"));
    arguments.addOption("since", "DATE",
                        ExportCommandText::tr("Only the orders placed from this day on, such as 2026-12-01"));
    arguments.addFlag(
        "json", ExportCommandText::tr("Print the file's name and its number of rows as one JSON object"));
}

Result<ExportTable> queryFor(const Arguments& arguments, TableKind kind, const LiveView& view)
{
    ExportTable query{kind};
    if (arguments.has("since")) {
        const auto day = QDate::fromString(arguments.text("since"), Qt::ISODate);
        if (!day.isValid() || kind != TableKind::Orders)
            throw WrongCall{
                ExportCommandText::tr("--since is for orders, and takes a date such as 2026-12-01.")};
        query.since =
            Time(Millis(day.startOfDay(QTimeZone(view.city().timeZone.toLatin1())).toMSecsSinceEpoch()));
    }
    if (!arguments.has("restaurant"))
        return query;
    const auto name = arguments.text("restaurant");
    int named = 0;
    for (const auto& restaurant : view.restaurants()) {
        for (const auto& spelling : {restaurant.name, QString(restaurant.name + ", " + restaurant.address)}) {
            if (spelling.compare(name, Qt::CaseInsensitive) == 0) {
                query.restaurantId = restaurant.id;
                ++named;
            }
        }
    }
    if (named == 1)
        return query;
    return Error{ErrorCode::NotFound,
                 (named == 0 ? ExportCommandText::tr("No restaurant is named \"%1\".")
                             : ExportCommandText::tr(
                                   "Several restaurants are named \"%1\". Add a comma and the address."))
                     .arg(name)};
}

Result<std::vector<ExportedRow>> fetchRows(scenarios::BackOffice& office, ExportTable query)
{
    std::vector<ExportedRow> rows;
    do {
        auto page = office.send(Actor::administrator(), query);
        TIFFIN_TRY(page);
        std::ranges::move(page->items, std::back_inserter(rows));
        query.cursor = page->next;
    } while (query.cursor);
    return rows;
}

int runExport(const Arguments& arguments)
{
    const auto kind = chosenKind(arguments);
    if (!arguments.has("out"))
        throw WrongCall{ExportCommandText::tr("Name the file with --out.")};
    const auto path = arguments.text("out");
    if (const auto named = formats::checkTablePath(path); !named)
        throw WrongCall{named.error().message};
    const auto office = openChosenCity(arguments);
    if (!office)
        return fail(office.error());
    if (QFileInfo(path) == QFileInfo(arguments.text("db")))
        throw WrongCall{ExportCommandText::tr("--out names the database itself.")};
    const auto query = queryFor(arguments, kind, (*office)->client().view());
    const auto rows = query ? fetchRows(**office, *query) : query.error();
    if (!rows)
        return fail(rows.error());
    if (const auto written = formats::writeTable(path, kind, exportedColumns(kind), *rows); !written)
        return fail(written.error());

    const auto count = static_cast<int>(rows->size());
    if (arguments.has("json"))
        printJson(QJsonDocument(QJsonObject{{"file", path}, {"rows", count}}).toJson(QJsonDocument::Compact));
    else
        print(ExportCommandText::tr("Wrote %n row(s) to %1.", nullptr, count).arg(path));
    return exitDone;
}

} // namespace

Command exportCommand()
{
    return {"export",
            ExportCommandText::tr("Writes restaurants, a menu, couriers or orders as CSV or XLSX"),
            "KIND --db DB --out FILE [OPTIONS]",
            "orders --db helsinki.db --out december.xlsx --since 2026-12-01",
            declareExport,
            runExport};
}

} // namespace tiffin::app
