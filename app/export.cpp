#include "app/command.h"
#include "app/output.h"
#include "app/report_export.h"
#include "app/table_choice.h"
#include "formats/tables/pay_reports.h"
#include "protocol/local_time.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace tiffin::app {
namespace {

struct ExportCommandText {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)
};

void declareExport(Arguments& arguments)
{
    declareTableChoice(
        arguments,
        ExportCommandText::tr(
            "restaurants, menu, couriers, orders, settlements or ledger; or delivery-report, stages-report, "
            "fleet-report, estimates-report, restaurants-report, couriers-report or overrides-report"));
    arguments.addOption("out", "FILE", ExportCommandText::tr("The file to write, ending in .csv or .xlsx"));
    arguments.addOption("restaurant", "NAME",
                        ExportCommandText::tr("Only this restaurant's dishes or orders"));
    arguments.addOption(
        "since", "DATE",
        ExportCommandText::tr("Only orders placed or settlements made from this day on, such as 2026-12-01"));
    declareReportExport(arguments);
    arguments.addFlag(
        "json", ExportCommandText::tr("Print the file's name and its number of rows as one JSON object"));
}

std::optional<Time> sinceOf(const Arguments& arguments, const City& city)
{
    if (!arguments.has("since"))
        return std::nullopt;
    const auto day = QDate::fromString(arguments.text("since"), Qt::ISODate);
    if (!day.isValid())
        throw WrongCall{ExportCommandText::tr("--since takes a date such as 2026-12-01.")};
    return Time(Millis(day.startOfDay(timeZoneOf(city)).toMSecsSinceEpoch()));
}

Result<std::optional<RestaurantId>> restaurantOf(const Arguments& arguments, const LiveView& view)
{
    std::optional<RestaurantId> found;
    if (!arguments.has("restaurant"))
        return found;
    const auto name = arguments.text("restaurant");
    int named = 0;
    for (const auto& restaurant : view.restaurants()) {
        for (const auto& spelling : {restaurant.name, QString(restaurant.name + ", " + restaurant.address)}) {
            if (spelling.compare(name, Qt::CaseInsensitive) == 0) {
                found = restaurant.id;
                ++named;
            }
        }
    }
    if (named == 1)
        return found;
    return Error{ErrorCode::NotFound,
                 (named == 0 ? ExportCommandText::tr("No restaurant is named \"%1\".")
                             : ExportCommandText::tr(
                                   "Several restaurants are named \"%1\". Add a comma and the address."))
                     .arg(name)};
}

template <Message Query>
Result<decltype(Query::Reply::items)> fetchAll(workspaces::BackOffice& office, const Actor& actor,
                                               Query query)
{
    decltype(Query::Reply::items) items;
    do {
        auto page = office.send(actor, query);
        TIFFIN_TRY(page);
        std::ranges::move(page->items, std::back_inserter(items));
        query.cursor = page->next;
    } while (query.cursor);
    return items;
}

/// Each of the two gives the number of rows.
Result<std::size_t> exportTable(workspaces::BackOffice& office, const Arguments& arguments, TableKind kind,
                                std::optional<RestaurantId> restaurant)
{
    const ExportTable query{kind, restaurant, sinceOf(arguments, office.city())};
    if (query.since && kind != TableKind::Orders)
        throw WrongCall{ExportCommandText::tr("--since is for orders, settlements and the ledger.")};
    const auto rows = fetchAll(office, Actor::administrator(), query);
    TIFFIN_TRY(rows);
    TIFFIN_TRY(formats::writeTable(arguments.text("out"), kind, exportedColumns(kind), *rows));
    return rows->size();
}

Result<std::size_t> exportPay(workspaces::BackOffice& office, const Arguments& arguments)
{
    const auto city = office.client().view().city();
    auto settlements = fetchAll(office, Actor::dispatcher(), ListSettlements{sinceOf(arguments, city)});
    TIFFIN_TRY(settlements);
    auto report = formats::settlementReport(*settlements, city);
    if (arguments.positional(0) == u"ledger") {
        report = formats::ledgerReport();
        std::ranges::reverse(*settlements);
        for (const auto& each : *settlements) {
            auto entries = fetchAll(office, Actor::dispatcher(), ListEntries{each.courierId, each.id});
            TIFFIN_TRY(entries);
            formats::addEntries(report, each, std::move(*entries), city);
        }
    }
    TIFFIN_TRY(formats::writeReport(arguments.text("out"), report));
    return report.rows.size();
}

/// None for settlements and the ledger.
std::optional<TableKind> exportedKind(const Arguments& arguments)
{
    const auto name = arguments.positional(0);
    if (enumNamed<TableKind>(name.toStdString()))
        return chosenKind(arguments);
    if (name != u"settlements" && name != u"ledger")
        throw WrongCall{ExportCommandText::tr("KIND is restaurants, menu, couriers, orders, settlements, "
                                              "ledger or a report such as delivery-report, not '%1'.")
                            .arg(name)};
    if (arguments.has("restaurant"))
        throw WrongCall{ExportCommandText::tr("--restaurant is for a menu or orders.")};
    return std::nullopt;
}

int runExport(const Arguments& arguments)
{
    const auto report = chosenReport(arguments);
    const auto kind = report ? std::nullopt : exportedKind(arguments);
    if (!arguments.has("out"))
        throw WrongCall{ExportCommandText::tr("Name the file with --out.")};
    const auto path = arguments.text("out");
    if (const auto named = formats::checkTablePath(path); !named)
        throw WrongCall{named.error().message};
    const auto office = openChosenCity(arguments);
    if (!office)
        return fail(office.error());
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(arguments.text("db")))
        throw WrongCall{ExportCommandText::tr("--out names the database itself.")};
    const auto restaurant = restaurantOf(arguments, (*office)->client().view());
    if (!restaurant)
        return fail(restaurant.error());
    const auto rows = report ? exportReport(**office, arguments, *report, *restaurant)
                      : kind ? exportTable(**office, arguments, *kind, *restaurant)
                             : exportPay(**office, arguments);
    if (!rows)
        return fail(rows.error());

    const auto count = static_cast<int>(*rows);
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
            ExportCommandText::tr(
                "Writes restaurants, a menu, couriers, orders, couriers' pay or a report as CSV or XLSX"),
            "KIND --db DB --out FILE [OPTIONS]",
            "orders --db helsinki.db --out december.xlsx --since 2026-12-01",
            declareExport,
            runExport};
}

} // namespace tiffin::app
