#include "core/stock_names.h"
#include "formats/osm.h"
#include "formats/tables/city_reports.h"
#include "protocol/directory.h"
#include "tests/languages/speaking.h"
#include "tests/printing/print_town.h"
#include "tests/support/program.h"

#include <QRegularExpression>

namespace tiffin::test {

/// What is stored, or read by another program, is the same in every language.
class StoredWordsTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        if (!file.open(QFile::ReadOnly))
            throw std::runtime_error(file.errorString().toStdString());
        return file.readAll();
    }

    QTemporaryDir m_folder;

private slots:
    void oneSeedGivesOneLog()
    {
        const auto digestIn = [this](const QString& language) {
            const auto run =
                runTiffin(m_folder.path(), "simulate --minutes 10 --seed 4 --language " + language);
            return QRegularExpression("[0-9a-f]{16,}").match(QString::fromUtf8(run.out)).captured();
        };
        const auto english = digestIn("en_GB");
        QVERIFY(!english.isEmpty());
        QCOMPARE(digestIn("ar_EG"), english);
        QCOMPARE(digestIn("es_MX"), english);
    }

    void jsonIsTheSameInEveryLanguage()
    {
        QCOMPARE(runTiffin(m_folder.path(), "simulate --minutes 5 --db day.db --language ar_EG").exitCode, 0);
        const auto english = runTiffin(m_folder.path(), "check --db day.db --json");
        QVERIFY(!english.json().isEmpty());
        QCOMPARE(runTiffin(m_folder.path(), "check --db day.db --json --language ar_EG").out, english.out);
    }

    void anExportIsTheSameInEveryLanguage()
    {
        QCOMPARE(runTiffin(m_folder.path(), "simulate --minutes 5 --db sold.db").exitCode, 0);
        for (const QString kind : {"orders", "menu"}) {
            const auto exportIn = [&](const QString& language) {
                const auto file = kind + language + ".csv";
                runTiffin(m_folder.path(),
                          QString("export %1 --out %2 --db sold.db --language %3").arg(kind, file, language));
                return contentOf(m_folder.filePath(file));
            };
            const auto english = exportIn("en");
            QVERIFY(english.count('\n') > 2);
            QCOMPARE(exportIn("ar_EG"), english);
            QCOMPARE(exportIn("es_ES"), english);
        }
    }

    void aReportsColumnsAndFiguresAreTheSameInEveryLanguage()
    {
        Town town;
        town.addReadyOrder();
        const auto exportIn = [&](const QString& language, ReportKind kind) {
            const Speaking speaking(language);
            const auto report = town.must(Actor::administrator(), GetReport{kind});
            QStringList machines;
            for (const auto& figure : report.figures)
                machines << figure.name;
            for (const auto& table : report.tables) {
                const auto path = m_folder.filePath("report.csv");
                formats::writeCityReport(path, report, table.name, {}, {}).value();
                const auto lines = QString::fromUtf8(contentOf(path)).split(u'\n');
                // A row begins with its label, which is for people.
                machines << lines.front() << lines.value(1).section(u',', -1);
            }
            return machines;
        };
        for (const auto& name : namesOf<ReportKind>()) {
            const auto kind = enumNamed<ReportKind>(name).value();
            QCOMPARE(exportIn("ar_EG", kind), exportIn("en", kind));
        }
    }

    void theMainKitchenIsOneStationInEveryLanguage()
    {
        Town town;
        const auto stationIn = [&](const QString& language) {
            const Speaking speaking(language);
            return town
                .must(town.staff(), AddDish{town.restaurant(), {.name = language, .price = town.money("10")}})
                .stationId;
        };
        const auto station = stationIn("es");
        QVERIFY(stationIn("ar") == station);
        const auto name = town.view().stations().at(station).name;
        QCOMPARE(name, "Kitchen");
        const Speaking speaking("es");
        QCOMPARE(shownName(name), "Cocina");
        QCOMPARE(storedName("Cocina"), name);
    }

    void aMapsCreditIsStoredInEnglishAndShownInTheReadersLanguage()
    {
        QFile file(m_folder.filePath("lane.osm"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(
            "<osm version='0.6'><node id='1' lat='30' lon='31'/><node id='2' lat='30.004' lon='31.004'/>"
            "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/></way></osm>");
        file.close();
        const Speaking speaking("es");
        const auto credit = formats::readOsm(file.fileName()).value().attribution;
        QCOMPARE(credit, "© OpenStreetMap contributors");
        QCOMPARE(shownName(credit), "© colaboradores de OpenStreetMap");
    }

    void aChangeOfLanguagePrintsNoChangeOfTicket()
    {
        PrintTown town;
        auto draft = town.draftOrder();
        draft.lines[0].quantity = 2;
        const auto order = town.addAcceptedOrder(draft);
        town.startSpooler();
        town.device.paper(1);
        town.waitForQueueToEmpty();

        const Speaking speaking("ar_EG");
        town.must(town.staff(), StartTickets{{town.ticketsOf(order)[0].id}});
        QVERIFY(town.jobs().empty());
        QCOMPARE(town.device.papers.size(), 1U);
    }
};

TIFFIN_TEST(StoredWordsTest)

} // namespace tiffin::test

#include "stored_words_test.moc"
