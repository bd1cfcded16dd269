#include "app/display.h"

#include "app/command.h"
#include "app/output.h"

#include <QApplication>
#include <QDialog>
#include <QTimer>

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

/// With no window manager, as on a kiosk, nothing else gives the keyboard back when a dialog closes.
class KeyboardReturn : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool hiding =
            event->type() == QEvent::Hide && QApplication::applicationState() == Qt::ApplicationActive;
        const auto* dialog = hiding ? qobject_cast<QDialog*>(watched) : nullptr;
        if (auto* owner = dialog ? dialog->parentWidget() : nullptr) {
            QTimer::singleShot(0, owner, [owner] {
                if (owner->isVisible() && !owner->window()->isMinimized() &&
                    !QApplication::activeModalWidget())
                    owner->activateWindow();
            });
        }
        return false;
    }
};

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
    QApplication::setDesktopFileName("tiffin");
    application->installEventFilter(new KeyboardReturn(application.get()));
    if (offScreen)
        qunsetenv("QT_QPA_PLATFORM");
    return application;
}

} // namespace tiffin::app
