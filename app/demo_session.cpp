#include "app/demo_session.h"

#include "app/history_notice.h"
#include "app/printing.h"
#include "app/what_if_section.h"
#include "ui/shell/main_window.h"

namespace tiffin::app {

DemoSession::DemoSession(std::shared_ptr<scenarios::Demo> demo)
    : m_demo(std::move(demo)), m_window(std::make_unique<ui::MainWindow>(m_demo->client(), m_demo.get()))
{
    printFromHere(m_demo->client());
    m_window->addInsight(whatIfSection(m_demo->client()));
    m_window->addNotice(makeHistoryNotice(*m_demo));
    connect(m_demo.get(), &scenarios::Demo::failed, this, &ConsoleSession::ended);
    offerToLeave(tr("Leave the demo"), [this] { emit ended(); });
}

DemoSession::~DemoSession() = default;

} // namespace tiffin::app
