#include "tests/promises/records.h"
#include "tests/promises/surface.h"
#include "tests/support/suite.h"

namespace tiffin::test {

/// Holds this build to what tests/promises/interface records.
class InterfaceTest : public QObject {
    Q_OBJECT

    static void holdTo(const QString& name, const Promises& present)
    {
        const auto file = promisesFolder().filePath("interface/" + name + ".txt");
        QCOMPARE(readPromises(writePromises(present)), present);
        if (recordingAskedFor() == Recording::Forced)
            return saveBytes(file, writePromises(present));
        const auto verdict = comparePromises(readPromises(bytesIn(file)), present);
        for (const auto& breach : verdict.breaks)
            qWarning().noquote() << breach;
        QVERIFY2(verdict.breaks.isEmpty(), "These changes would break programs that use Tiffin.");
        if (recordingAskedFor() == Recording::Additions)
            saveBytes(file, writePromises(present));
        else if (!verdict.additions.isEmpty())
            qInfo().noquote() << "Run scripts/record-promises to promise what is new:"
                              << verdict.additions.join(", ");
    }

private slots:
    void initTestCase()
    {
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
    }

    void commandsKeepTheirFlagsExitCodesJsonAndColumns() { holdTo("commands", presentCommands()); }
    void routesKeepTheirParametersAndFields() { holdTo("routes", presentRoutes()); }
    void errorsKeepTheirCodes() { holdTo("errors", presentErrors()); }
    void eventsAndWebhooksKeepTheirTypesAndFields() { holdTo("events", presentEvents()); }
    void importsKeepTheirColumns() { holdTo("imports", presentImports()); }
};

TIFFIN_TEST(InterfaceTest)

} // namespace tiffin::test

#include "interface_test.moc"
