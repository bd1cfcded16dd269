// Usage: history_benchmarks FOLDER [ORDERS]
// Times start-up, live queues and pages of history with ORDERS past orders (default ten million) beside ten
// thousand, and then a month's reports and jumps of the rewind. The databases stay in FOLDER for the next
// run.

#include "core/statistics.h"
#include "history/moments.h"
#include "protocol/reports.h"
#include "tests/reports/bulk_past.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>

#include <cstdio>

namespace tiffin::test {
namespace {

/// A month is a little over a million orders.
constexpr std::int64_t ordersEachDay = 68 * 512;

double millisTaken(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(std::vector<double> times)
{
    return *quantileOf(std::move(times), 0.5);
}

std::unique_ptr<OldCity> openCity(const QDir& folder, std::int64_t orders)
{
    const OldCitySize size{(orders + 511) / 512 * 512, ordersEachDay, 2000, 2500, 900};
    const auto path = folder.filePath(QString("past-%1.db").arg(size.orders));
    if (!QFile::exists(path)) {
        // A run that is cut short leaves nothing that the next would take for finished.
        const QString draft = path + ".part";
        for (const auto* ending : {"", "-wal", "-shm"})
            QFile::remove(draft + ending);
        const double took = millisTaken([&] { const OldCity written(draft, size); });
        QFile::rename(draft, path);
        std::printf("wrote %lld orders in %.0f s, %lld MB\n", static_cast<long long>(size.orders),
                    took / 1000, QFileInfo(path).size() / 1'000'000);
    }
    return std::make_unique<OldCity>(path, size);
}

/// The two take turns, so that the machine's moods fall on both.
void compare(const char* name, int rounds, const std::function<void(int city)>& work)
{
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 2 * rounds; ++round)
        times.at(round % 2).push_back(millisTaken([&] { work(round % 2); }));
    std::printf("%-42s %9.3f %9.3f %6.2f\n", name, medianOf(times[0]), medianOf(times[1]),
                medianOf(times[1]) / medianOf(times[0]));
}

void timeReports(OldCity& city)
{
    const ReportFilter month{"2026-03-01", "2026-03-30"};
    auto narrow = month;
    narrow.restaurantId = RestaurantId{1};
    std::printf("\n%-26s %9s %9s %9s %15s\n", "a month's report, ms", "orders", "first", "median",
                "one restaurant");
    for (std::size_t index = 0; index < namesOf<ReportKind>().size(); ++index) {
        const auto kind = static_cast<ReportKind>(index);
        CityReport report;
        const auto open = [&](const ReportFilter& filter) {
            return millisTaken([&] {
                report = std::any_cast<CityReport>(
                    city.must(Request::of(Actor::dispatcher(), GetReport{kind, filter})));
            });
        };
        const double narrowed = medianOf({open(narrow), open(narrow), open(narrow)});
        city.restart();
        const std::vector times{open(month), open(month), open(month)};
        std::printf("%-26s %9lld %9.0f %9.0f %15.0f\n", nameOf(kind).c_str(),
                    static_cast<long long>(report.orders), times.front(), medianOf(times), narrowed);
    }
}

void timeJumps(OldCity& city)
{
    constexpr int jumps = 29;
    std::vector<double> times;
    std::size_t mostLive = 0;
    for (int jump = 0; jump < jumps; ++jump) {
        const auto at = city.recentStretchBegan() + std::chrono::minutes(1 + jump * 11 % jumps);
        times.push_back(millisTaken([&] {
            std::ignore = city.engine().read([&](store::Transaction& tx) {
                mostLive = std::max(mostLive, history::viewAt(tx, at).value().orders().size());
            });
        }));
    }
    std::printf("\na rewind jump, from the query to a whole view of up to %zu live orders: median %.0f ms, "
                "worst %.0f ms\n",
                mostLive, medianOf(times), std::ranges::max(times));
}

void run(const QDir& folder, std::int64_t orders)
{
    const std::array cities{openCity(folder, busyEvening), openCity(folder, orders)};
    const std::array queries{cities[0]->hotQueries(), cities[1]->hotQueries()};
    std::printf("\n%-42s %9lld %9lld %6s\n", "median ms, by past orders", static_cast<long long>(busyEvening),
                static_cast<long long>(orders), "ratio");
    compare("stopping and starting", 7, [&](int city) { cities.at(city)->restart(); });
    for (std::size_t index = 0; index < queries[0].size(); ++index)
        compare(queries[0][index].name, 51,
                [&](int city) { cities.at(city)->must(queries.at(city)[index].request); });
    timeReports(*cities[1]);
    timeJumps(*cities[1]);
}

} // namespace
} // namespace tiffin::test

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto words = QCoreApplication::arguments();
    const auto orders = words.value(2, "10000000").toLongLong();
    if (words.size() < 2 || orders < tiffin::test::busyEvening || !QDir().mkpath(words[1])) {
        std::fputs("Usage: history_benchmarks FOLDER [ORDERS, at least 10240]\n", stderr);
        return 2;
    }
    tiffin::test::run(QDir(words[1]), orders);
}
