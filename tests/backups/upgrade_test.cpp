#include "store/backup_shelf.h"
#include "tests/backups/checks.h"
#include "tests/shards/country.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"
#include "workspaces/restoring.h"

#include <future>

namespace tiffin::test {

/// A later Tiffin, which has one more migration, opens a workspace of this one.
class UpgradeTest : public QObject {
    Q_OBJECT

    static Result<std::unique_ptr<store::Connection>> openLater(const QString& database,
                                                                const QByteArray& ending = {})
    {
        store::Upgrade later;
        const auto number = QString::number(later.format() + 1);
        later.files.push_back({number + "_a.sql",
                               "ALTER TABLE dishes ADD COLUMN calories BIGINT;"
                               "UPDATE dishes SET calories = 300, name = name || ' deluxe'"});
        later.files.push_back({number + "_b.sql", "CREATE TABLE home_notes (note TEXT);" + ending});
        return store::open(database, store::IfMissing::Create, later);
    }
    static std::int64_t formatIn(const QString& database)
    {
        return numberIn(database, "SELECT MAX(number) FROM tiffin_migrations");
    }

private slots:
    void oneBackupIsTakenFirstAndThisTiffinCanGoBackToIt()
    {
        Town town;
        town.addAcceptedOrder();
        const auto& home = town.database().location();
        const auto before = contentOf(home);
        auto other = std::async(std::launch::async, [&] { return refusalOf(openLater(home)); });
        QCOMPARE(refusalOf(openLater(home)), "done");
        QCOMPARE(other.get(), "done");
        QCOMPARE(numberIn(home, "SELECT SUM(calories) FROM dishes"), 1200);

        const store::BackupShelf shelf(home);
        QCOMPARE(shelf.list().size(), 1);
        QCOMPARE(shelf.list()[0].kind, BackupKind::BeforeUpgrade);
        const auto file = shelf.folder() + u'/' + shelf.list()[0].name;
        QVERIFY(formatIn(file) == store::currentFormat() && contentOf(file) == before);

        QVERIFY(refusalOf(store::open(home, store::IfMissing::Refuse)).contains("a later Tiffin"));
        const TestDatabase empty;
        const auto& place = TestDatabase::isPostgres() ? empty.location() : home;
        kept(workspaces::restoreBackup({file, place, true}));
        QVERIFY(contentOf(place) == before);
    }

    void aNewWorkspaceNeedsNoBackup()
    {
        const TestDatabase database;
        QVERIFY(openLater(database.location()));
        QCOMPARE(formatIn(database.location()), store::currentFormat() + 1);
        QVERIFY(store::BackupShelf(database.location()).list().empty());
    }

    void aMigrationThatFailsChangesNothing()
    {
        const Town town;
        const auto& home = town.database().location();
        const auto before = contentOf(home);
        QVERIFY(refusalOf(openLater(home, "UPDATE no_such_table SET name = ''")).contains("no_such_table"));
        QVERIFY(formatIn(home) == store::currentFormat() && contentOf(home) == before);
        QCOMPARE(refusalOf(openLater(home)), "done");
    }

    void withoutABackupThereIsNoMigration()
    {
        const Town town;
        const auto& home = town.database().location();
        QTemporaryDir disk;
        kept(store::BackupShelf(home).save({.folder = disk.path()}));
        disk.remove();
        QVERIFY(refusalOf(openLater(home)).contains("could not be backed up first"));
        QCOMPARE(formatIn(home), store::currentFormat());
    }

    void aFileThatTheEarlierTiffinRunsIsNotMigrated()
    {
        const QTemporaryDir folder;
        Country country(folder.filePath("home.db"));
        const auto key = country.found("Pune");
        country.serve();
        QVERIFY(refusalOf(openLater(country.home())).endsWith("Close that one first."));
        QCOMPARE(country.order(key).status, 201);
    }
};

TIFFIN_TEST(UpgradeTest)

} // namespace tiffin::test

#include "upgrade_test.moc"
