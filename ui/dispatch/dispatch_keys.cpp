#include "ui/dispatch/commands.h"
#include "ui/dispatch/courier_pane.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/dispatch/errands.h"
#include "ui/dispatch/mode_switch.h"
#include "ui/dispatch/order_pane.h"
#include "ui/dispatch/parts/deck.h"
#include "ui/dispatch/suggestion_pane.h"
#include "ui/map/map_view.h"
#include "ui/widgets/past_lock.h"

#include <QAction>
#include <QSplitter>

namespace tiffin::ui {

QAction* DispatchView::addKey(const char* name, const QString& text, const QKeySequence& key,
                              std::function<void()> act)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setAutoRepeat(false);
    adopt(action);
    connect(action, &QAction::triggered, this, std::move(act));
    return action;
}

void DispatchView::addKeys()
{
    auto* undo = addKey("undo", tr("Undo the last override"), QKeySequence::Undo, [this] {
        endOverride();
        m_commands->undo();
    });
    lockInThePast(m_desk.client(), undo);
    addKey("goToOrders", tr("Go to the orders"), Qt::ALT | Qt::Key_O, [this] { m_orders->setFocus(); });
    addKey("goToCouriers", tr("Go to the couriers"), Qt::ALT | Qt::Key_C, [this] {
        m_deck->bringUp(m_couriers);
        m_couriers->setFocus();
    });
    addKey("nextPane", tr("Go to the next pane"), Qt::Key_F6, [this] { focusNextPane(1); });
    addKey("previousPane", tr("Go to the previous pane"), Qt::SHIFT | Qt::Key_F6,
           [this] { focusNextPane(-1); });
    addKey("nextTab", tr("Show the next tab below the map"), Qt::CTRL | Qt::Key_PageDown, [this] {
        m_deck->turn();
        m_deck->setFocus();
    });
    addKey("filterList", tr("Filter the orders or the couriers"), Qt::CTRL | Qt::Key_L, [this] {
        m_couriers->isAncestorOf(focusWidget()) ? m_couriers->openFilterBar() : m_orders->openFilterBar();
    });
    addKey("selectListed", tr("Select the listed orders"), QKeySequence::SelectAll, [this] {
        m_orders->selectListed();
        m_orders->setFocus();
    });
    // Simulated couriers sign themselves on.
    if (!m_desk.controls())
        lockInThePast(m_desk.client(),
                      addKey("signAnyoneOn", tr("Sign a courier on"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                             [this] { m_errands->signOn(std::nullopt); }));
}

void DispatchView::focusNextPane(int by)
{
    std::vector<QWidget*> panes;
    panes.reserve(m_left->count());
    for (int index = 0; index < m_left->count(); ++index)
        panes.push_back(m_left->widget(index));
    panes.insert(panes.end(), {m_calls, m_map, m_deck, m_side->currentWidget()});
    std::erase_if(panes, [](const QWidget* pane) { return !pane->isVisible() || pane->height() == 0; });
    const auto present = std::ranges::find_if(
        panes, [this](const QWidget* pane) { return pane->isAncestorOf(focusWidget()); });
    const auto count = std::ssize(panes);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    panes[present == panes.end() ? 0 : (present - panes.begin() + by + count) % count]->setFocus();
}

void DispatchView::addDispatchMode()
{
    auto* choose = addKey("setDispatchMode", tr("Automatic dispatch…"), Qt::CTRL | Qt::Key_D,
                          [this] { (new ModeDialog(m_desk, this))->open(); });
    auto* button = findChild<ModeButton*>();
    button->setToolTip(tr("Set automatic dispatch on, to suggest only, or off (Ctrl+D)"));
    connect(button, &QPushButton::clicked, choose, &QAction::trigger);
    lockInThePast(m_desk.client(), choose);
    lockInThePast(m_desk.client(), button);

    m_suggestions = new SuggestionPane(m_desk);
    m_deck->addPane(m_suggestions);
    m_deck->setOffered(m_suggestions, false);
    auto* review = addKey("reviewSuggestions", tr("Review the planner's suggestions"), Qt::Key_V, [this] {
        m_deck->bringUp(m_suggestions);
        m_suggestions->setFocus();
        m_suggestions->selectOne();
    });
    const auto approve = [this](const std::vector<AssignTrip>& trips) {
        m_commands->approve(trips);
        if (m_suggestions->isAncestorOf(focusWidget()))
            m_suggestions->selectOne();
    };
    connect(m_suggestions, &SuggestionPane::approvalAsked, this, approve);
    auto* approveAll = addKey("approveAll", tr("Approve all suggestions"), Qt::SHIFT | Qt::Key_V,
                              [this, approve] { approve(m_suggestions->listed()); });

    auto* approveOne = new QAction(themedIcon(Icon::Check, Tone::Good), tr("Approve"), this);
    approveOne->setObjectName("approve");
    approveOne->setToolTip(tr("Approve the planner's suggestion"));
    connect(approveOne, &QAction::triggered, this, [this, approve] {
        if (const auto* trip = m_suggestions->selected())
            approve({*trip});
    });
    addSelectionAction(approveOne, [this] { return m_suggestions->selected() != nullptr; });

    review->setVisible(false);
    connect(&m_desk, &Desk::suggestionsChanged, this, [this, review, approveAll] {
        const auto waiting = m_desk.suggestions().size();
        const bool begins = m_desk.takesSuggestions() && !review->isVisible();
        review->setVisible(m_desk.takesSuggestions());
        approveAll->setVisible(waiting > 0);
        m_deck->setOffered(m_suggestions, review->isVisible());
        m_deck->setTabText(m_suggestions,
                           waiting > 0 ? tr("Suggestions %1").arg(waiting) : tr("Suggestions"));
        if (begins)
            m_deck->bringUp(m_suggestions);
        followSuggestions();
    });
}

void DispatchView::followSuggestions()
{
    if (m_panel)
        return;
    const auto* trip = m_suggestions->selected();
    if (trip)
        m_map->showProposal(trip->courierId, trip->stops);
    else if (m_drawsSuggestion)
        m_map->clearProposal();
    m_drawsSuggestion = trip != nullptr;
}

} // namespace tiffin::ui
