#include "client/packed_layout.h"
#include "client/packed_rows.h"
#include "store/migrations.h"
#include "tests/backups/checks.h"
#include "tests/promises/fixture.h"
#include "tests/promises/promise.h"
#include "tests/promises/reading.h"
#include "tests/promises/records.h"
#include "tests/support/suite.h"
#include "tests/support/test_database.h"
#include "workspaces/backing_up.h"
#include "workspaces/city_upkeep.h"
#include "workspaces/restoring.h"

#include <QJsonDocument>

namespace tiffin::test {

/// Opens what each released format wrote: in place on SQLite, and restored from its backup on PostgreSQL.
class OldWorkspaceTest : public QObject {
    Q_OBJECT

    static void workGoesOn(Reading& reading, const Fixture& fixture)
    {
        QByteArray key;
        for (const auto& [question, answer] : fixture.answers()) {
            if (question.startsWith("GET /v1/accounts "))
                key = question.section(u' ', 2).toUtf8();
        }
        const auto& view = reading.client().view();
        QVERIFY(!view.offers().empty());
        const auto offer = *view.offers().begin();
        const auto post = [&](const QByteArray& target, const QJsonObject& body) {
            return reading.call(
                {"POST", target, key, QJsonDocument(body).toJson(), {{"Idempotency-Key", target}}});
        };
        const auto answered =
            post("/v1/offers/" + QByteArray::number(qint64(offer.id.value)) + "/answer", {{"accept", true}});
        QVERIFY2(answered.status == 200, answered.body);
        const auto placed =
            post("/v1/orders", {{"restaurant_id", 1},
                                {"kind", "collection"},
                                {"customer", QJsonObject{{"name", "Asha Rao"}, {"phone", "9876543210"}}},
                                {"lines", QJsonArray{QJsonObject{{"item_id", 1}, {"quantity", 1}}}}});
        QVERIFY2(placed.status == 201, placed.body);

        const auto unaccepted = std::ranges::find(view.orders(), Status::Placed, &Order::status)->id;
        reading.pass(2min);
        waitUntil([&] { return !view.orders().find(unaccepted); });
        QCOMPARE(reading.call(
                     {"GET", "/v1/orders/" + QByteArray::number(qint64(unaccepted.value)), key})["status"],
                 "cancelled");
    }

    static void opensWhole(const Fixture& fixture)
    {
        const QTemporaryDir folder;
        const TestDatabase server;
        fixture.unpack(folder.path());
        auto home = folder.filePath("home.db");
        for (const QString file : {"home.db", "shard.db"})
            QCOMPARE(fixture.changedTables(file, folder.filePath(file)), QStringList());
        kept(workspaces::changeAddress(home, folder.filePath("shard.db")));
        if (TestDatabase::isPostgres()) {
            const auto backup = kept(workspaces::takeBackup({home, folder.filePath("backup.db")}));
            home = server.location();
            kept(workspaces::restoreBackup({.file = backup.file, .database = home, .asItIs = true}));
            for (const QString file : {"home.db", "shard.db"})
                QCOMPARE(fixture.changedTables(file, home, true), QStringList());
        }
        QCOMPARE(problemsIn(home), "");

        Reading reading(home, fixture.now());
        for (const auto& [question, answer] : fixture.answers())
            QCOMPARE(differencesFrom(answer, reading.ask(question), question).join(u'\n'), "");
        workGoesOn(reading, fixture);
        QCOMPARE(problemsIn(home), "");
    }

private slots:
    /// It also keeps the recorder working between releases.
    void whatThisVersionWritesUsesEveryTableAndOpensWhole()
    {
        if (TestDatabase::isPostgres())
            QSKIP("Fixtures are written on SQLite");
        const QTemporaryDir folder;
        const auto fresh = Fixture::record(folder.path());
        auto faults = fresh.emptyTables();
        for (const auto& [question, answer] : fresh.answers()) {
            if (answer["status"].toInt(200) / 100 != 2)
                faults << question + u' ' + answer["json"]["detail"].toString();
        }
        opensWhole(fresh);
        QVERIFY2(faults.isEmpty(), qPrintable("Empty or refused: " + faults.join(", ")));
        if (QTest::currentTestFailed())
            return;

        const QTemporaryDir released;
        QVERIFY(fresh.keepIn(released.path(), false));
        QVERIFY(!fresh.keepIn(released.path(), false));
        const auto recording = recordingAskedFor();
        if (recording != Recording::None && !fresh.keepIn(promisesFolder(), recording == Recording::Forced))
            qInfo().noquote() << fresh.name()
                              << "is recorded already, and was left alone. --force replaces it.";
    }

    void theNewestFixtureIsOfThisFormatAndUsesEveryTable()
    {
        QVERIFY(!Fixture::all().empty());
        const auto newest = Fixture::all().back();
        QVERIFY2(newest.format() == store::currentFormat(),
                 "Run scripts/record-promises for the new format.");
        QCOMPARE(newest.emptyTables().join(u' '), "");
    }

    void noReleasedMigrationHasChanged()
    {
        for (const auto& fixture : Fixture::all())
            QCOMPARE(fixture.changedMigrations(store::builtInMigrations()).join(u' '), "");
    }

    void everyFormatOpensWhole()
    {
        for (const auto& fixture : Fixture::all())
            opensWhole(fixture);
    }

    void everyFormatsSettingsAreRead()
    {
        for (const auto& fixture : Fixture::all()) {
            const auto recorded = fixture.unpackSettings();
            QVERIFY(recorded.contains("pune.db") && recorded.contains("station 3") &&
                    recorded.contains("light"));
            QCOMPARE(settingsAsRead(), recorded);
        }
    }

    void aMigrationThatIsEditedOrLosesDataIsCaught()
    {
        const auto fixture = Fixture::all().at(0);
        auto files = store::builtInMigrations();
        files.push_back({"999_later.sql", "DELETE FROM trackers; ALTER TABLE customers DROP COLUMN note; "
                                          "ALTER TABLE dishes ADD COLUMN calories BIGINT"});
        QCOMPARE(fixture.changedMigrations(files), fixture.changedMigrations(store::builtInMigrations()));
        files.front().sql += "-- tidied";
        QVERIFY(fixture.changedMigrations(files).contains("001_schema.sql"));

        const QTemporaryDir folder;
        fixture.unpack(folder.path());
        kept(store::open(folder.filePath("home.db"), store::IfMissing::Refuse))->script(files.back().sql);
        QCOMPARE(fixture.changedTables("home.db", folder.filePath("home.db")).join(u' '),
                 "customers trackers");
    }

    void aCheckpointOfAnotherLayoutIsRefusedAndNotMisread()
    {
        const auto checkpointOf = [](std::int64_t layout) {
            Packer out;
            out.write(layout);
            out.write(Timer::table);
            out.write(std::vector<std::int64_t>());
            out.write(std::vector{Timer{{1}}});
            return out.finish();
        };
        LiveView view;
        QVERIFY(!unpackRows(checkpointOf(presentLayout() + 1), {}, view));
        QVERIFY(view.rows<Timer>().empty());
        QVERIFY(unpackRows(checkpointOf(presentLayout()), {}, view));
        QCOMPARE(view.rows<Timer>().size(), 1);
    }
};

TIFFIN_TEST(OldWorkspaceTest)

} // namespace tiffin::test

#include "old_workspace_test.moc"
