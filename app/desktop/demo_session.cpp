#include "app/desktop/demo_session.h"

#include "app/desktop/history_notice.h"
#include "app/desktop/printing.h"
#include "app/desktop/what_if_section.h"
#include "ui/shell/main_window.h"

namespace tiffin::app {

std::unique_ptr<ui::MainWindow> makeDemoWindow(scenarios::Demo& demo)
{
    auto window = std::make_unique<ui::MainWindow>(demo.client(), &demo);
    window->addInsight(whatIfSection(demo.client()));
    window->addNotice(makeHistoryNotice(demo));
    return window;
}

DemoSession::DemoSession(std::shared_ptr<scenarios::Demo> demo) : m_demo(std::move(demo))
{
    printFromHere(m_demo->client());
    connect(m_demo.get(), &scenarios::Demo::failed, this, &ConsoleSession::ended);
    makeWindow();
}

DemoSession::~DemoSession() = default;

std::unique_ptr<ui::MainWindow> DemoSession::replaceWindow()
{
    auto old = std::move(m_window);
    makeWindow();
    return old;
}

void DemoSession::makeWindow()
{
    m_window = makeDemoWindow(*m_demo);
    offerToLeave(tr("Leave the demo"), [this] { emit ended(); });
}

} // namespace tiffin::app
