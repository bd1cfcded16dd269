#include "tests/setup/made_up_region.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace tiffin::test {

/// Runs `tiffin init` and `tiffin map` themselves, with no display.
class InitTest : public QObject {
    Q_OBJECT

    ProgramRun tiffin(const QString& arguments) const { return runTiffin(m_sketch->path({}), arguments); }

    ProgramRun found(const QString& more) const
    {
        return tiffin(
            "init --db coop.db --city Millbrook --timezone Europe/Vienna --currency EUR --country AT " +
            more);
    }

    QStringList files() const { return QDir(m_sketch->path({})).entryList(QDir::Files); }

    std::unique_ptr<OsmSketch> m_sketch;

private slots:
    void init()
    {
        m_sketch = std::make_unique<OsmSketch>();
        drawRegion(*m_sketch);
        m_sketch->save("region.osm", m_sketch->xml());
    }

    void itPrintsAKeyAndAddsMoreCities()
    {
        const auto first = found("--json --delivery-fee 3.50");
        QCOMPARE(first.exitCode, 0);
        QCOMPARE(first["city_id"], 1);
        QVERIFY(first["api_key"].toString().size() > 20);
        QVERIFY(first["map"].isNull());
        QVERIFY(found({}).err.contains("already has Millbrook"));

        const auto second = found("--city Graz");
        QVERIFY(second.out.contains("Graz (id 2)") && second.out.contains("api_key") &&
                second.out.contains("straight line"));
        QCOMPARE(tiffin("check --db coop.db --json")["cities"], 2);
    }

    void aRegionIsCroppedAroundTheCity()
    {
        const auto run = found("--osm region.osm --json");
        QVERIFY2(run.err.contains("Keeping 8 km each way from 48.2000,16.4000."), qPrintable(run.err));
        QVERIFY(run.err.contains("Several places are called Millbrook"));
        QCOMPARE(run["map"]["eateries"], 3);
        QCOMPARE(run["map"]["eateries_with_hours"], 2);
        QCOMPARE(run["map"]["hours_understood"], 1);
        QCOMPARE(run["restaurants"], 0);
        QCOMPARE(found("--city Docks --osm region.osm --area easterby --radius-km 2 --eateries --json")
                     ["restaurants"],
                 3);
        QCOMPARE(found("--city Centre --osm region.osm --centre 48.2,16.4 --json")["map"]["streets"], 14);
        QCOMPARE(tiffin("check --db coop.db").exitCode, 0);
    }

    void aRefusalNamesItsCauseAndLeavesNothing_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--timezone Vienna") << 1 << "Vienna is not a time zone";
        QTest::newRow("--currency euro") << 1 << "not a currency code";
        QTest::newRow("--currency YEN") << 1 << "YEN is not a currency code";
        QTest::newRow("--country Austria") << 1 << "not a country code";
        QTest::newRow("--db nowhere/coop.db") << 1 << "its folder does not exist";
        QTest::newRow("--db region.osm") << 1 << "not a database";
        QTest::newRow("--osm lost.pbf") << 1 << "lost.pbf does not exist";
        QTest::newRow("--osm region.osm --city Atlantis")
            << 1 << "no city or town called Atlantis; name one with --area";
        QTest::newRow("--osm region.osm --centre 10,10") << 1 << "no roads in the chosen area";
        QTest::newRow("--osm region.osm --centre north") << 2 << "--centre takes";
        QTest::newRow("--osm region.osm --radius-km 300") << 2 << "--radius-km takes";
        QTest::newRow("--delivery-fee 3.505") << 2 << "such as 3.50";
        QTest::newRow("--eateries") << 2 << "needs a map";
    }
    void aRefusalNamesItsCauseAndLeavesNothing()
    {
        QFETCH(QString, cause);
        const auto run = found(QTest::currentDataTag());
        QTEST(run.exitCode, "exitCode");
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(files(), QStringList{"region.osm"});
    }

    void aMapIsReplacedButNotByAnotherTowns()
    {
        QCOMPARE(found("--osm region.osm --eateries").exitCode, 0);
        const auto elsewhere = tiffin("map --db coop.db --osm region.osm --area Österby");
        QCOMPARE(elsewhere.exitCode, 1);
        QVERIFY(elsewhere.err.contains("None of the restaurants is on that map"));
        QCOMPARE(tiffin("map --db coop.db --osm region.osm --radius-km 3 --json")["streets"], 14);
        QCOMPARE(tiffin("check --db coop.db").exitCode, 0);
    }

    void theConsoleSaysThatItNeedsADisplay()
    {
        const auto run = tiffin("--db coop.db --view kitchen");
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.err.contains("no display"));
        QCOMPARE(tiffin("--view attic").exitCode, 2);
    }
};

TIFFIN_TEST(InitTest)

} // namespace tiffin::test

#include "init_test.moc"
