#include "app/command.h"
#include "app/output.h"
#include "protocol/json.h"
#include "workspaces/city_upkeep.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct CheckCommandText {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

void declareCheck(Arguments& arguments)
{
    arguments.addOption("db", "DB", CheckCommandText::tr("A SQLite file or a postgresql:// URL"));
    arguments.addOption("city", "ID", CheckCommandText::tr("Check only this city"));
    arguments.addFlag("json", CheckCommandText::tr("Print the report as one JSON object"));
}

int runCheck(const Arguments& arguments)
{
    if (!arguments.has("db"))
        throw WrongCall{CheckCommandText::tr("Name the database with --db.")};
    const auto name = store::displayName(arguments.text("db"));
    const auto city = arguments.whole("city", 1, std::numeric_limits<int>::max());
    const auto report =
        workspaces::checkWorkspace(arguments.text("db"), city ? std::optional(CityId{*city}) : std::nullopt);
    if (!report && report.error().code != ErrorCode::StoreFailed)
        return fail(report.error());
    if (!report)
        return fail({report.error().code, CheckCommandText::tr("%1: %2").arg(name, report.error().message)});

    if (arguments.has("json")) {
        printJson(json::encode(static_cast<const service::CheckReport&>(*report)));
    } else if (report->problems.empty()) {
        print(CheckCommandText::tr("%1 is sound. Cities: %2, orders: %3, events: %4.")
                  .arg(name, QString::number(report->cities), QString::number(report->orders),
                       QString::number(report->events)));
    } else {
        for (const auto& problem : report->problems)
            print(problem);
    }
    if (report->problems.empty())
        return exitDone;
    if (report->problems.size() == report->unchecked) {
        return fail(
            {ErrorCode::Unreachable,
             CheckCommandText::tr("Not every city was checked. Nothing is amiss in those that were.")});
    }
    return fail(
        {ErrorCode::Conflict,
         CheckCommandText::tr("%1 failed the check; restore whatever is damaged from a backup.").arg(name)});
}

} // namespace

Command checkCommand()
{
    return {"check",
            CheckCommandText::tr("Verifies a database, and recomputes all that it stores twice"),
            "--db DB [OPTIONS]",
            "--db evening.db",
            declareCheck,
            runCheck};
}

} // namespace tiffin::app
