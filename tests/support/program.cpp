#include "tests/support/program.h"

#include <QCoreApplication>
#include <QProcess>

namespace tiffin::test {

ProgramRun runTiffin(const QString& folder, const QString& arguments, const QString& settings)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const auto* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    if (!settings.isEmpty())
        environment.insert("XDG_CONFIG_HOME", settings);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(QCoreApplication::applicationDirPath() + "/tiffin", QProcess::splitCommand(arguments));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError()).trimmed()};
}

} // namespace tiffin::test
