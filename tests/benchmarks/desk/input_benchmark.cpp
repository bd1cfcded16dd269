#include "simulation/city/generated_city.h"
#include "tests/benchmarks/map/staged_rush.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/refresher.h"

#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTest>
#include <benchmark/benchmark.h>

namespace tiffin::test {

namespace {

constexpr int inputsTimed = 100;

struct RushConsole {
    RushConsole()
    {
        window.resize(1920, 1080);
        window.show();
        window.selection().selectOrder(rush.aBatchedOrder());
        std::ignore = QTest::qWaitFor([this] { return window.isSettled(); }, 60'000);
    }

    QWidget* widget(const char* name) const { return window.findChild<QWidget*>(name); }

    StagedRush rush{std::make_shared<geo::StreetMap>(simulation::generateCity(900, 1)), {}};
    ui::MainWindow window{rush, nullptr};
};

RushConsole* console = nullptr;

/// Times each input until all that it changed is painted. Half a second of the rush passes before each.
void timeInputs(benchmark::State& state, const std::function<void(int)>& input)
{
    std::vector<double> waits;
    for ([[maybe_unused]] const auto round : state) {
        console->rush.advance(500ms);
        QCoreApplication::processEvents();
        const auto start = std::chrono::steady_clock::now();
        input(static_cast<int>(waits.size()));
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        const std::chrono::duration<double> wait = std::chrono::steady_clock::now() - start;
        state.SetIterationTime(wait.count());
        waits.push_back(wait.count() * 1000);
    }
    std::ranges::sort(waits);
    state.counters["p50_ms"] = waits[waits.size() / 2];
    state.counters["longest_ms"] = waits.back();
}

/// What an input may have to wait behind: every list and figure coming due at once.
void refreshEverything(benchmark::State& state)
{
    const auto refreshers = console->window.findChildren<ui::Refresher*>();
    timeInputs(state, [&](int) { std::ranges::for_each(refreshers, &ui::Refresher::refreshNow); });
}

void selectNextOrder(benchmark::State& state)
{
    timeInputs(state, [](int) { QTest::keyClick(console->widget("orders"), Qt::Key_Down); });
}

/// No row matches, so that every order, courier and restaurant is read.
void searchInVain(benchmark::State& state)
{
    QTest::mouseClick(console->widget("search"), Qt::LeftButton);
    auto* search = static_cast<QLineEdit*>(console->widget("palette"));
    timeInputs(state, [&](int) {
        search->setText("zq");
        QTest::keyClick(search, Qt::Key_X);
    });
    QTest::keyClick(search, Qt::Key_Escape);
}

void switchFilter(benchmark::State& state)
{
    timeInputs(state, [](int count) {
        QTest::mouseClick(console->widget(count % 2 == 0 ? "lackingCourier" : "allOrders"), Qt::LeftButton);
    });
}

/// The baseline: the same switch on Qt's own sorting and filtering proxy, with one word for a row.
void switchFilterOfProxyModel(benchmark::State& state)
{
    QStandardItemModel orders;
    for (const auto& order : console->rush.view().orders()) {
        auto* item = new QStandardItem(order.needsCourier() ? "unassigned" : "assigned");
        item->setData(order.status == Status::PickedUp);
        orders.appendRow(item);
    }
    QSortFilterProxyModel proxy;
    proxy.setSourceModel(&orders);
    proxy.setSortRole(Qt::UserRole + 1);
    proxy.sort(0);
    QListView list;
    list.setUniformItemSizes(true);
    list.setModel(&proxy);
    list.show();
    timeInputs(state, [&](int count) { proxy.setFilterFixedString(count % 2 == 0 ? "unassigned" : ""); });
}

void byTheClock(benchmark::internal::Benchmark* run)
{
    run->Iterations(inputsTimed)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(refreshEverything)->Apply(byTheClock);
BENCHMARK(selectNextOrder)->Apply(byTheClock);
BENCHMARK(searchInVain)->Apply(byTheClock);
BENCHMARK(switchFilter)->Apply(byTheClock);
BENCHMARK(switchFilterOfProxyModel)->Apply(byTheClock);

} // namespace

} // namespace tiffin::test

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    tiffin::ui::setUpLook(tiffin::ui::ThemeKind::Dark);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    tiffin::test::RushConsole console;
    tiffin::test::console = &console;
    benchmark::RunSpecifiedBenchmarks();
}
