#include "app/map_choice.h"
#include "app/output.h"
#include "app/terminal_progress.h"
#include "protocol/json.h"
#include "simulation/city/generated_city.h"
#include "store/connection.h"
#include "workspaces/founding.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct InitText {
    Q_DECLARE_TR_FUNCTIONS(InitCommand)
};

struct InitReport {
    CityId cityId;
    QString city;
    QString apiKey;
    int restaurants = 0;
    std::optional<MapFigures> map;
    TIFFIN_FIELDS(cityId, city, apiKey, restaurants, map)
};

void declareInit(Arguments& arguments)
{
    arguments.addOption("db", "DB",
                        InitText::tr("A SQLite file, made if it is missing, or a postgresql:// URL"));
    arguments.addOption("shard", "DB",
                        InitText::tr("Keep the city in this other database, and its route in --db"));
    arguments.addOption("city", "NAME", InitText::tr("The city's name"));
    arguments.addOption("timezone", "ZONE", InitText::tr("Its time zone, such as Europe/Helsinki"));
    arguments.addOption("currency", "CODE", InitText::tr("Its currency, such as EUR"));
    arguments.addOption("country", "CODE",
                        InitText::tr("Its country, such as FI, by which phone numbers are read"));
    arguments.addOption("delivery-fee", "AMOUNT",
                        InitText::tr("Added to each delivery, such as 3.50 (default 0)"));
    MapChoice::declare(arguments);
    arguments.addOption("invent", "SEED",
                        InitText::tr("An invented street map in place of --osm, for trying Tiffin out"));
    arguments.addFlag("eateries",
                      InitText::tr("Add all the map's eateries as restaurants (default: none is added)"));
    arguments.addFlag("all-cities",
                      InitText::tr("Let its administrator's key open all the workspace's cities"));
    arguments.addFlag("json", InitText::tr("Print the city's id and the key as one JSON object"));
}

Result<City> cityAskedFor(const Arguments& arguments)
{
    for (const auto* name : {"db", "city", "timezone", "currency", "country"}) {
        if (arguments.text(name).isEmpty())
            throw WrongCall{InitText::tr("--%1 is missing.").arg(name)};
    }
    const auto currency = Currency::fromCode(arguments.text("currency").toUpper());
    if (!currency) {
        return Error{ErrorCode::Invalid,
                     InitText::tr("%1 is not a currency code; use three letters such as EUR.")
                         .arg(arguments.text("currency"))};
    }
    City city{.name = arguments.text("city").simplified(),
              .timeZone = arguments.text("timezone"),
              .currency = *currency,
              .country = arguments.text("country").toUpper()};
    if (arguments.has("delivery-fee")) {
        const auto fee = Money::parse(arguments.text("delivery-fee"), *currency);
        if (!fee || fee->minor < 0) {
            const Money example{350, *currency};
            throw WrongCall{InitText::tr("--delivery-fee takes an amount such as %1, not '%2'.")
                                .arg(example.toDecimal(), arguments.text("delivery-fee"))};
        }
        city.settings.deliveryFee = *fee;
    }
    return city;
}

void printInitReport(const InitReport& report, const QString& database)
{
    Figures figures{{InitText::tr("Workspace"), store::displayName(database)},
                    {InitText::tr("City"),
                     InitText::tr("%1 (id %2)").arg(report.city, QString::number(report.cityId.value))},
                    {InitText::tr("Street map"),
                     report.map
                         ? report.map->describeMap()
                         : InitText::tr("none, so times are by the straight line; add one with tiffin map")}};
    if (report.map)
        figures.emplace_back(InitText::tr("Eateries"), report.map->describeEateries());
    figures.emplace_back(InitText::tr("Restaurants"), QString::number(report.restaurants));
    figures.emplace_back("api_key", report.apiKey);
    print(figures);
    tell(InitText::tr("The key is an administrator's. Keep it now, since it is not shown again."));
}

int runInit(const Arguments& arguments)
{
    const auto choice = MapChoice::read(arguments);
    if (arguments.has("eateries") && choice.file.isEmpty())
        throw WrongCall{InitText::tr("--eateries needs a map; name one with --osm.")};
    const auto invented = arguments.whole("invent", 0, std::numeric_limits<int>::max());
    if (invented && !choice.file.isEmpty())
        throw WrongCall{InitText::tr("Give --osm or --invent, not both.")};
    const auto city = cityAskedFor(arguments);
    if (!city)
        return fail(city.error());
    const auto shard = arguments.text("shard");
    WorkspacePlan plan{arguments.text("db"), *city};
    if (const auto possible = workspaces::checkFounding(plan.database, plan.city);
        !possible && (shard.isEmpty() || possible.error().code != ErrorCode::Conflict))
        return fail(possible.error());

    const auto progress = terminalProgress();
    if (invented) {
        constexpr double squareKilometres = 26;
        plan.map = std::make_shared<geo::StreetMap>(
            simulation::generateCity(squareKilometres, static_cast<std::uint64_t>(*invented)));
    } else if (!choice.file.isEmpty()) {
        auto map = choice.load(plan.city, progress);
        if (!map)
            return fail(map.error());
        plan.map = std::make_shared<geo::StreetMap>(std::move(*map));
        if (arguments.has("eateries"))
            plan.eateries = plan.map->eateries;
    }
    const auto key =
        arguments.has("all-cities") ? workspaces::FirstKey::IssueForAllCities : workspaces::FirstKey::Issue;
    const auto founded = shard.isEmpty() ? workspaces::foundWorkspace(plan, key, progress)
                                         : workspaces::foundInShard(plan, shard, key, progress);
    if (!founded)
        return fail(founded.error());
    for (const auto& note : founded->leftOut)
        tell(note);

    const InitReport report{founded->city.id, founded->city.name, founded->apiKey, founded->restaurants,
                            plan.map ? std::optional(MapFigures::of(*plan.map)) : std::nullopt};
    if (arguments.has("json"))
        printJson(json::encode(report));
    else
        printInitReport(report, plan.database);
    return exitDone;
}

} // namespace

Command initCommand()
{
    return {"init",
            InitText::tr("Makes a new workspace, or one more city in one"),
            "--db DB --city NAME --timezone ZONE --currency CODE --country CODE [OPTIONS]",
            "--db coop.db --city Helsinki --timezone Europe/Helsinki --currency EUR --country FI --osm "
            "finland.osm.pbf",
            declareInit,
            runInit};
}

} // namespace tiffin::app
