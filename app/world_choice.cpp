#include "app/world_choice.h"

#include "core/user_folders.h"
#include "formats/osm.h"
#include "simulation/replay.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct WorldText {
    Q_DECLARE_TR_FUNCTIONS(WorldChoice)
};

std::optional<int> countOf(const Arguments& arguments, const QString& name, int least, int most)
{
    const auto value = arguments.whole(name, least, most);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

} // namespace

void declareDayOptions(Arguments& arguments)
{
    arguments.addOption("policy", "P",
                        WorldText::tr("The planner: nearest, matching or genetic (the default)"));
    arguments.addFlag("no-batching", WorldText::tr("Give every order a trip of its own"));
    arguments.addOption("seed", "N", WorldText::tr("One seed gives one day, event for event (default 1)"));
    arguments.addOption("threads", "N", WorldText::tr("The planner's threads (default: one for each core)"));
}

scenarios::DayOptions readDayOptions(const Arguments& arguments)
{
    const auto seed = arguments.whole("seed", 0, std::numeric_limits<std::int64_t>::max());
    return {.policy = arguments.choice<Policy>("policy"),
            .batching = !arguments.has("no-batching"),
            .seed = static_cast<std::uint64_t>(seed.value_or(1)),
            .threads = countOf(arguments, "threads", 1, 256)};
}

void WorldChoice::declare(Arguments& arguments, const QString& minutesHelp)
{
    arguments.addOption(
        "osm", "FILE", WorldText::tr("An OpenStreetMap extract (PBF or XML) in place of the generated city"));
    arguments.addOption("replay", "DIR",
                        WorldText::tr("A recorded delivery day in place of the generated city"));
    arguments.addOption("minutes", "N", minutesHelp);
    arguments.addOption("orders-per-hour", "N", WorldText::tr("The demand (default: what suits the map)"));
    arguments.addOption("couriers", "N", WorldText::tr("The fleet (default: enough for the demand)"));
    declareDayOptions(arguments);
}

WorldChoice WorldChoice::read(const Arguments& arguments)
{
    constexpr int week = 7 * 24 * 60;
    WorldChoice choice{
        .osm = arguments.text("osm"), .replay = arguments.text("replay"), .day = readDayOptions(arguments)};
    choice.rush = {choice.day.seed, countOf(arguments, "minutes", 1, week),
                   countOf(arguments, "couriers", 1, 200'000),
                   countOf(arguments, "orders-per-hour", 1, 200'000)};
    for (const auto* other : {"osm", "couriers", "orders-per-hour"}) {
        if (arguments.has("replay") && arguments.has(other))
            throw WrongCall{
                WorldText::tr("--%1 does not go with --replay: a recorded day has its own.").arg(other)};
    }
    return choice;
}

Result<std::unique_ptr<simulation::World>> WorldChoice::make() const
{
    if (!replay.isEmpty()) {
        auto recorded = formats::readRecordedDay(replay);
        TIFFIN_TRY(recorded);
        return std::unique_ptr<simulation::World>(
            std::make_unique<simulation::Replay>(std::move(*recorded), rush.minutes));
    }
    if (osm.isEmpty())
        return simulation::makeGeneratedRush(rush);

    auto map = formats::readOsm(osm);
    TIFFIN_TRY(map);
    auto world = simulation::makeRushOn(std::move(*map), rush);
    if (!world && world.error().code == ErrorCode::BadFile && !world.error().message.contains(osm))
        return Error{ErrorCode::BadFile, WorldText::tr("%1: %2").arg(osm, world.error().message)};
    return world;
}

Result<std::unique_ptr<simulation::World>> WorldChoice::makeForDemo() const
{
    auto choice = *this;
    choice.rush.diningRoom = true;
    return choice.make();
}

scenarios::HistoryOptions historyShelves()
{
    const auto cache = cacheFolder() + "/demo";
    return {{QCoreApplication::applicationDirPath() + "/../share/tiffin/demo", cache}, cache};
}

} // namespace tiffin::app
