// Two nights' boards of a great many restaurants on the real engine, while orders are placed beside them.
//
// The restaurants and their zones are written straight to the database once the engine runs, so its live view
// holds only the one that takes the orders. Neighbouring ids lie in different zones.

#include "core/random.h"
#include "core/statistics.h"
#include "geo/plane_travel.h"
#include "protocol/points.h"
#include "service/direct_client.h"
#include "service/engine.h"
#include "store/migrations.h"
#include "tests/points/wound_clock.h"
#include "workflows/workflows.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace tiffin::test {
namespace {

constexpr std::int64_t groupSize = 100;
constexpr std::int64_t zonesInRow = 125;
constexpr double zoneDegrees = 0.01;
constexpr GeoPoint corner{18, 73};
constexpr auto betweenOrders = 71ms;
/// A Tuesday.
constexpr Time firstNoon = std::chrono::sys_days(std::chrono::year(2026) / 3 / 10) + 12h;

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printSpread(const char* what, const std::vector<double>& milliseconds)
{
    std::printf("  %-34s %6zu, median %.3f ms, 99th percentile %.3f ms, longest %.1f ms\n", what,
                milliseconds.size(), quantileOf(milliseconds, 0.5).value_or(0),
                quantileOf(milliseconds, 0.99).value_or(0), quantileOf(milliseconds, 1).value_or(0));
    std::fflush(stdout);
}

template <class T>
void insist(const Result<T>& outcome)
{
    if (!outcome)
        qFatal("%s", qPrintable(outcome.error().message));
}

void addZones(store::Transaction& tx, std::int64_t zones)
{
    for (std::int64_t index = 0; index < zones; ++index) {
        const auto [row, column] = std::div(index, zonesInRow);
        const double south = corner.lat + static_cast<double>(row) * zoneDegrees;
        const double west = corner.lon + static_cast<double>(column) * zoneDegrees;
        const double north = south + zoneDegrees, east = west + zoneDegrees;
        tx.add(Zone{.name = "Zone " + QString::number(index + 1),
                    .rings = {{{south, west}, {south, east}, {north, east}, {north, west}}}});
    }
}

/// Copies of the first, each with points in the week and the month, some of them from the second day.
void addRestaurants(store::Transaction& tx, std::int64_t zones)
{
    const std::map<std::string, QString> own{{"id", "n"},
                                             {"name", "'Restaurant ' || n"},
                                             {"location_lat", QString("%1 + (n * 7919 % %2 / %3 + 0.5) * %4")
                                                                  .arg(corner.lat)
                                                                  .arg(zones)
                                                                  .arg(zonesInRow)
                                                                  .arg(zoneDegrees)},
                                             {"location_lon", QString("%1 + (n * 7919 % %2 % %3 + 0.5) * %4")
                                                                  .arg(corner.lon)
                                                                  .arg(zones)
                                                                  .arg(zonesInRow)
                                                                  .arg(zoneDegrees)}};
    std::string names = "city_id", values = "city_id";
    for (const auto& column : store::Mapping<Restaurant>::table().columns) {
        names += ", " + column;
        values += ", " + (own.contains(column) ? own.at(column).toStdString() : column);
    }
    tx.execute("WITH RECURSIVE numbers(n) AS (SELECT CAST(2 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers "
               "WHERE n <= ?) "
               "INSERT INTO restaurants (" +
                   names + ") SELECT " + values +
                   " FROM numbers, (SELECT * FROM restaurants WHERE id = 1 LIMIT 1) model",
               zones * groupSize);
    tx.execute("INSERT INTO scorecards SELECT city_id, id, 0, '', NULL FROM restaurants");
    tx.execute(
        "INSERT INTO point_balances SELECT city_id, id, period, base + id * 2654435761 % 100003 % base "
        "FROM scorecards CROSS JOIN (SELECT '2026-03' AS period, 3000 AS base UNION ALL SELECT '2026-W11', "
        "600) p");
    tx.execute("INSERT INTO point_days SELECT city_id, id, '2026-03-11', 'food_ready', id % 61, 1, 0 FROM "
               "scorecards");
}

class BusyCity {
public:
    BusyCity(const QString& database, std::int64_t zones)
    {
        auto connection = store::open(database, store::IfMissing::Create).value();
        const City draft{{}, "Everywhere", "UTC", *Currency::fromCode(u"INR"), "IN", {.acceptWithin = {}}};
        const auto city = workflows::foundCity(*connection, draft, m_clock.now()).value();
        m_engine =
            service::Engine::start(store::open(database, store::IfMissing::Refuse).value(), city.id, m_clock,
                                   std::make_unique<geo::PlaneTravel>(geo::Projection(corner)))
                .value();
        m_client = std::make_unique<service::DirectClient>(*m_engine, nullptr, "orders");
        m_client->send(Actor::administrator(),
                       AddRestaurant{.name = "Spice Route",
                                     .location = {corner.lat - zoneDegrees, corner.lon},
                                     .menu = {{.name = "Dal", .price = {12'000, city.currency}}}});
        m_engine->drain();
        insist(store::transact(*connection, store::Access::Write, [&] {
            store::Transaction tx(*connection, city);
            addZones(tx, zones);
            addRestaurants(tx, zones);
        }));
        connection->scrub();
        m_beats.callOnTimeout([this] { m_engine->advance(); });
        m_beats.start(250ms);
    }

    /// Each is timed from when it was due, so a stall counts against every order that it keeps waiting.
    std::vector<double> placeOrdersUntil(const std::function<bool()>& done)
    {
        std::vector<double> latencies;
        QEventLoop loop;
        QElapsedTimer watch;
        std::int64_t sent = 0;
        bool over = false;
        QTimer arrivals;
        arrivals.setTimerType(Qt::PreciseTimer);
        arrivals.callOnTimeout([&] {
            for (; !over && sent * betweenOrders.count() <= watch.elapsed(); ++sent) {
                m_client->send(
                    Actor::customer(),
                    PlaceOrder{{1}, OrderKind::Collection, {"Asha Rao", "9876543210"}, {}, {{{1}}}}, &loop,
                    [&, due = static_cast<double>(sent * betweenOrders.count())](const Result<Order>& order) {
                        insist(order);
                        latencies.push_back(millisecondsOf(watch) - due);
                    });
                over = done();
            }
            if (over && std::ssize(latencies) == sent)
                loop.quit();
        });
        watch.start();
        arrivals.start(1ms);
        loop.exec();
        return latencies;
    }

    void runNight(const char* title, const QString& day)
    {
        m_clock.advance(24h);
        QElapsedTimer watch;
        watch.start();
        const auto latencies = placeOrdersUntil([&] {
            return valueOf("SELECT COUNT(*) FROM board_runs WHERE through = '" + day.toStdString() + "'") > 0;
        });
        const double seconds = millisecondsOf(watch) / 1000;
        std::printf("%s: %lld rows of weekly and monthly boards in %.1f s\n", title,
                    static_cast<long long>(valueOf("SELECT COUNT(*) FROM board_rows")), seconds);
        printSpread("Orders placed meanwhile:", latencies);
    }

    /// Of restaurants or zones taken by chance, through the engine's door.
    template <class Draft>
    std::vector<double> timeQueries(std::int64_t among, const Draft& draft)
    {
        Random luck(1);
        std::vector<double> times;
        for (int each = 0; each < 5000; ++each) {
            QElapsedTimer watch;
            watch.start();
            const auto index = static_cast<std::int64_t>(luck.below(static_cast<std::size_t>(among)));
            m_engine->submit(Request::of(Actor::dispatcher(), draft(index)), insist<std::any>);
            m_engine->drain();
            times.push_back(millisecondsOf(watch));
        }
        return times;
    }

private:
    std::int64_t valueOf(const std::string& sql)
    {
        std::int64_t value = 0;
        insist(
            m_engine->read([&](store::Transaction& tx) { value = tx.value<std::int64_t>(sql).value_or(0); }));
        return value;
    }

    WoundClock m_clock{firstNoon};
    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<Client> m_client;
    QTimer m_beats;
};

void runBoards(const QString& database, std::int64_t zones)
{
    BusyCity city(database, zones);
    std::printf("%lld restaurants in zones of 100, and 14 orders a second\n",
                static_cast<long long>(zones) * groupSize);
    printSpread("Orders placed with no boards due:",
                city.placeOrdersUntil([left = 100]() mutable { return --left == 0; }));
    city.runNight("The first night, which seats every restaurant", "2026-03-10");
    city.runNight("The next night", "2026-03-11");
    printSpread("One restaurant's view:", city.timeQueries(zones * groupSize, [](std::int64_t index) {
        return GetBoardView{{index + 2}};
    }));
    printSpread("A whole board, for comparison:", city.timeQueries(zones, [](std::int64_t index) {
        return ListBoardRows{.zoneId = ZoneId{index + 1}};
    }));
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument(
        "database", "A SQLite file that does not exist yet, or an empty postgresql:// database.");
    parser.addOption({"restaurants", "How many: 100 or more.", "N", "1500000"});
    parser.process(application);
    const auto zones = parser.value("restaurants").toLongLong() / tiffin::test::groupSize;
    if (parser.positionalArguments().size() != 1 || zones < 1)
        parser.showHelp(2);
    tiffin::test::runBoards(parser.positionalArguments().front(), zones);
}
