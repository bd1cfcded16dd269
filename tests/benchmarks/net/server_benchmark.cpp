#include "net/http/listener.h"
#include "tests/benchmarks/net/load.h"
#include "tests/benchmarks/net/served_city.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonDocument>

#include <arpa/inet.h>
#include <microhttpd.h>
#include <unistd.h>

namespace tiffin::test {
namespace {

constexpr int trackerConnections = 1'000;

struct Trial {
    bool tls = false;
    Seconds length{};
    ServedCity::Size size;
    double positionsPerSecond = 0;
    int streams = 0;
};

void report(QJsonObject figures, const char* run, const Trial& trial)
{
    for (auto figure : figures)
        figure = std::round(figure.toDouble() * 10) / 10;
    figures["run"] = run + QString(trial.tls ? ", TLS" : "");
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

QByteArrayList wordsOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll().simplified().split(' ') : QByteArrayList();
}

double kilobytesIn(const QString& path, const char* label)
{
    const auto words = wordsOf(path);
    return words.value(words.indexOf(label) + 1).toDouble();
}

double processorSecondsOf(const ServedCity& city)
{
    const auto words = wordsOf(QString("/proc/%1/stat").arg(city.processId()));
    return (words.value(13).toDouble() + words.value(14).toDouble()) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
}

MHD_Result answerNothing(void* reply, MHD_Connection* connection, const char* /*path*/,
                         const char* /*method*/, const char* /*version*/, const char* /*part*/,
                         std::size_t* /*size*/, void** context)
{
    // An answer to the first call would close the connection.
    if (!std::exchange(*context, reply))
        return MHD_YES;
    return MHD_queue_response(connection, MHD_HTTP_OK, static_cast<MHD_Response*>(reply));
}

/// The library alone, on one thread as Tiffin has it, under the same requests.
Outcome loadEmptyHandler(const Demand& demand, const Trial& trial)
{
    auto certificate = net::http::Certificate::generate({}).value();
    sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    std::vector<MHD_OptionItem> settings{{MHD_OPTION_SOCK_ADDR, 0, &loopback},
                                         {MHD_OPTION_CONNECTION_LIMIT, 2 * trackerConnections, nullptr},
                                         {MHD_OPTION_CONNECTION_MEMORY_LIMIT, 14 * 1024, nullptr}};
    if (trial.tls) {
        settings.push_back({MHD_OPTION_HTTPS_MEM_CERT, 0, certificate.chain.data()});
        settings.push_back({MHD_OPTION_HTTPS_MEM_KEY, 0, certificate.key.data()});
    }
    settings.push_back({MHD_OPTION_END, 0, nullptr});
    auto* reply = MHD_create_response_from_buffer(0, nullptr, MHD_RESPMEM_PERSISTENT);
    auto* daemon =
        MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | (trial.tls ? MHD_USE_TLS : 0), 0, nullptr, nullptr,
                         answerNothing, reply, MHD_OPTION_ARRAY, settings.data(), MHD_OPTION_END);
    if (!daemon)
        throw std::runtime_error("The empty handler did not start.");
    auto outcome = applyLoad(MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port, trial.tls,
                             {demand}, trial.length / 3)
                       .front();
    MHD_stop_daemon(daemon);
    MHD_destroy_response(reply);
    return outcome;
}

void measurePositions(const Trial& trial)
{
    Demand positions{trackerConnections};
    {
        const ServedCity city(trial.size, trial.tls);
        positions.request = [&](std::int64_t number) { return city.positionRequest(number); };
        const auto flatOut = applyLoad(city.port(), trial.tls, {positions}, trial.length / 3).front();
        report({{"positions_per_second", flatOut.perSecond}, {"failures", qint64(flatOut.failures)}},
               "positions flat out", trial);
        report({{"requests_per_second", loadEmptyHandler(positions, trial).perSecond}},
               "empty handler flat out", trial);
    }

    const ServedCity city(trial.size, trial.tls);
    positions = {trackerConnections, trial.positionsPerSecond,
                 [&](std::int64_t number) { return city.positionRequest(number); }};
    const Demand orders{100, 140, [&](std::int64_t number) { return city.orderRequest(number); }};
    const double busyBefore = processorSecondsOf(city);
    const auto outcomes = applyLoad(city.port(), trial.tls, {positions, orders}, trial.length);
    report({{"positions_per_second", outcomes[0].perSecond},
            {"position_p99_ms", outcomes[0].percentile(0.99)},
            {"orders_per_second", outcomes[1].perSecond},
            {"placing_p50_ms", outcomes[1].percentile(0.5)},
            {"placing_p99_ms", outcomes[1].percentile(0.99)},
            {"placing_worst_ms", outcomes[1].percentile(1)},
            {"failures", qint64(outcomes[0].failures + outcomes[1].failures)},
            {"server_percent_of_a_core",
             100 * (processorSecondsOf(city) - busyBefore) / toSeconds(trial.length)}},
           trial.size.accepting ? "positions beside orders that are dispatched" : "positions beside orders",
           trial);
}

void measureStreams(const Trial& trial)
{
    constexpr std::int64_t otherFiles = 400;
    const auto fileLimit = net::http::raiseOpenFileLimit();
    const int count = static_cast<int>(std::min<std::int64_t>(trial.streams, fileLimit - otherFiles));
    const ServedCity city({.restaurants = trial.size.restaurants, .orders = count}, trial.tls);
    const auto resident = [&] {
        return kilobytesIn(QString("/proc/%1/status").arg(city.processId()), "VmRSS:");
    };

    Crowd crowd(city.port(), trial.tls);
    std::vector<Stopwatch::time_point> updatedAt(count);
    int answered = 0;
    double updates = 0, longestGap = 0;
    const auto take = [&](int stream, QByteArrayView bytes) {
        if (bytes.startsWith("HTTP/1.1 ") && !bytes.startsWith("HTTP/1.1 200"))
            throw std::runtime_error(std::string(bytes.data(), bytes.size()));
        if (!bytes.contains("event: progress"))
            return;
        const auto now = Stopwatch::now();
        if (const auto last = std::exchange(updatedAt[stream], now); last == Stopwatch::time_point())
            ++answered;
        else
            longestGap = std::max(longestGap, std::chrono::duration<double>(now - last).count());
        ++updates;
    };
    const auto listenFor = [&](Seconds span) {
        for (const auto end = Stopwatch::now() + span; Stopwatch::now() < end;)
            crowd.poll(10ms, take);
    };

    // The engine's first estimates would otherwise count against the streams.
    listenFor(6s);
    const double residentBefore = resident(), kernelBefore = kilobytesIn("/proc/meminfo", "SUnreclaim:");
    for (int opened = 0; answered < count; crowd.poll(opened - answered < 100 ? 0ms : 10ms, take)) {
        if (opened < count && opened - answered < 100)
            crowd.send(crowd.open(), city.trackingRequest(opened++));
    }
    updates = longestGap = 0;
    const double busyBefore = processorSecondsOf(city);
    listenFor(trial.length);
    for (const auto last : updatedAt)
        longestGap = std::max(longestGap, std::chrono::duration<double>(Stopwatch::now() - last).count());
    report({{"streams", count},
            {"open_file_limit", qint64(fileLimit)},
            {"resident_kb_each", (resident() - residentBefore) / count},
            {"kernel_kb_each_for_both_ends",
             (kilobytesIn("/proc/meminfo", "SUnreclaim:") - kernelBefore) / count},
            {"updates_per_second", updates / toSeconds(trial.length)},
            {"longest_gap_seconds", longestGap},
            {"server_percent_of_a_core",
             100 * (processorSecondsOf(city) - busyBefore) / toSeconds(trial.length)}},
           "tracking streams", trial);
}

void runTrial(const QCoreApplication& application)
{
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("part", "positions or streams");
    parser.addOptions({{"tls", "Over TLS"},
                       {"dispatch", "Restaurants accept the orders, so that the planner works on them"},
                       {"seconds", "The run's length. The server backs up after 30", "N", "40"},
                       {"couriers", "The fleet", "N", "25000"},
                       {"rate", "Positions a second", "N", "25000"},
                       {"streams", "Tracking streams, each of its own order", "N", "33000"}});
    parser.process(application);
    const auto number = [&](const char* name, int least) {
        return std::max(least, parser.value(name).toInt());
    };
    const Trial trial{parser.isSet("tls"),
                      Seconds(number("seconds", 3)),
                      {.couriers = number("couriers", 1), .accepting = parser.isSet("dispatch")},
                      static_cast<double>(number("rate", 1)),
                      number("streams", 1)};
    net::http::raiseOpenFileLimit();
    if (const auto part = parser.positionalArguments().join(u' '); part == "positions")
        measurePositions(trial);
    else if (part == "streams")
        measureStreams(trial);
    else
        parser.showHelp(2);
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        tiffin::test::runTrial(application);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
