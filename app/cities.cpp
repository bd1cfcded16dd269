#include "app/command.h"
#include "app/output.h"
#include "app/terminal_progress.h"
#include "protocol/json.h"
#include "workspaces/city_upkeep.h"
#include "workspaces/moving.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct CitiesText {
    Q_DECLARE_TR_FUNCTIONS(CityCommands)
};

struct CityList {
    std::vector<workspaces::CityPlace> cities;
    TIFFIN_FIELDS(cities)
};

void declareHome(Arguments& arguments)
{
    arguments.addOption("db", "DB", CitiesText::tr("The workspace: a SQLite file or a postgresql:// URL"));
}

void declareOneCity(Arguments& arguments)
{
    declareHome(arguments);
    arguments.addOption("city", "ID", CitiesText::tr("The city, where the workspace has several"));
}

QString databaseIn(const Arguments& arguments, const QString& option = "db")
{
    if (arguments.text(option).isEmpty())
        throw WrongCall{CitiesText::tr("Name the database with --%1.").arg(option)};
    return arguments.text(option);
}

std::optional<CityId> cityIn(const Arguments& arguments)
{
    const auto id = arguments.whole("city", 1, std::numeric_limits<int>::max());
    return id ? std::optional(CityId{*id}) : std::nullopt;
}

QString stateOf(const workspaces::CityPlace& place)
{
    if (place.state == CityState::Running && !place.planner.isEmpty())
        return CitiesText::tr("running, planned by %1").arg(place.planner);
    if (place.state == CityState::Running)
        return CitiesText::tr("running");
    if (place.state == CityState::Stopped)
        return CitiesText::tr("stopped");
    if (place.state == CityState::Moving)
        return CitiesText::tr("being moved");
    return place.state ? CitiesText::tr("unreachable") : CitiesText::tr("no server");
}

int runCities(const Arguments& arguments)
{
    const auto places = workspaces::listCityPlaces(databaseIn(arguments));
    if (!places)
        return fail(places.error());
    if (arguments.has("json")) {
        printJson(json::encode(CityList{*places}));
        return exitDone;
    }
    qsizetype nameWidth = 0;
    qsizetype stateWidth = 0;
    for (const auto& place : *places) {
        nameWidth = std::max(nameWidth, place.name.size());
        stateWidth = std::max(stateWidth, stateOf(place).size());
    }
    for (const auto& place : *places) {
        print(QStringList{QString::number(place.id.value).rightJustified(3),
                          place.name.leftJustified(nameWidth), stateOf(place).leftJustified(stateWidth),
                          place.database}
                  .join("  "));
    }
    for (const auto& place : *places) {
        if (!place.trouble.isEmpty())
            tell(CitiesText::tr("%1: %2").arg(place.name, place.trouble));
    }
    return exitDone;
}

int runStop(const Arguments& arguments)
{
    const auto name = workspaces::stopCity(databaseIn(arguments), cityIn(arguments), 60s);
    if (!name)
        return fail(name.error());
    print(CitiesText::tr("%1 is stopped, and no server runs it. Start it with tiffin start.").arg(*name));
    return exitDone;
}

int runStart(const Arguments& arguments)
{
    const auto name = workspaces::startCity(databaseIn(arguments), cityIn(arguments));
    if (!name)
        return fail(name.error());
    print(CitiesText::tr("%1 may run. The workspace's servers take it up by themselves.").arg(*name));
    return exitDone;
}

void printMove(const workspaces::Moved& moved)
{
    Figures figures{{CitiesText::tr("City"),
                     CitiesText::tr("%1 (id %2)").arg(moved.city, QString::number(moved.cityId.value))},
                    {CitiesText::tr("Now in"), moved.to}};
    if (moved.rows > 0) {
        figures.emplace_back(CitiesText::tr("Verified"),
                             CitiesText::tr("%1 rows in %2 tables").arg(moved.rows).arg(moved.tables));
        figures.emplace_back(CitiesText::tr("Log digest"), moved.logDigest);
    }
    print(figures);
    if (moved.joined)
        tell(CitiesText::tr("It now belongs to that database's workspace, so name that with --db."));
    if (moved.cityId != moved.formerId)
        tell(CitiesText::tr(
                 "Its id was taken there. Its keys still work, but links with city=%1 need city=%2.")
                 .arg(moved.formerId.value)
                 .arg(moved.cityId.value));
    if (moved.from != moved.to)
        tell(CitiesText::tr("Its old rows stay sealed in %1 until you run tiffin sweep on that.")
                 .arg(moved.from));
    if (moved.stopped)
        tell(CitiesText::tr("It is still stopped. Start it with tiffin start --city %1.")
                 .arg(moved.cityId.value));
}

