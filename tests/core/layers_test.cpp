#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tiffin::test {

/// Holds the includes to the layers that docs/architecture.md draws.
class LayersTest : public QObject {
    Q_OBJECT

    static QString faultIn(const QString& file, const QString& header)
    {
        static const QMap<QString, int> layers{
            {"core", 1},       {"protocol", 2},    {"geo", 2},      {"store", 3},     {"client", 3},
            {"dispatch", 3},   {"tracking", 3},    {"formats", 3},  {"hours", 3},     {"accounts", 4},
            {"imports", 7},    {"net", 9},         {"catalog", 4},  {"orders", 5},    {"kitchen", 5},
            {"fleet", 5},      {"dining", 5},      {"printing", 5}, {"workflows", 6}, {"service", 8},
            {"simulation", 9}, {"workspaces", 10}, {"rewards", 5},  {"reports", 5},   {"history", 5},
            {"shards", 7},     {"scenarios", 11}};
        static const QStringList outsidersMayUse{"core", "protocol", "geo", "hours", "client", "formats"};
        const bool engine = file.startsWith("engine/");
        const auto from = engine ? file.section(u'/', 1, 1) : "ui";
        const auto to = header.section(u'/', 0, 0);
        if (from == to)
            return {};
        bool allowed = layers.contains(to) && layers.value(to) < layers.value(from);
        if (from == "ui" || from == "simulation")
            allowed = outsidersMayUse.contains(to);
        return allowed ? QString() : file + " includes " + header + u'\n';
    }

private slots:
    void theRulesBite()
    {
        QVERIFY(!faultIn("engine/orders/a.cpp", "fleet/routes.h").isEmpty());
        QVERIFY(!faultIn("engine/simulation/a.cpp", "store/connection.h").isEmpty());
        QVERIFY(!faultIn("engine/service/a.cpp", "ui/widgets/theme.h").isEmpty());
        QVERIFY(!faultIn("ui/map/a.cpp", "dispatch/planner.h").isEmpty());
    }

    void aFolderUsesOnlyLowerLayers()
    {
        const QDir root(QFileInfo(__FILE__).dir().filePath("../.."));
        const QRegularExpression include("^#include \"([^\"]+/[^\"]+)\"",
                                         QRegularExpression::MultilineOption);
        QString faults;
        int includes = 0;
        for (const auto* top : {"engine", "ui"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QFile::ReadOnly));
                for (auto matches = include.globalMatch(QString::fromUtf8(file.readAll())); matches.hasNext();
                     ++includes)
                    faults += faultIn(root.relativeFilePath(file.fileName()), matches.next().captured(1));
            }
        }
        QVERIFY(includes > 100);
        QCOMPARE(faults, "");
    }
};

TIFFIN_TEST(LayersTest)

} // namespace tiffin::test

#include "layers_test.moc"
