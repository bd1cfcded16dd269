#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonDocument>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace tiffin::test {

/// Runs the program itself, with no display, in a folder of its own.
class CommandsTest : public QObject {
    Q_OBJECT

    ProgramRun tiffin(const QString& arguments) const
    {
        return runTiffin(m_folder->path(), arguments, m_settings.path());
    }

    void write(const QString& name, const QByteArray& content) const
    {
        QDir(m_folder->path()).mkpath(QFileInfo(name).path());
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(content) == content.size());
    }

    void writeDay(const QString& folder, const QByteArray& restaurant) const
    {
        write(folder + "/restaurants.txt", "restaurant\tx\ty\nr1\t0\t0\n");
        write(folder + "/orders.txt",
              "order\tx\ty\tplacement_time\trestaurant\tready_time\no1\t960\t0\t5\t" + restaurant + "\t15\n");
        write(folder + "/couriers.txt", "courier\tx\ty\ton_time\toff_time\nc1\t0\t320\t0\t90\n");
        write(folder + "/instance_parameters.txt",
              "meters_per_minute\tpickup service minutes\tdropoff service minutes\ttarget click-to-door\t"
              "maximum click-to-door\tpay per order\tguaranteed pay per hour\n320\t4\t4\t40\t90\t10\t15\n");
    }

    QStringList files() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    QTemporaryDir m_settings;
    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void everyCommandHasHelpWithAnExample()
    {
        for (const QString command : {"demo", "simulate", "replay", "check"}) {
            const auto run = tiffin(command + " --help");
            QCOMPARE(run.exitCode, 0);
            QVERIFY(run.out.contains("Example:\n  tiffin " + command.toUtf8()));
            QVERIFY(tiffin("--help").out.contains(command.toUtf8()));
        }
    }

    void helpNeedsNoWindow()
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "one-that-does-not-open");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + "/tiffin", {"demo", "--help"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
        QVERIFY(process.readAllStandardOutput().contains("Usage: tiffin demo"));
    }

    void aWrongCallExitsWithTwo()
    {
        for (const auto* call :
             {"cook", "simulate --minutes soon", "simulate --minutes 0", "simulate --policy best",
              "simulate --osm a --replay b", "simulate --db", "simulate extra", "replay", "check",
              "demo --view garden", "demo --speed nan", "demo --size big"}) {
            const auto run = tiffin(call);
            QVERIFY2(run.exitCode == 2 && run.out.isEmpty() && run.err.endsWith("--help."), call);
        }
    }

    void badInputGetsOneSentenceAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("named");
        const auto row = [](const char* call, const char* named) { QTest::newRow(call) << named; };
        row("simulate --db new.db --json --osm missing.pbf", "missing.pbf");
        row("simulate --db new.db --json --osm notes.txt", "notes.txt");
        row("simulate --db new.db --json --osm cut.osm", "cut.osm");
        row("simulate --db new.db --json --osm roadless.osm", "roadless.osm");
        row("simulate --db new.db --json --replay strange", "orders.txt");
        row("simulate --db notes.txt --json", "notes.txt");
        row("simulate --db nowhere/new.db", "nowhere/new.db");
        row("replay strange --out solution", "r9");
        row("replay missing", "missing");
        row("check --db missing.db", "missing.db");
        row("check --db notes.txt", "notes.txt");
        row("demo --osm cut.osm --screenshot shot.png", "cut.osm");
        row("demo", "no display");
    }

    void badInputGetsOneSentenceAndLeavesNothing()
    {
        QFETCH(QString, named);
        write("notes.txt", "Buy milk, and then some more milk.\n");
        write("cut.osm", "<?xml version='1.0'?><osm version='0.6'><node id='1' lat='1' lo");
        write("roadless.osm", "<?xml version='1.0'?><osm version='0.6'><node id='1' lat='1' lon='1'/></osm>");
        writeDay("strange", "r9");
        const auto before = files();
        const auto run = tiffin(QTest::currentDataTag());
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(named) && !run.err.contains(u'\n'), qPrintable(run.err));
        QCOMPARE(files(), before);
    }

    void oneSeedGivesOneDayThatPassesTheCheck()
    {
        const QString day = "simulate --minutes 10 --orders-per-hour 90 --json ";
        const auto stored = tiffin(day + "--seed 5 --threads 1 --db day.db").json();
        QVERIFY(stored["delivered"].toInt() > 5);
        QCOMPARE(stored["open"], 0);
        QCOMPARE(stored["placed"].toInt(), stored["delivered"].toInt() + stored["cancelled"].toInt());
        for (const auto* field : {"click_to_door_mean", "click_to_door_p90", "orders_per_trip",
                                  "accepted_without_pool", "eta_error_median", "tick_ms_p99", "restaurants"})
            QVERIFY2(stored[field].toDouble() > 0, field);
        QCOMPARE(tiffin(day + "--seed 5 --threads 3").json()["log_digest"], stored["log_digest"]);
        QVERIFY(tiffin(day + "--seed 6").json()["log_digest"] != stored["log_digest"]);

        QCOMPARE(tiffin(day + "--db day.db").exitCode, 1);
        const auto check = tiffin("check --db day.db --json");
        QCOMPARE(check.exitCode, 0);
        QCOMPARE(check.json()["orders"], stored["placed"]);

        QFile database(m_folder->filePath("day.db"));
        QVERIFY(database.resize(database.size() / 2));
        QCOMPARE(tiffin("check --db day.db").exitCode, 1);
    }

    void anInterruptedSimulationLeavesNoDatabase()
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(QCoreApplication::applicationDirPath() + "/tiffin",
                      {"simulate", "--minutes", "9000", "--db", "day.db"});
        QTRY_VERIFY_WITH_TIMEOUT(files().contains("day.db"), 60'000);
        process.terminate();
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(files(), QStringList());
    }

    void aReplayWritesItsSolution()
    {
        writeDay("day", "r1");
        const auto run = tiffin("replay day --out result --json");
        QCOMPARE(run.exitCode, 0);
        // Ready after 10 minutes, 2 to leave, 3 to ride and 2 to hand over.
        QCOMPARE(run.json()["score"], 17);
        QCOMPARE(QDir(m_folder->filePath("result")).entryList(QDir::Files).size(), 3);
    }

    void theDemoSavesAScreenshotWithNoDisplay()
    {
        QCOMPARE(tiffin("demo --minutes 5 --size 1400x800 --view kitchen --screenshot shot.png").exitCode, 0);
        QCOMPARE(QImage(m_folder->filePath("shot.png")).size(), QSize(1400, 800));
        QCOMPARE(files(), QStringList{"shot.png"});
    }
};

TIFFIN_TEST(CommandsTest)

} // namespace tiffin::test

#include "commands_test.moc"
