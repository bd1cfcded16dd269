#include "protocol/servers.h"
#include "tests/benchmarks/postgres/load.h"
#include "workspaces/back_office.h"
#include "workspaces/workspace.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QProcess>
#include <QSocketNotifier>
#include <QTimer>

#include <csignal>
#include <list>

namespace tiffin::test {
namespace {

constexpr CityId onlyCity{1};

struct Server {
    explicit Server(const QString& database)
        : workspace(orThrow(workspaces::Workspace::open({.database = database}))),
          client(workspace->makeClient(onlyCity))
    {
    }

    std::unique_ptr<workspaces::Workspace> workspace;
    std::unique_ptr<Client> client;
};

/// The rush, and then more and more until 99 commands in 100 are no longer answered within half a second.
void measureRush(const QString& database, int serverCount, Seconds span, int couriers, bool climbs)
{
    constexpr double rush = 14;
    constexpr double slowest = 500;
    // The load makes the trips, so the real planner is kept from ticking.
    foundBusyCity(database, std::chrono::days(365), couriers / 5, couriers);
    std::list<Server> servers;
    std::vector<Client*> clients;
    clients.reserve(serverCount);
    for (int count = 0; count < serverCount; ++count)
        clients.push_back(servers.emplace_back(database).client.get());
    Load load(clients);
    print(load.run(rush, span, std::min<Seconds>(15s, span)));
    if (!climbs)
        return;

    double held = 0;
    double failed = 0;
    for (double rate = 4 * rush; failed == 0 || failed - held > std::max(held / 7, 1.0);) {
        const auto figures = load.run(rate, std::max<Seconds>(span / 4, 1s), 1s);
        print(figures);
        (figures["p99_ms"].toDouble() <= slowest ? held : failed) = rate;
        rate = std::round(failed == 0 ? 2 * rate : (held + failed) / 2);
    }
    print({{"servers", serverCount}, {"most_orders_per_second", held}, {"commands_per_second", held * 10}});
}

/// A server whose couriers all wait at the restaurant. It stops cleanly when its input ends.
void serve(const QString& database)
{
    const Server server(database);
    auto& client = *server.client;
    QTimer phones;
    phones.callOnTimeout([&] {
        for (const auto& courier : client.view().couriers()) {
            const Fix fix{courier.id, client.view().restaurants().begin()->location, client.now(), 0};
            client.report({&fix, 1});
        }
    });
    phones.start(200ms);
    const QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, &QCoreApplication::quit);
    QCoreApplication::exec();
}

template <Message M>
typename M::Reply ask(workspaces::BackOffice& office, const Actor& actor, M message)
{
    std::optional<Result<typename M::Reply>> reply;
    office.client().send(actor, std::move(message), &office.client(),
                         [&](auto given) { reply.emplace(std::move(given)); });
    office.drain();
    return orThrow(std::move(*reply));
}

/// Seconds from the leader's end until the other server offers an order that became ready just afterwards.
double timeFailover(const QString& database, workspaces::BackOffice& office, int signal, std::int64_t number)
{
    std::array<QProcess, 2> servers;
    for (auto& server : servers)
        server.start(QCoreApplication::applicationFilePath(), {"serve", database});
    // Until the lease has come to rest, and then to a different point of its term each time.
    const auto tick = office.client().view().city().settings.dispatch.tick;
    const auto term = std::min<Millis>(tick, 10s);
    const QDeadlineTimer settled(term * 3 / 2 + 500ms + term * (number * 37 % 100) / 400);
    runUntil([&] { return settled.hasExpired(); });
    const auto running = ask(office, Actor::system(), ListServers{});
    const auto leader = std::ranges::find_if(servers, [&](const QProcess& process) {
        return std::ranges::any_of(running, [&](const CityServer& each) {
            return each.leads && each.name.endsWith(u':' + QString::number(process.processId()));
        });
    });
    if (leader == servers.end())
        throw std::runtime_error("No server leads.");

    QElapsedTimer stopwatch;
    stopwatch.start();
    kill(static_cast<pid_t>(leader->processId()), signal);
    const auto order = ask(office, Actor::customer(), orderFor(office.client().view(), number)).id;
    const auto staff = Actor::restaurant({1});
    ask(office, staff, MoveOrder{order, Status::Placed, Status::Accepted});
    ask(office, staff, MoveOrder{order, Status::Accepted, Status::Preparing});
    ask(office, staff, MoveOrder{order, Status::Preparing, Status::Ready});
    runUntil([&] {
        return ask(office, Actor::administrator(), GetOrder{order}).order.courierId ||
               stopwatch.hasExpired(60'000);
    });
    const auto seconds = static_cast<double>(stopwatch.elapsed()) / 1000;
    ask(office, Actor::dispatcher(), MoveOrder{order, Status::Ready, Status::Cancelled, EndReason::Other});
    for (auto& server : servers) {
        server.kill();
        server.waitForFinished();
    }
    return seconds;
}

void measureFailover(const QString& database, Seconds tick, int trials)
{
    foundBusyCity(database, tick, 1, 3);
    const auto office = orThrow(workspaces::BackOffice::open(database, {}));
    QJsonObject figures{{"tick_s", static_cast<int>(tick.count())}, {"trials", trials}};
    std::int64_t number = 0;
    for (const auto& [name, signal] : {std::pair{"killed_worst_s", SIGKILL}, {"paused_worst_s", SIGSTOP}}) {
        double worst = 0;
        for (int trial = 0; trial < trials; ++trial)
            worst = std::max(worst, timeFailover(database, *office, signal, number++));
        figures[name] = worst;
    }
    print(figures);
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    using namespace tiffin;
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("part", "rush or failover.");
    parser.addPositionalArgument("url", "An empty PostgreSQL database.");
    parser.addOptions(
        {{"servers", "How many take the rush's commands.", "N", "1"},
         {"seconds", "How long the rush lasts. Each higher rate lasts a quarter of it.", "N", "30"},
         {"couriers", "The fleet. There is a restaurant for every five.", "N", "2000"},
         {"rush-only", "Try no higher rate."},
         {"tick", "The failover's tick, in seconds.", "N", "1"},
         {"trials", "How often the leader is killed, and how often paused.", "N", "3"}});
    parser.process(application);
    const auto whole = [&](const char* name) { return std::max(1, parser.value(name).toInt()); };
    const auto part = parser.positionalArguments().value(0);
    const auto database = parser.positionalArguments().value(1);
    try {
        if (part == "rush")
            test::measureRush(database, whole("servers"), Seconds(whole("seconds")),
                              std::max(5, whole("couriers")), !parser.isSet("rush-only"));
        else if (part == "failover")
            test::measureFailover(database, Seconds(whole("tick")), whole("trials"));
        else if (part == "serve")
            test::serve(database);
        else
            parser.showHelp(2);
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
