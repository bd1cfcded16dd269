#include "ui/shell/view_window.h"

#include "client/client.h"
#include "ui/setup/obstacle_notice.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/tab_order.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QScreen>

namespace tiffin::ui {
namespace {

/// Another monitor's, if there is one, and else a place a little off the console's.
QRect firstPlaceBeside(const QWidget& console)
{
    for (const auto* screen : QGuiApplication::screens()) {
        if (screen != console.screen())
            return screen->availableGeometry().marginsRemoved({40, 60, 40, 40});
    }
    return console.geometry().marginsRemoved({48, 48, 0, 0});
}

} // namespace

ViewWindow::ViewWindow(View view, QWidget* content, Client& client, const QWidget& console)
    : m_view(view), m_content(content)
{
    speakItems(this, QAccessible::Window, {});
    setObjectName(QString::fromStdString(nameOf(view)) + "Window");
    setWindowTitle(titleOf(view) + QStringLiteral(" – ") + console.windowTitle());
    setWindowIcon(console.windowIcon());
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumSize(console.minimumSize());
    setGeometry(firstPlaceBeside(console));
    addActions(console.actions());

    auto* offline = new Label(tr("Not connected. What you see may be out of date."), TextStyle::Title);
    offline->setObjectName("offline");
    offline->setTone(Tone::Danger);
    offline->setContentsMargins(12, 8, 12, 8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(offline);
    column->addWidget(new ObstacleNotice(client.present()));
    column->addWidget(content, 1);
    content->show();
    const auto followLink = [offline, &client] { offline->setHidden(client.isConnected()); };
    connect(&client, &Client::connectionChanged, this, followLink);
    followLink();
}

QWidget* ViewWindow::release()
{
    m_content->setParent(nullptr);
    return std::exchange(m_content, nullptr);
}

void ViewWindow::closeEvent(QCloseEvent* /*event*/)
{
    emit closed();
}

bool ViewWindow::focusNextPrevChild(bool next)
{
    return tabOnward(*this, next);
}

} // namespace tiffin::ui
