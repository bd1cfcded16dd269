#include "scenarios/demo_history.h"

#include "scenarios/demo.h"
#include "scenarios/scratch_folder.h"
#include "service/check.h"
#include "simulation/rush.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class DemoHistoryTest : public QObject {
    Q_OBJECT

    static Result<std::unique_ptr<simulation::World>> village()
    {
        return simulation::makeGeneratedRush({.ordersPerHour = 20});
    }

private slots:
    void aDemoWithoutAPastMakesOneAndTheNextCarriesOnFromIt()
    {
        const QTemporaryDir shelf;
        const scenarios::DemoOptions options{.opensAfter = 10min, .history = {{shelf.path()}, shelf.path()}};
        scenarios::Demo first(village, options);
        QVERIFY(first.open());
        first.setPaused(true);
        QVERIFY(first.historyProgress() < 1.0);
        QTRY_VERIFY_WITH_TIMEOUT(first.historyProgress() == 1.0, 600'000);

        const auto history = scenarios::findHistory(**village(), {shelf.path()});
        const auto past = store::connect(scenarios::historyDatabaseIn(history), store::IfMissing::Refuse);
        const auto report = service::check(**past);
        QVERIFY(report && report->problems.empty() && report->orders > 200);

        scenarios::Demo second(village, options);
        QVERIFY(second.open());
        QVERIFY(!second.historyProgress());
        const auto& view = second.client().view();
        QCOMPARE(view.restaurants().size(), first.client().view().restaurants().size());
        QCOMPARE(view.couriers().size(), first.client().view().couriers().size());
        QVERIFY(std::ranges::all_of(view.couriers(), &Courier::onShift));
        QVERIFY(!view.orders().empty());
        QVERIFY(std::ranges::all_of(view.orders(),
                                    [&](const Order& order) { return order.id.value > report->orders; }));
        QCOMPARE(view.city().settings.dispatch.policy, Policy::Genetic);
        QCOMPARE(service::check(**past)->events, report->events);

        const auto another = simulation::makeGeneratedRush({.seed = 2, .ordersPerHour = 20});
        QVERIFY(scenarios::findHistory(**another, {shelf.path()}).isEmpty());
    }

    void aPastThatIsStoppedLeavesNothing()
    {
        const QTemporaryDir shelf;
        const auto made = scenarios::shelveHistory(**village(), shelf.path(), 1,
                                                   [](const QString&, double done) { return done < 0.03; });
        QCOMPARE(made.error().code, ErrorCode::Stopped);
        QVERIFY(QDir(shelf.path()).isEmpty());
    }

    void theFolderOfAKilledDemoIsClearedAndARunningOnesIsNot()
    {
        const QTemporaryDir parent;
        const auto running = scenarios::ScratchFolder::makeIn(parent.path());
        const auto abandoned = parent.filePath("tiffin-scratch-killed");
        QVERIFY(QDir().mkpath(abandoned + "/files"));
        QVERIFY(scenarios::ScratchFolder::makeIn(parent.path()));
        QVERIFY(!QFileInfo::exists(abandoned));
        QVERIFY(QFileInfo::exists((*running)->path()));
    }
};

TIFFIN_TEST(DemoHistoryTest)

} // namespace tiffin::test

#include "demo_history_test.moc"
