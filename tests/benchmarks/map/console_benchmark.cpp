#include "scenarios/demo.h"
#include "simulation/city/generated_city.h"
#include "simulation/rush.h"
#include "tests/benchmarks/map/pan_meter.h"
#include "tests/benchmarks/map/staged_rush.h"
#include "ui/map/map_view.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QTest>
#include <benchmark/benchmark.h>

namespace tiffin::test {

namespace {

constexpr QSize screen(1920, 1080);

StagedRush& rush()
{
    static StagedRush staged(std::make_shared<geo::StreetMap>(simulation::generateCity(900, 1)), {});
    return staged;
}

void advanceRush(Millis span)
{
    rush().advance(span);
}

void reportPan(benchmark::State& state, QWidget& ground, Seconds span,
               const std::function<void(Millis)>& live)
{
    PanTimes times;
    for ([[maybe_unused]] const auto round : state)
        times = static_cast<PanMeter*>(qApp)->pan(ground, span, live);
    state.counters["frames"] = static_cast<double>(times.frames.size());
    state.counters["p50_ms"] = times.frames[times.frames.size() / 2];
    state.counters["p99_ms"] = times.frames[times.frames.size() * 99 / 100];
    state.counters["longest_wait_ms"] = times.waits.back();
}

void zoomTo(ui::MapView& map, double metresPerPixel)
{
    const auto settle = [&] { std::ignore = QTest::qWaitFor([&] { return map.isSettled(); }, 60'000); };
    settle();
    const int steps =
        qRound(std::log2(map.camera().metresPerPixel() / metresPerPixel) * ui::map::Camera::stepsPerDoubling);
    const auto middle = map.rect().center();
    QWheelEvent wheel(middle, map.mapToGlobal(middle), {}, {0, 60 * steps}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&map, &wheel);
    settle();
}

/// The whole console, with a batch selected. The argument is metres to a pixel.
void panConsoleShowing(benchmark::State& state, const QStringList& layers)
{
    ui::MainWindow console(rush(), nullptr);
    for (auto* layer : console.findChildren<QAction*>(QRegularExpression("^layer"))) {
        // Unheard, so that the user's own switches are not written over.
        const QSignalBlocker quietly(layer);
        layer->setChecked(layers.contains(layer->objectName()));
    }
    auto& map = *console.findChild<ui::MapView*>();
    console.resize(screen);
    console.show();
    console.selection().selectOrder(rush().aBatchedOrder());
    map.frameCity();
    zoomTo(map, static_cast<double>(state.range(0)));
    reportPan(state, map, 10s, advanceRush);
}

void panConsole(benchmark::State& state)
{
    panConsoleShowing(state, {});
}

void panConsoleWithLayers(benchmark::State& state)
{
    panConsoleShowing(state, {"layerZones", "layerBalance", "layerOffers"});
}

/// The same beside the real engine, planner and simulator, which share the cores with it, over four of the
/// planner's ticks. Living up to the full rush first takes some minutes.
void panConsoleBesideEngine(benchmark::State& state)
{
    scenarios::Demo demo(
        [] { return simulation::makeGeneratedRush({.couriers = 24'000, .ordersPerHour = 50'400}); },
        {.speed = 1, .opensAfter = 45min});
    if (const auto opened = demo.open(); !opened)
        return state.SkipWithError(qPrintable(opened.error().message));
    demo.setPaused(true);
    ui::MainWindow console(demo.client(), &demo);
    auto& map = *console.findChild<ui::MapView*>();
    console.resize(screen);
    console.show();
    console.selectABatch();
    map.frameCity();
    zoomTo(map, static_cast<double>(state.range(0)));
    demo.setPaused(false);
    reportPan(state, map, 60s, [](Millis) {});
    state.counters["live_orders"] = static_cast<double>(demo.client().view().orders().size());
}

/// The baseline: Qt's own scene graph, with a still, plain dot for each marker and no streets or words.
void panGraphicsView(benchmark::State& state)
{
    const double scale = 1.0 / static_cast<double>(state.range(0));
    QGraphicsScene scene(-30'000, -30'000, 60'000, 60'000);
    const auto addDot = [&](GeoPoint location, double radius, Qt::GlobalColor colour) {
        const auto point = rush().streetMap()->projection.toPlane(location) * scale;
        scene.addEllipse(-radius, -radius, 2 * radius, 2 * radius, Qt::NoPen, colour)
            ->setPos(point.x, -point.y);
    };
    for (const auto& restaurant : rush().view().restaurants())
        addDot(restaurant.location, 6, Qt::red);
    for (const auto& details : rush().view().details())
        addDot(*details.dropoff, 4, Qt::gray);
    for (const auto& fix : rush().feed().positions)
        addDot(fix.location, 6, Qt::green);

    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    view.setDragMode(QGraphicsView::ScrollHandDrag);
    // Couriers move in every frame, so none of the last one could be scrolled into place.
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    view.resize(screen);
    view.show();
    view.centerOn(0, 0);
    QCoreApplication::processEvents();
    reportPan(state, *view.viewport(), 10s, advanceRush);
}

void once(benchmark::internal::Benchmark* run)
{
    run->ArgName("metres_a_pixel")->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(panConsole)->Apply(once)->Arg(32)->Arg(8)->Arg(2);
BENCHMARK(panConsoleWithLayers)->Apply(once)->Arg(32)->Arg(8)->Arg(2);
BENCHMARK(panGraphicsView)->Apply(once)->Arg(32)->Arg(8)->Arg(2);
BENCHMARK(panConsoleBesideEngine)->Apply(once)->Arg(2);

} // namespace

} // namespace tiffin::test

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    tiffin::test::PanMeter application(argc, argv);
    tiffin::ui::setUpLook(tiffin::ui::ThemeKind::Dark);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
}
