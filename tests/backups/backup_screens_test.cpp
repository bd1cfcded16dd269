#include "app/desktop/remote_session.h"
#include "tests/backups/checks.h"
#include "tests/shards/country.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/setup/owner.h"
#include "ui/backups/backup_notice.h"
#include "ui/forms/record_table.h"
#include "ui/shell/main_window.h"
#include "workspaces/backing_up.h"
#include "workspaces/backup_keeper.h"

#include <QApplication>
#include <QSpinBox>

namespace tiffin::test {

class BackupScreensTest : public QObject {
    Q_OBJECT

    static void picture(QWidget& widget, const QString& name)
    {
        savePictures(widget, name, [] { QTest::qWait(100); });
    }
    static QString openPune(Owner& owner)
    {
        auto home = owner.path("pune.db");
        Country(home).found("Pune");
        owner.launch();
        owner.launcher().open(home);
        owner.session().window().resize(1280, 720);
        return home;
    }
    static void addCourier(const Owner& owner)
    {
        owner.session().client().send(Actor::administrator(), AddCourier{"Ravi"}, &owner.session(),
                                      [](const auto&) {});
        owner.await("Ravi", [&] { return !owner.view().couriers().empty(); });
    }

private slots:
    void anOwnerBacksUpAndRestoresFromManage()
    {
        Owner owner;
        const auto home = openPune(owner);
        owner.session().window().showSection("backups");
        owner.awaitText("There is no backup yet");
        picture(owner.session().window(), "backups-empty");
        const auto now = owner.session().client().now();
        for (const auto& label :
             {store::BackupLabel{BackupKind::Scheduled, now - 5h}, {BackupKind::BeforeUpgrade, now - 90h}})
            kept(workspaces::takeBackup({.database = home, .label = label}));
        owner.click("backUpNow");
        owner.awaitText("Last backup: now");
        QCOMPARE(owner.find<ui::RecordTable>("backups").records().total(), 3);
        picture(owner.session().window(), "backups");

        addCourier(owner);
        owner.click("restoreBackup");
        owner.click("confirm");
        owner.awaitText("All that happened since is lost");
        picture(*QApplication::activeModalWidget(), "restore");
        owner.click("confirm");
        owner.awaitText("The backup is restored.");
        QVERIFY(owner.view().couriers().empty());
        QCOMPARE(store::BackupShelf(home).list().size(), 4);
        picture(owner.session().window(), "restored");
    }

    void aRestoreThatFailsOpensTheWorkspaceAgain()
    {
        Owner owner;
        const auto home = openPune(owner);
        addCourier(owner);
        owner.launcher().restore(owner.save("letter.db", "Dear Asha"), home);
        owner.awaitText("letter.db cannot be restored");
        QCOMPARE(owner.view().couriers().size(), 1);
    }

    void theScheduleIsChangedAndAFailureIsShown()
    {
        Owner owner;
        const auto home = openPune(owner);
        auto& window = owner.session().window();
        window.showSection("backups");
        owner.awaitText("There is no backup yet");
        owner.click("scheduleBackups");
        owner.find<QSpinBox>("backupsKept").setValue(5);
        owner.type("backupsFolder", owner.path("disk"));
        owner.click("confirm");
        owner.awaitText("is not a folder that Tiffin can write in");
        picture(*QApplication::activeModalWidget(), "schedule");
        QVERIFY(QDir().mkpath(owner.path("disk")));
        owner.click("confirm");
        owner.awaitText("Folder: " + owner.path("disk"));
        QCOMPARE(store::BackupShelf(home).settings().schedule.keep, 5);

        QVERIFY(QDir().rmdir(owner.path("disk")));
        auto* notice = new ui::BackupNotice(owner.session().client(), 10ms);
        window.addNotice(notice);
        owner.click("backUpNow");
        owner.await("the notice", [&] { return notice->text().startsWith("The last backup failed."); });
        owner.find("backupTrouble");
        picture(window, "backups-failed");
    }

    void aWorkspaceThatDoesNotOpenOffersItsBackups()
    {
        Owner owner;
        const auto home = openPune(owner);
        addCourier(owner);
        kept(workspaces::takeBackup({home}));
        owner.quit();
        spoil(home);
        owner.launch();
        owner.find("restoreUnopened");
        picture(owner.launcher().welcomeWindow(), "unopened");
        owner.click("restoreUnopened");
        owner.click("confirm");
        owner.awaitText("The file in its place cannot be read");
        picture(*QApplication::activeModalWidget(), "restore-unopened");
        owner.click("confirm");
        QCOMPARE(owner.view().couriers().size(), 1);
    }

    void theWelcomePageBringsABackupToANewComputer()
    {
        Owner owner;
        Country(owner.path("old.db")).found("Pune");
        const auto backup = kept(workspaces::takeBackup({owner.path("old.db"), owner.path("stick.db")}));
        owner.launch();
        owner.click("restore");
        owner.click("confirm");
        owner.awaitText("Choose the backup's file.");
        owner.type("restorePlace", owner.path("new.db"));
        owner.type("backupFile", backup.file);
        owner.click("confirm");
        owner.awaitText("nothing is replaced");
        owner.click("confirm");
        QCOMPARE(owner.view().city().name, "Pune");
        QCOMPARE(owner.session().workspace().database(), owner.path("new.db"));
    }

    void aRemoteAdministratorBacksUpButNeitherRestoresNorChoosesTheFolder()
    {
        const Owner owner;
        Country country(owner.path("pune.db"));
        const auto key = country.found("Pune");
        country.serve();
        const SystemClock clock;
        auto client = std::make_unique<net::RemoteClient>(Pairing{country.server().url(), {}, key}, clock);
        waitUntil([&] { return client->isOpen(); });
        app::RemoteSession session(std::move(client), clock);
        session.show(ui::View::Manage);
        session.window().showSection("backups");
        owner.click("backUpNow");
        owner.awaitText("Last backup:");
        QVERIFY(!owner.sees("restoreBackup"));
        owner.click("scheduleBackups");
        QVERIFY(!owner.sees("backupsFolder"));
        owner.find<QSpinBox>("backupsKept").setValue(7);
        owner.click("confirm");
        waitUntil([&] { return country.workspace().backups().state().schedule.keep == 7; });
    }
};

TIFFIN_TEST(BackupScreensTest)

} // namespace tiffin::test

#include "backup_screens_test.moc"
