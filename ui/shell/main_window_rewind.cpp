#include "client/rewinding_client.h"
#include "ui/insights/insights_view.h"
#include "ui/manage/manage_view.h"
#include "ui/rewind/rewind_bar.h"
#include "ui/rewind/rewind_tools.h"
#include "ui/rewind/rewinder.h"
#include "ui/setup/notice_bar.h"
#include "ui/shell/main_window.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/view_places.h"
#include "ui/shell/view_window.h"
#include "ui/widgets/past_lock.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace tiffin::ui {

void MainWindow::addRewinding()
{
    if (!m_client->mayRewind())
        return;
    m_rewind = new RewindTools(*m_client, *m_dispatch, *this);
    connect(m_rewind, &RewindTools::dispatchAsked, this, [this] { showView(View::Dispatch); });
    m_bar->addBesideClock(makeActionButton(m_rewind->rewinder().actions().toggle, Icon::Rewind));
    // Not among the notices, which a kitchen in full screen hides.
    addAlarm(m_rewind->makeBar(*this));
    connect(m_places.get(), &ViewPlaces::detached, this, [this](View view) {
        auto* apart = m_places->windowOf(view);
        static_cast<QBoxLayout*>(apart->layout())->insertWidget(0, m_rewind->makeBar(*apart));
    });

    auto* unwound = new NoticeBar("insightsNotRewound", Icon::Chart, Tone::Accent);
    addNotice(unwound);
    const auto tellOfInsights = [this, unwound] {
        const bool misleads = m_client->isRewound() && qobject_cast<InsightsView*>(m_stack->currentWidget());
        unwound->tell(misleads ? tr("Insights is not rewound. It shows the whole record, up to now.")
                               : QString());
    };
    connect(m_client.get(), &Client::rewoundChanged, unwound, tellOfInsights);
    connect(m_stack, &QStackedWidget::currentChanged, unwound, tellOfInsights);

    lockInThePast(*m_client, m_manage);
    lockInThePast(*m_client, findChild<QAction*>("takeOrder", Qt::FindDirectChildrenOnly));
    // That menu is filled by others, at any time.
    connect(m_client.get(), &Client::rewoundChanged, this, [this] {
        for (auto* action : m_workspaceMenu->actions())
            lockInThePast(*m_client, action);
    });
}

} // namespace tiffin::ui
