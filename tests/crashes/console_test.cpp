#include "tests/crashes/faulty_disk.h"
#include "tests/crashes/own_workspace.h"
#include "tests/remote/far_screen.h"
#include "tests/setup/made_up_region.h"
#include "tests/support/pictures.h"
#include "tests/ui/setup/owner.h"
#include "ui/setup/obstacle_notice.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/shell/main_window.h"
#include "workspaces/founding.h"

namespace tiffin::test {

class ConsoleTest : public QObject {
    Q_OBJECT

    static QString addCourier(const Owner& owner)
    {
        std::optional<QString> outcome;
        auto& client = owner.session().client();
        client.send(Actor::administrator(), AddCourier{"Ravi"}, &client,
                    [&](const Result<Courier>& reply) { outcome = reply ? "done" : reply.error().message; });
        owner.await("the answer", [&] { return outcome.has_value(); });
        return *outcome;
    }

private slots:
    void aNoticeStandsWhileTheDiskIsFull()
    {
        const FaultyDisk disk;
        Owner owner;
        const auto plan = millbrookPlan(owner.path("coop.db"));
        ui::rememberWorkspace({plan.database,
                               workspaces::foundWorkspace(plan, workspaces::FirstKey::None)->city.id,
                               "Millbrook"});
        owner.launch();
        QCOMPARE(addCourier(owner), "done");

        FaultyDisk::setFull(true);
        QVERIFY(addCourier(owner).contains("disk is full"));
        const auto& notice = owner.find<ui::NoticeBar>("obstacle");
        QVERIFY(notice.text().contains("Free some space") && notice.text().endsWith("goes on by itself."));
        owner.wait(1min);
        owner.await("it to be said once", [&] { return !owner.sees("trouble"); });
        QVERIFY(notice.isVisible() && !notice.findChild<QWidget*>("dismiss")->isVisible());
        savePictures(*notice.window(), "disk-full");

        FaultyDisk::setFull(false);
        owner.wait(1s);
        owner.await("the notice to go", [&] { return !owner.sees("obstacle") && !owner.sees("trouble"); });
        QCOMPARE(addCourier(owner), "done");
        QCOMPARE(owner.view().couriers().size(), 2);
    }

    void aScreenOnAnotherComputerShowsItToo()
    {
        const FaultyDisk disk;
        ServedTown town;
        FarScreen screen(town, town.keyFor(AccountKind::Dispatcher));
        const ui::ObstacleNotice notice(screen.client);
        FaultyDisk::setFull(true);
        QCOMPARE(screen.send(Actor::dispatcher(), town.draftOrder()).error().code, ErrorCode::DiskFull);
        town.advance(1s);
        waitUntil([&] { return notice.text().contains("disk is full"); });
        FaultyDisk::setFull(false);
        town.advance(1s);
        waitUntil([&] { return notice.text().isEmpty(); });
    }

    void aWorkspaceThatIsHeldOrDamagedIsNotOpened()
    {
        const OwnWorkspace workspace;
        Owner owner;
        ui::rememberWorkspace({workspace.file(), CityId{1}, "Pune"});
        const auto server = workspace.serve();
        workspace.get(*server, "/v1/health");
        owner.launch();
        owner.awaitText("tiffin --connect " + server->url());
        server->stop(SIGTERM);

        QFile::resize(workspace.file(), QFile(workspace.file()).size() / 2);
        const auto before = workspace.contents();
        owner.launch();
        owner.awaitText("restore the latest backup");
        QVERIFY(workspace.contents() == before);
    }
};

TIFFIN_TEST(ConsoleTest)

} // namespace tiffin::test

#include "console_test.moc"
