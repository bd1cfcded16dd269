#include "ui/dispatch/desk.h"
#include "ui/insights/insights_view.h"
#include "ui/points/boards_page.h"
#include "ui/rewind/rewind_tools.h"
#include "ui/shell/main_window.h"

namespace tiffin::ui {

QWidget* MainWindow::makeInsights()
{
    auto* view = new InsightsView(*m_desk);
    view->addHeading(tr("Explore"));
    view->addSection({"boards", tr("Leaderboards"), Icon::Trophy,
                      [this] { return new BoardsPage(m_desk->client()); }, true});
    if (m_rewind) {
        view->addSection(m_rewind->section());
        connect(view, &InsightsView::explanationAsked, m_rewind, &RewindTools::explain);
    }
    for (const auto& section : m_moreInsights)
        view->addSection(section);
    return view;
}

} // namespace tiffin::ui
