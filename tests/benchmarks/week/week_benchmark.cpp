// week_benchmarks DATABASE DAYS [--console]: a small city's memory at the end of each day.

#include "scenarios/simulated_day.h"
#include "simulation/rush.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFile>
#include <malloc.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cstdio>

namespace tiffin {
namespace {

constexpr double megabyte = 1e6;

struct Memory {
    double resident = 0;
    /// SQLite's page cache fills up to its fixed size, so it is shown apart.
    double cache = static_cast<double>(sqlite3_memory_used()) / megabyte;
    double heap = static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / megabyte - cache;
};

Memory memoryNow()
{
    QFile pages("/proc/self/statm");
    const auto resident = pages.open(QFile::ReadOnly) ? pages.readAll().split(' ').value(1).toDouble() : 0;
    return {resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / megabyte};
}

Result<> liveADay(scenarios::SimulatedDay& city)
{
    for (const auto end = city.now() + 24h; city.now() < end;) {
        TIFFIN_TRY(city.runUntil(city.now() + 5min));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return {};
}

Result<> liveAWeek(const QString& database, int days, bool watched)
{
    const auto world =
        simulation::makeGeneratedRush({.couriers = 10, .ordersPerHour = 15, .diningRoom = true});
    TIFFIN_TRY(world);
    const auto city =
        scenarios::SimulatedDay::start(**world, {.database = database, .threads = 1, .measured = false});
    TIFFIN_TRY(city);
    std::optional<ui::MainWindow> console;
    if (watched)
        console.emplace((*city)->client(), nullptr).show();

    std::printf("%s\nday   events  resident MB  SQLite MB  other heap MB  since day 1\n",
                watched ? "With a console:" : "The engine and the simulator:");
    std::optional<Memory> first;
    for (int day = 1; day <= days; ++day) {
        TIFFIN_TRY(liveADay(**city));
        const auto now = memoryNow();
        first = first.value_or(now);
        std::printf("%3d %8lld %12.1f %10.1f %14.2f %+12.2f\n", day,
                    static_cast<long long>((*city)->client().view().sequence()), now.resident, now.cache,
                    now.heap, now.heap - first->heap);
        std::fflush(stdout);
    }
    return {};
}

} // namespace
} // namespace tiffin

int main(int argc, char** argv)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
    const QApplication application(argc, argv);
    tiffin::ui::setUpLook(tiffin::ui::ThemeKind::Dark);
    const auto arguments = QCoreApplication::arguments();
    const auto lived = tiffin::liveAWeek(arguments.value(1), arguments.value(2, "8").toInt(),
                                         arguments.contains("--console"));
    if (!lived)
        std::fprintf(stderr, "%s\n", qPrintable(lived.error().message));
    return lived ? 0 : 1;
}
