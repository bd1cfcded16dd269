#include "app/display.h"

#include "app/command.h"
#include "app/output.h"

#include <QApplication>

#include <cstdlib>

namespace tiffin::app {
namespace {

struct DisplayText {
    Q_DECLARE_TR_FUNCTIONS(Display)
};

/// Qt's own reaction is a page about plug-ins and an abort.
void reportLostDisplay(QtMsgType type, const QMessageLogContext&, const QString&)
{
    if (type != QtFatalMsg)
        return;
    tell(
        DisplayText::tr("Cannot open the display; check DISPLAY, or use tiffin simulate, which needs none."));
    std::_Exit(exitFailed);
}

} // namespace

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

std::unique_ptr<QCoreApplication> startWindowed(int& argc, char** argv)
{
    const bool offScreen = !hasDisplay();
    if (offScreen)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto usual = qInstallMessageHandler(reportLostDisplay);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    if (offScreen)
        qunsetenv("QT_QPA_PLATFORM");
    return application;
}

} // namespace tiffin::app
