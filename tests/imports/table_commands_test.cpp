#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace tiffin::test {

/// Runs `tiffin import` and `tiffin export` on a workspace that `tiffin init` makes.
class TableCommandsTest : public QObject {
    Q_OBJECT

    int tiffin(const QString& arguments)
    {
        const auto run = runTiffin(m_folder.path(), arguments + " --db city.db");
        m_json = QJsonDocument::fromJson(run.out);
        m_told = run.err;
        return run.exitCode;
    }

    void write(const QString& name, const QByteArray& content) const
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(content) == content.size());
    }

    QTemporaryDir m_folder;
    QJsonDocument m_json;
    QString m_told;

private slots:
    void initTestCase()
    {
        QCOMPARE(tiffin("init --city Helsinki --timezone Europe/Helsinki --currency EUR --country FI"), 0);
        write("restaurants.csv", "name,lat,lon\nKippis,60.17,24.94\n");
        QCOMPARE(tiffin("import restaurants restaurants.csv"), 0);
    }

    void aMenuGoesInAndComesOut()
    {
        write("menu.csv", "Ruoka;Hinta;V\xE4ri\r\nJ\xE4\xE4tel\xF6;4,50 \x80;pink\r\n");
        QCOMPARE(tiffin("import menu menu.csv"), 1);
        QVERIFY2(m_told.contains("Ruoka, Hinta") && m_told.contains("--columns"), qPrintable(m_told));
        const QString import = "import menu menu.csv --columns name=Ruoka;price=Hinta --json";
        QCOMPARE(tiffin(import), 1);
        QVERIFY(m_json["errors"][0]["message"].toString().contains("--restaurant"));

        QCOMPARE(tiffin(import + " --restaurant Kippis --dry-run"), 0);
        QCOMPARE(m_json["rows"][0].toObject(), QJsonObject({{"name", "Jäätelö"},
                                                            {"price", "4.50"},
                                                            {"restaurant", "Kippis"},
                                                            {"category", ""},
                                                            {"station", ""},
                                                            {"stock", QJsonValue()}}));
        QCOMPARE(m_json["ignored_columns"][0].toString(), "Väri");
        QCOMPARE(tiffin(import + " --restaurant Kippis"), 0);
        QCOMPARE(m_json["added"].toInt(), 1);

        QCOMPARE(tiffin("export menu --out menu.xlsx --restaurant kippis --json"), 0);
        QCOMPARE(m_json["rows"].toInt(), 1);
        QCOMPARE(tiffin("import menu menu.xlsx --json"), 0);
        QCOMPARE(m_json["unchanged"].toInt(), 1);
        QCOMPARE(tiffin("check"), 0);
    }

    void badRowsFailWithTheirLines()
    {
        write("couriers.csv", "name,phone\nAino,040 1234567\nBo,3.58E+11\n,050 1234567\n");
        QCOMPARE(tiffin("import couriers couriers.csv --json"), 1);
        QCOMPARE(m_json["errors"][0]["line"].toInt(), 3);
        QCOMPARE(m_json["errors"][1]["line"].toInt(), 4);
        QCOMPARE(tiffin("export couriers --out couriers.csv --json"), 0);
        QCOMPARE(m_json["rows"].toInt(-1), 0);
    }

    void wrongCallsAndMissingFilesAreTold()
    {
        QCOMPARE(tiffin("import dishes menu.csv"), 2);
        QCOMPARE(tiffin("export menu --out menu.pdf"), 2);
        QCOMPARE(tiffin("import menu absent.csv"), 1);
        QVERIFY(m_told.contains("absent.csv"));
        QCOMPARE(tiffin("export menu --out absent/menu.csv"), 1);
        QVERIFY(m_told.contains("absent/menu.csv"));
    }
};

TIFFIN_TEST(TableCommandsTest)

} // namespace tiffin::test

#include "table_commands_test.moc"
