#include "app/map_choice.h"
#include "app/output.h"
#include "app/terminal_progress.h"
#include "client/map_coverage.h"
#include "protocol/json.h"
#include "workspaces/back_office.h"
#include "workspaces/founding.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct MapCommandText {
    Q_DECLARE_TR_FUNCTIONS(MapCommand)
};

void declareMap(Arguments& arguments)
{
    arguments.addOption("db", "DB", MapCommandText::tr("A SQLite file or a postgresql:// URL"));
    arguments.addOption("city", "ID", MapCommandText::tr("The city, where the workspace has several"));
    MapChoice::declare(arguments);
    arguments.addFlag("json", MapCommandText::tr("Print what the map holds as one JSON object"));
}

Result<MapFigures> changeMap(const QString& database, std::optional<CityId> city, const MapChoice& choice)
{
    const auto office = workspaces::BackOffice::open(database, city);
    TIFFIN_TRY(office);
    const auto progress = terminalProgress();
    const auto map = choice.load((*office)->city(), progress);
    TIFFIN_TRY(map);
    const auto outside = checkCoverage(*map, (*office)->client().view());
    TIFFIN_TRY(outside);
    TIFFIN_TRY(workspaces::changeStreetMap(database, (*office)->city(), *map, progress));
    if (!outside->isEmpty())
        tell(*outside);
    return MapFigures::of(*map);
}

int runMap(const Arguments& arguments)
{
    const auto choice = MapChoice::read(arguments);
    if (!arguments.has("db") || choice.file.isEmpty())
        throw WrongCall{MapCommandText::tr("Name the database with --db and the map with --osm.")};
    const auto id = arguments.whole("city", 1, std::numeric_limits<int>::max());
    const auto figures =
        changeMap(arguments.text("db"), id ? std::optional(CityId{*id}) : std::nullopt, choice);
    if (!figures)
        return fail(figures.error());
    if (arguments.has("json"))
        printJson(json::encode(*figures));
    else
        print({{MapCommandText::tr("Street map"), figures->describeMap()},
               {MapCommandText::tr("Eateries"), figures->describeEateries()}});
    return exitDone;
}

} // namespace

Command mapCommand()
{
    return {"map",
            MapCommandText::tr("Adds or replaces a city's street map"),
            "--db DB --osm FILE [OPTIONS]",
            "--db coop.db --osm finland.osm.pbf --radius-km 12",
            declareMap,
            runMap};
}

} // namespace tiffin::app
