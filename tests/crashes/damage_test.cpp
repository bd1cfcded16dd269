#include "geo/plane_travel.h"
#include "service/engine.h"
#include "store/inspection.h"
#include "tests/crashes/own_workspace.h"
#include "tests/engine/expect.h"

namespace tiffin::test {
namespace {

constexpr qsizetype pageSize = 4096;
constexpr qsizetype logHeader = 32;
constexpr qsizetype frameSize = 24 + pageSize;

void overwrite(const QString& path, qint64 at, qsizetype bytes)
{
    QFile file(path);
    if (!file.open(QFile::ReadWrite) || !file.seek(at) || file.write(QByteArray(bytes, '\xA5')) != bytes)
        throw std::runtime_error("Cannot overwrite " + path.toStdString());
}

/// The first page of a table, and of each of its indexes.
void overwriteRoots(const QString& database, const QByteArray& table)
{
    std::vector<qint64> pages;
    store::connect(database, store::IfMissing::Refuse)
        .value()
        ->run("SELECT rootpage FROM sqlite_master WHERE tbl_name = ? AND rootpage > 0", store::Values{table},
              [&](const store::Cursor& row) { pages.push_back(row.integer(0)); });
    for (const auto page : pages)
        overwrite(database, (page - 1) * pageSize, pageSize);
}

void runScript(const QString& database, const QByteArray& sql)
{
    store::connect(database, store::IfMissing::Create).value()->script(sql);
}

/// Leaves the files as a program would that was killed after these statements.
void killAfter(const QString& database, const QByteArray& sql)
{
    std::map<QString, QByteArray> left;
    {
        const auto connection = store::connect(database, store::IfMissing::Create).value();
        connection->script(sql);
        for (const auto& name : {database, QString(database + "-wal")})
            left[name] = readFile(name);
    }
    for (const auto& [name, content] : left)
        writeFile(name, content);
}

void killAfterThreeCommits(const QString& database)
{
    killAfter(database, "INSERT INTO counters VALUES (1, 'a', 1); INSERT INTO counters VALUES (1, 'b', 1);"
                        "INSERT INTO counters VALUES (1, 'c', 1)");
}

struct Harm {
    const char* name;
    const char* cause;
    void (*inflict)(const QString& file);
    /// Whether it is tried on every command, or on two.
    bool onAll = false;
};

const std::vector<Harm>& harms()
{
    constexpr auto foreign =
        "PRAGMA journal_mode = WAL; CREATE TABLE songs (title); INSERT INTO songs VALUES (1)";
    constexpr auto later = "INSERT INTO tiffin_migrations VALUES (999)";
    static const std::vector<Harm> all{
        {"garbage", "not a database", [](const QString& file) { writeFile(file, QByteArray(9000, 'x')); }},
        {"one byte", "not a database", [](const QString& file) { writeFile(file, "x"); }},
        {"an overwritten header", "not a database", [](const QString& file) { overwrite(file, 0, 100); }},
        {"an overwritten page size", "it is damaged", [](const QString& file) { overwrite(file, 16, 8); }},
        {"an overwritten schema", "it is damaged", [](const QString& file) { overwrite(file, 100, 2000); }},
        {"an overwritten page", "it is damaged", [](const QString& file) { overwriteRoots(file, "bills"); },
         true},
        {"half of it", "it is damaged",
         [](const QString& file) { QFile::resize(file, QFile(file).size() / 2); }},
        {"half of it, with a log", "cut short",
         [](const QString& file) {
             killAfterThreeCommits(file);
             QFile::resize(file, QFile(file).size() / 2);
         }},
        {"none of it, with a log", "cut short",
         [](const QString& file) {
             killAfterThreeCommits(file);
             QFile::resize(file, 0);
         }},
        {"a log's overwritten header", "-wal file",
         [](const QString& file) {
             killAfterThreeCommits(file);
             overwrite(file + "-wal", 0, logHeader);
         }},
        {"a log's overwritten commit", "-wal file",
         [](const QString& file) {
             killAfterThreeCommits(file);
             overwrite(file + "-wal", logHeader + 1000, 8);
         },
         true},
        {"another program's", "another program's tables",
         [](const QString& file) { QFile::remove(file), runScript(file, foreign); }},
        {"another program's, with a log", "another program's tables",
         [](const QString& file) { QFile::remove(file), killAfter(file, foreign); }, true},
        {"a later Tiffin's", "a later Tiffin wrote it", [](const QString& file) { runScript(file, later); }},
        {"a later Tiffin's, with a log", "a later Tiffin wrote it",
         [](const QString& file) { killAfter(file, later); }, true}};
    return all;
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

    static QStringList commandLines()
    {
        return {"check",
                "serve --listen 127.0.0.1:0",
                "init --city Nashik --timezone Asia/Kolkata --currency INR --country IN",
                "map --osm streets.osm",
                "simulate --minutes 1 --couriers 2",
                "what-if",
                "import couriers couriers.csv",
                "export couriers --out all.csv",
                "recover",
                "cities",
                "stop",
                "start",
                "move --to moved.db",
                "route --to data/pune.db",
                "sweep",
                "backup --out copy.db"};
    }

private slots:
    void aFileThatCannotBeUsedIsRefusedUntouched_data()
    {
        QTest::addColumn<std::size_t>("which");
        for (std::size_t which = 0; which < harms().size(); ++which)
            QTest::newRow(harms()[which].name) << which;
    }

    void aFileThatCannotBeUsedIsRefusedUntouched()
    {
        QFETCH(const std::size_t, which);
        const auto& harm = harms()[which];
        const OwnWorkspace workspace;
        writeFile(workspace.elsewhere("couriers.csv"), "name,phone\nRavi,9876500001\n");
        writeFile(workspace.elsewhere("streets.osm"), "<osm version='0.6'/>");
        harm.inflict(workspace.file());
        const auto before = workspace.contents();
        for (const auto& line : commandLines().mid(0, harm.onAll ? -1 : 2)) {
            const auto run = workspace.tiffin(line);
            QVERIFY2(run.exitCode == 1 && run.err.contains(harm.cause) && run.err.contains("pune.db"),
                     qPrintable(line + ": " + run.err));
            QVERIFY2(workspace.contents() == before, qPrintable(line));
        }
        // That is when they are wanted.
        QCOMPARE(workspace.tiffin("backups").exitCode, 0);
        QVERIFY(workspace.contents() == before);
    }

    void aCommitThatWasTornIsNoDamage()
    {
        const OwnWorkspace workspace;
        killAfterThreeCommits(workspace.file());
        const auto file = readFile(workspace.file());
        const auto log = readFile(workspace.file() + "-wal");
        const auto commitSize = (log.size() - logHeader) / 3;
        QCOMPARE(commitSize % frameSize, 0);
        const auto commitsLeftBy = [&](const QByteArray& torn) {
            writeFile(workspace.file(), file);
            writeFile(workspace.file() + "-wal", torn);
            qint64 commits = 0;
            store::open(workspace.file(), store::IfMissing::Refuse)
                .value()
                ->run("SELECT 1 FROM counters WHERE length(name) = 1", {},
                      [&](const store::Cursor&) { ++commits; });
            return commits;
        };
        for (qsizetype length = 0; length <= log.size(); length += frameSize / 2)
            QCOMPARE(commitsLeftBy(log.left(length)),
                     std::max<qsizetype>(length - logHeader, 0) / commitSize);
        // A power cut may keep the end of a write and lose its start.
        QCOMPARE(commitsLeftBy(QByteArray(log).replace(log.size() - commitSize, 512, QByteArray(512, 0))), 2);
    }

    void aLargeFileIsNotReadThroughAndDamageMetLaterStopsAllWriting()
    {
        Town town;
        const auto file = town.database().location();
        const auto order = town.placeOrder();
        connectTo(town)->script(
            "CREATE TABLE ballast AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 "
            "FROM n WHERE i < 70) SELECT zeroblob(1 << 20) FROM n;"
            "PRAGMA wal_checkpoint(TRUNCATE)");
        const QTemporaryDir folder;
        const auto copy = folder.filePath("copy.db");
        writeFile(copy, readFile(file));
        QVERIFY(QFile(copy).size() > store::largestFileReadThrough);
        overwrite(copy, QFile(copy).size() / 2 / pageSize * pageSize, pageSize);

        SimulatedClock clock(town.now());
        const auto engine =
            service::Engine::start(store::open(copy, store::IfMissing::Refuse).value(), town.view().city().id,
                                   clock, std::make_unique<geo::PlaneTravel>())
                .value();
        const auto send = [&](Request request) {
            AnyReply reply;
            engine->submit(std::move(request), [&](AnyReply given) { reply = std::move(given); });
            engine->drain();
            return reply;
        };
        QCOMPARE(outcomeOf(send(Request::of(Actor::customer(), town.draftOrder(), "before"))), "done");
        // As the nightly check would, on a connection of its own.
        QVERIFY(!store::connect(copy, store::IfMissing::Refuse).value()->findDamage().empty());

        const auto log = readFile(copy + "-wal");
        const auto refusal = refusalOf(send(Request::of(Actor::customer(), town.draftOrder(), "after")));
        QVERIFY2(refusal.startsWith("The database is damaged") && refusal.endsWith("with tiffin restore."),
                 qPrintable(refusal));
        clock.advance(10min);
        engine->advance();
        QCOMPARE(engine->feed().obstacle.value().code, ErrorCode::Damaged);
        QCOMPARE(outcomeOf(send(Request::of(Actor::dispatcher(), GetOrder{order}))), "done");
        QVERIFY(readFile(copy + "-wal") == log);
    }

    void aServerThatMeetsDamageSaysSoAndLeavesTheFiles()
    {
        const OwnWorkspace workspace;
        const auto server = workspace.serve();
        QCOMPARE(workspace.postCourier(*server, "Ravi").status / 100, 2);
        overwriteRoots(workspace.file(), "ledger_entries");
        // Another program's commit makes the server read its pages anew.
        runScript(workspace.file(), "INSERT INTO counters VALUES (1, 'a', 1)");
        QCOMPARE(workspace.tiffin("check").exitCode, 1);
        QCOMPARE(workspace.get(*server, "/v1/couriers/1/ledger").code(), "damaged");
        const auto before = workspace.contents();

        QCOMPARE(workspace.postCourier(*server, "Meera").code(), "damaged");
        await("health to say so", [&] { return workspace.get(*server, "/v1/health").code() == "damaged"; });
        QCOMPARE(workspace.get(*server, "/v1/couriers").items().size(), 1);
        server->stop(SIGTERM);
        for (const auto* name : {"pune.db", "pune.db-wal"})
            QVERIFY2(workspace.contents()[name] == before.at(name), name);
    }
};

TIFFIN_TEST(DamageTest)

} // namespace tiffin::test

#include "damage_test.moc"
