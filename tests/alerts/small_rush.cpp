#include "tests/alerts/small_rush.h"

#include "formats/osm.h"
#include "tests/support/suite.h"

namespace tiffin::test {
namespace {

std::unique_ptr<simulation::World> smallWorld(simulation::RushOptions options, const QString& map)
{
    options.ordersPerHour = 120;
    return granted(map.isEmpty()
                       ? simulation::makeGeneratedRush(options)
                       : simulation::makeRushOn(granted(formats::readOsm(dataPath("osm/" + map))), options));
}

} // namespace

SmallRush::SmallRush(simulation::RushOptions options, const QString& map)
    : world(smallWorld(options, map)),
      day(*world, {.policy = Policy::Matching, .seed = options.seed, .threads = 1})
{
    day.advance(20min);
}

std::vector<Alert> SmallRush::alerts()
{
    return granted(day.send(Actor::dispatcher(), ListAlerts{.limit = ListAlerts::longest})).items;
}

QString SmallRush::strandedAtTheEnd()
{
    // A simulated customer gives up after 90 minutes, which would hide a stranded order.
    constexpr auto longest = 89min;
    for (const auto latest = day.now() + 3h; !day.day().isOver() && day.now() < latest;)
        day.advance(1min);
    day.advance(5min);
    QStringList stranded;
    for (const auto& order : day.orders) {
        if (order.isLive() ||
            (order.status != Status::Delivered && *order.closedAt > order.startAt + longest))
            stranded << QString("#%1 is %2").arg(order.number).arg(nameOf(order.status).c_str());
    }
    for (const auto& alert : alerts())
        stranded << alert.key + " has not cleared";
    return stranded.join(", ");
}

} // namespace tiffin::test
