#include "ui/rewind/rewind_tools.h"

#include "client/rewinding_client.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/rewind/rewind_bar.h"
#include "ui/rewind/rewind_page.h"
#include "ui/rewind/rewinder.h"
#include "ui/rewind/story_panel.h"

#include <QAction>

namespace tiffin::ui {

RewindTools::RewindTools(RewindingClient& client, DispatchView& dispatch, QWidget& console)
    : QObject(&console), m_dispatch(dispatch), m_rewinder(new Rewinder(client, console))
{
    auto* why = new QAction(themedIcon(Icon::Clock), tr("Why late?"), &dispatch);
    why->setObjectName("whyLate");
    why->setToolTip(tr("Why was this order late?"));
    why->setShortcut(Qt::CTRL | Qt::Key_Y);
    connect(why, &QAction::triggered, this, [this] {
        if (isWorthExplaining())
            explain(m_dispatch.desk().selection().orders().front());
    });
    dispatch.addSelectionAction(why, [this] { return isWorthExplaining(); });
    // Any other panel is on its way to a command.
    connect(&client, &Client::rewoundChanged, this, [this] {
        if (!m_story)
            m_dispatch.closePanel();
    });
}

bool RewindTools::isWorthExplaining() const
{
    const auto& desk = m_dispatch.desk();
    if (desk.selection().orders().size() != 1)
        return false;
    const auto* order = desk.view().orders().find(desk.selection().orders().front());
    if (!order || desk.client().isRewound())
        return true;
    const auto* estimate = desk.feed().estimates.find(order->id);
    return (estimate ? estimate->arrivalAt : desk.now()) > order->targetAt;
}

QWidget* RewindTools::makeBar(QWidget& window) const
{
    return new RewindBar(*m_rewinder, window);
}

Section RewindTools::section()
{
    const auto make = [this] {
        auto* page = new RewindPage(m_dispatch.desk());
        connect(page, &RewindPage::explanationAsked, this, &RewindTools::explain);
        connect(page, &RewindPage::momentAsked, this, [this](Time moment) {
            emit dispatchAsked();
            m_rewinder->jumpTo(moment);
        });
        return page;
    };
    return {"rewind", tr("Rewind"), Icon::Rewind, make, true};
}

void RewindTools::explain(OrderId order)
{
    m_dispatch.closePanel();
    m_dispatch.desk().selection().selectOrder(order);
    emit dispatchAsked();
    auto* story = new StoryPanel(m_dispatch.desk(), *m_rewinder, order);
    m_story = story;
    // A panel that has been closed lingers until the event loop deletes it.
    connect(story, &StoryPanel::dismissed, this, [this, story] {
        if (!story->isHidden())
            m_dispatch.closePanel();
    });
    m_dispatch.showPanel(story);
}

} // namespace tiffin::ui
