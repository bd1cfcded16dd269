#include "tests/reports/reporting_town.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace tiffin::test {

class ReportExportTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandWritesAReportWithItsFilters()
    {
        ReportingTown town;
        const auto ravi = town.addCourier(0_m, "Ravi");
        town.deliver(ravi, 10min);
        town.deliver(town.addCourier(0_m, "Meera"), 50min);
        town.deliver(ravi, 30min);
        const QTemporaryDir folder;
        const auto run = [&](const QString& words) {
            return runTiffin(folder.path(), "export " + words + " --db " + town.database().location());
        };
        const QString day = " --since 2026-03-06 --until 2026-03-06";

        QCOMPARE(
            run("delivery-report --out d.csv --table figures --courier ravi --hours 19-20" + day).exitCode,
            0);
        QFile csv(folder.filePath("d.csv"));
        QVERIFY(csv.open(QFile::ReadOnly));
        QVERIFY(csv.readLine().contains("click_to_door_median_minutes,cancelled_share"));
        QCOMPARE(csv.readLine(),
                 "2026-03-06,2026-03-06,19,20,10.00,0.0000,10.00,10.00,0.0000,1,courier: ravi,\r\n");
        QCOMPARE(run("couriers-report --out c.csv --json" + day)["rows"], 2);
        QCOMPARE(run("overrides-report --out o.xlsx" + day).exitCode, 0);

        QVERIFY(run("tips-report --out t.csv").err.contains("fleet-report"));
        QVERIFY(run("fleet-report --out t.csv --zone Nowhere").err.contains("Nowhere"));
        QCOMPARE(run("fleet-report --out t.csv --hours noon").exitCode, 2);
        QCOMPARE(run("orders --out t.csv --until 2026-03-06").exitCode, 2);
        QVERIFY(!QFile::exists(folder.filePath("t.csv")));
    }
};

TIFFIN_TEST(ReportExportTest)

} // namespace tiffin::test

#include "report_export_test.moc"