int runMove(const Arguments& arguments)
{
    const auto home = databaseIn(arguments);
    const auto moved =
        workspaces::moveCity(home, cityIn(arguments), databaseIn(arguments, "to"), terminalProgress());
    if (!moved)
        return fail(moved.error());
    if (arguments.has("json"))
        printJson(json::encode(*moved));
    else
        printMove(*moved);
    return exitDone;
}

int runRoute(const Arguments& arguments)
{
    const auto home = databaseIn(arguments);
    const auto names = workspaces::changeAddress(home, databaseIn(arguments, "to"));
    if (!names)
        return fail(names.error());
    print(CitiesText::tr("The new address is now the route of %1.").arg(names->join(", ")));
    return exitDone;
}

int runRehome(const Arguments& arguments)
{
    const auto shard = databaseIn(arguments, "to");
    const auto names = workspaces::rehome(databaseIn(arguments), shard);
    if (!names)
        return fail(names.error());
    print(CitiesText::tr("%1 is now the home of %2, so name that with --db.")
              .arg(store::displayName(shard), names->join(", ")));
    return exitDone;
}

int runSweep(const Arguments& arguments)
{
    const auto names = workspaces::sweepCopies(databaseIn(arguments));
    if (!names)
        return fail(names.error());
    print(names->isEmpty() ? CitiesText::tr("No move has left a copy here.")
                           : CitiesText::tr("Removed the old rows of %1.").arg(names->join(", ")));
    return exitDone;
}

} // namespace

std::vector<Command> cityCommands()
{
    return {{"cities", CitiesText::tr("Lists a workspace's cities, their states and their databases"),
             "--db DB [OPTIONS]", "--db coop.db",
             [](Arguments& arguments) {
                 declareHome(arguments);
                 arguments.addFlag("json", CitiesText::tr("Print the list as one JSON object"));
             },
             runCities},
            {"stop", CitiesText::tr("Stops one city, while the servers go on with the others"),
             "--db DB [OPTIONS]", "--db coop.db --city 2", declareOneCity, runStop},
            {"start", CitiesText::tr("Lets a stopped city run again"), "--db DB [OPTIONS]",
             "--db coop.db --city 2", declareOneCity, runStart},
            {"move", CitiesText::tr("Moves a stopped city to another database, and verifies the copy"),
             "--db DB --to DB [OPTIONS]", "--db coop.db --to postgresql://db.example.com/tiffin",
             [](Arguments& arguments) {
                 declareOneCity(arguments);
                 arguments.addOption(
                     "to", "DB",
                     CitiesText::tr("A postgresql:// URL, or a SQLite file, made if it is missing"));
                 arguments.addFlag("json", CitiesText::tr("Print what was moved as one JSON object"));
             },
             runMove},
            {"route", CitiesText::tr("Tells a workspace the new address or password of one of its databases"),
             "--db DB --to DB", "--db coop.db --to postgresql://standby.example.com/tiffin",
             [](Arguments& arguments) {
                 declareHome(arguments);
                 arguments.addOption("to", "DB", CitiesText::tr("Where that database is now reached"));
             },
             runRoute},
            {"rehome", CitiesText::tr("Makes the shard that holds all a workspace's cities its home"),
             "--db DB --to DB", "--db coop.db --to postgresql://db.example.com/tiffin",
             [](Arguments& arguments) {
                 declareHome(arguments);
                 arguments.addOption("to", "DB", CitiesText::tr("The shard to which every city has moved"));
             },
             runRehome},
            {"sweep", CitiesText::tr("Removes the old rows that moves have left in a database"), "--db DB",
             "--db coop.db",
             [](Arguments& arguments) {
                 arguments.addOption("db", "DB", CitiesText::tr("The database that a city has left"));
             },
             runSweep}};
}

} // namespace tiffin::app
