#include "tests/support/suite.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>

#include <cstdio>

namespace tiffin::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

QString keyOf(QString name)
{
    return name.remove(u'_').toLower();
}

} // namespace

bool addSuite(const char* className, SuiteFactory make) noexcept
{
    return suites().emplace(keyOf(className), make).second;
}

int runSuites(QStringList arguments)
{
    constexpr int skipped = 77;
    if (qEnvironmentVariable("TIFFIN_TEST_DIALECT") == "postgres" &&
        qEnvironmentVariableIsEmpty("TIFFIN_TEST_POSTGRES")) {
        std::puts("Skipped: TIFFIN_TEST_POSTGRES does not name a server. scripts/test starts one.");
        return skipped;
    }
    // Property tests are seeded, so that a failure comes back.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    // No test, nor a program that it starts, writes to the user's own log or backups.
    const QTemporaryDir userFolders;
    qputenv("XDG_STATE_HOME", userFolders.filePath("state").toLocal8Bit());
    qputenv("XDG_DATA_HOME", userFolders.filePath("data").toLocal8Bit());

    // Clocks, weeks and distances would otherwise be those of the developer's region.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QLocale::setDefault(QLocale::c());

    const bool named = arguments.size() > 1 && !arguments[1].startsWith(u'-');
    const auto wanted = named ? keyOf(arguments.takeAt(1)) : QString();
    if (named && !suites().contains(wanted)) {
        std::fprintf(stderr, "There is no suite called %s.\n", qPrintable(wanted));
        return 2;
    }
    // Qt 6.4's handler catches its own abort, again and again, and never exits.
    arguments += "-nocrashhandler";
    bool failed = false;
    for (const auto& [key, make] : suites()) {
        if (named && key != wanted)
            continue;
        const std::unique_ptr<QObject> suite(make());
        failed |= QTest::qExec(suite.get(), arguments) != 0;
    }
    return failed ? 1 : 0;
}

QString dataPath(const QString& relative)
{
    const auto root = qEnvironmentVariable("TIFFIN_TEST_DATA");
    return root.isEmpty() ? root : QDir(root).absoluteFilePath(relative.isEmpty() ? "." : relative);
}

} // namespace tiffin::test
