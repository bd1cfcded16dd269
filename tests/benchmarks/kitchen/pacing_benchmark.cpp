#include "client/client.h"
#include "protocol/cooking.h"
#include "scenarios/simulated_day.h"
#include "simulation/rush.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <numeric>

namespace tiffin::test {
namespace {

/// One simulated rush's delivered meals that were wanted at once, in minutes.
struct Evening {
    std::vector<double> onThePass;
    std::vector<double> clickToDoor;
    std::set<OrderId> held;
    int paceEvents = 0;
    int couriers = 0;
};

double meanOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardErrorOf(const std::vector<double>& values)
{
    const double mean = meanOf(values);
    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return count > 1 ? std::sqrt(squares / (count - 1) / count) : 0;
}

double p90Of(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() * 9 / 10];
}

Evening runEvening(const simulation::RushOptions& options, bool paced)
{
    const auto world = simulation::makeGeneratedRush(options).value();
    const auto day = scenarios::SimulatedDay::start(*world, {.seed = options.seed}).value();
    auto& client = day->client();
    for (const auto& restaurant : client.view().restaurants())
        client.send(Actor::administrator(), SetPacing{restaurant.id, paced});
    day->settle();

    Evening evening;
    const QObject listening;
    QObject::connect(&client, &Client::eventApplied, &listening, [&](const Event& event) {
        evening.paceEvents += event.kind == PaceOrder::info.name ? 1 : 0;
        event.forEachPut<Order>([&](const Order& order) {
            if (event.kind == PaceOrder::info.name)
                evening.held.insert(order.id);
            if (order.status != Status::Delivered || order.kind != OrderKind::Meal || order.dueAt)
                return;
            evening.onThePass.push_back(toMinutes(*order.pickedUpAt - *order.readyAt));
            evening.clickToDoor.push_back(toMinutes(*order.closedAt - order.placedAt));
        });
    });
    if (const auto done = day->runToEnd(); !done)
        throw std::runtime_error(done.error().message.toStdString());
    evening.couriers = static_cast<int>(client.view().couriers().size());
    return evening;
}

/// The same seeds with pacing off and on, so that each difference is of one city and one set of orders.
void compare(simulation::RushOptions options, int firstSeed, int seeds)
{
    std::map<QString, std::vector<double>> figures;
    for (int seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        options.seed = static_cast<std::uint64_t>(seed);
        const auto off = runEvening(options, false);
        const auto on = runEvening(options, true);
        const auto add = [&](const QString& name, double before, double after) {
            figures[name + "_off"].push_back(before);
            figures[name + "_on"].push_back(after);
            figures[name + "_change"].push_back(after - before);
        };
        add("pass", meanOf(off.onThePass), meanOf(on.onThePass));
        add("door", meanOf(off.clickToDoor), meanOf(on.clickToDoor));
        add("door_p90", p90Of(off.clickToDoor), p90Of(on.clickToDoor));
        const auto meals = static_cast<double>(on.clickToDoor.size());
        figures["meals"].push_back(meals);
        figures["couriers"].push_back(on.couriers);
        figures["held_share"].push_back(static_cast<double>(on.held.size()) / meals);
        figures["events_per_meal"].push_back(on.paceEvents / meals);
    }
    QJsonObject report{{"seeds", seeds}};
    for (const auto& [name, values] : figures) {
        report[name] = std::round(meanOf(values) * 100) / 100;
        if (name.endsWith("_change"))
            report[name + "_error"] = std::round(standardErrorOf(values) * 100) / 100;
    }
    std::puts(QJsonDocument(report).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Minutes on the pass and from click to door, with pacing off and on.");
    parser.addHelpOption();
    parser.addOptions({{"seeds", "How many evenings.", "N", "10"},
                       {"first-seed", "The first one's seed.", "N", "1"},
                       {"minutes", "How long orders arrive.", "N", "75"},
                       {"orders-per-hour", "The demand.", "N", "100"},
                       {"couriers", "The fleet (default: enough for the demand).", "N"}});
    parser.process(application);
    const auto whole = [&](const char* name) { return std::max(1, parser.value(name).toInt()); };
    tiffin::test::compare(
        {.minutes = whole("minutes"),
         .couriers = parser.isSet("couriers") ? std::optional(whole("couriers")) : std::nullopt,
         .ordersPerHour = whole("orders-per-hour")},
        whole("first-seed"), whole("seeds"));
}
