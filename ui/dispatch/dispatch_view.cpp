#include "ui/dispatch/dispatch_view.h"

#include "geo/street_map.h"
#include "ui/dispatch/actions.h"
#include "ui/dispatch/call_bar.h"
#include "ui/dispatch/commands.h"
#include "ui/dispatch/courier_pane.h"
#include "ui/dispatch/decision_pane.h"
#include "ui/dispatch/inspector.h"
#include "ui/dispatch/mode_switch.h"
#include "ui/dispatch/order_pane.h"
#include "ui/dispatch/override_panel.h"
#include "ui/dispatch/parts/deck.h"
#include "ui/dispatch/parts/tool_strip.h"
#include "ui/map/camera.h"
#include "ui/map/map_view.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/toast.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace tiffin::ui {

namespace {

/// `growing` takes whatever room the window gains.
QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<QWidget*> parts, int growing)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (auto* part : parts)
        splitter->addWidget(part);
    splitter->setStretchFactor(growing, 1);
    return splitter;
}

/// How much a trip has to show. Best is a batch that is accepted and will not be collected for a while, and
/// among those the one with the oldest order, which is nearest to the top of the list.
auto interestOf(const std::vector<OrderId>& trip, const Desk& desk)
{
    const auto* first = desk.view().orders().find(trip.front());
    const auto isWaiting = [&](OrderId id) { return canChangeCourier(desk.view().orders().find(id)); };
    const auto pickupAt = timeOf({StopKind::Pickup, trip.front()}, desk.feed());
    return std::tuple(trip.size() > 1, std::ranges::all_of(trip, isWaiting),
                      first && first->assignment == Assignment::Assigned, pickupAt > desk.now() + 3min,
                      -std::ranges::min(trip).value);
}

/// Whether all that a preview starts from is still there.
bool isAtHand(const Draft& draft, const LiveView& view)
{
    switch (draft.intent) {
    case Intent::Reorder:
    case Intent::HandOver:
    case Intent::Relieve:
        return view.routes().find(draft.courier) != nullptr;
    case Intent::Message:
        return draft.courier || !draft.orders.empty();
    case Intent::Edit:
        return !draft.orders.empty() && view.orders().contains(draft.orders.front());
    default:
        return !draft.orders.empty();
    }
}

} // namespace

DispatchView::DispatchView(Desk& desk, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_dossiers(new Dossiers(desk)),
      m_actions(new Actions(desk, *m_dossiers, this)),
      m_orders(new OrderPane(desk)),
      m_map(new MapView(desk.client(), desk.selection())),
      m_side(new QStackedWidget)
{
    m_dossiers->setParent(this);
    m_toast = new Toast(m_map);
    m_commands = new Commands(desk, m_toast);
    m_errands = new Errands(desk, m_toast);
    compose();

    addKeys();
    addDispatchMode();
    connect(m_actions, &Actions::overrideAsked, this, &DispatchView::beginOverride);
    connect(m_actions, &Actions::moveAsked, m_commands, &Commands::move);
    connect(m_actions, &Actions::errandAsked, m_errands, &Errands::run);
    connect(m_commands, &Commands::overrideAsked, this, &DispatchView::beginOverride);
    connect(m_commands, &Commands::concluded, this, &DispatchView::endOverride);
    connect(&desk.selection(), &Selection::changed, this, &DispatchView::followSelection);
}

void DispatchView::selectABatch()
{
    std::vector<OrderId> best;
    for (const auto& route : m_desk.view().routes()) {
        for (auto& trip : tripsOf(route.stops)) {
            if (best.empty() || interestOf(trip, m_desk) > interestOf(best, m_desk))
                best = std::move(trip);
        }
    }
    if (best.empty())
        return;
    m_desk.selection().selectOrders(std::move(best));
    // Nobody asked to be taken away from what needs attention.
    m_orders->scrollToTop();
    frameSelection();
}

void DispatchView::frameSelection()
{
    m_map->frameSelection();
}

bool DispatchView::isSettled() const
{
    return m_map->isSettled();
}

void DispatchView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape)
        m_cover ? closePanel() : m_desk.selection().clear();
    else if (enter && m_panel)
        m_panel->confirm();
    else if (key == Qt::Key_F && event->modifiers() == Qt::NoModifier)
        frameSelection();
    else
        event->ignore();
}

void DispatchView::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        endOverride();
}

void DispatchView::resizeEvent(QResizeEvent*)
{
    if (m_sizedByUser)
        return;
    const int orders = std::clamp(width() / 5, 324, 390);
    const int side = std::clamp(width() * 21 / 100, width() < 1100 ? 300 : 340, 410);
    const int lower = std::clamp(height() * 28 / 100, 170, 304);
    m_whole->setSizes({orders, width() - orders - side - 2, side});
    m_middle->setSizes({height() - lower - 1, lower});
    // Three whole alerts, with their keys.
    constexpr int leastLeading = 312;
    const int leading = std::max(height() * 42 / 100, std::min(leastLeading, height() / 2));
    if (m_left->count() > 1)
        m_left->setSizes({leading, height() - leading - 1});
}

void DispatchView::addLeadingPane(QWidget* pane)
{
    m_left->insertWidget(0, pane);
    resizeEvent(nullptr);
}

void DispatchView::addLowerPane(Pane* pane)
{
    m_deck->addPane(pane);
}

void DispatchView::bringUp(Pane* lowerPane)
{
    m_deck->bringUp(lowerPane);
}

void DispatchView::addBanner(QWidget* banner)
{
    m_aboveMap->insertWidget(m_aboveMap->indexOf(m_map), banner);
}

QPushButton* DispatchView::addTool(QAction* action)
{
    adopt(action);
    return m_tools->addTool(action);
}

void DispatchView::addSelectionAction(QAction* action, std::function<bool()> applies)
{
    adopt(action);
    m_actions->addExtra(action, std::move(applies));
}

void DispatchView::adopt(QAction* action)
{
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(action);
}

void DispatchView::showPanel(QWidget* panel)
{
    closePanel();
    m_cover = panel;
    m_focusBefore = isAncestorOf(focusWidget()) ? focusWidget() : nullptr;
    m_side->setCurrentIndex(m_side->addWidget(panel));
    panel->setFocus();
    m_actions->setSuspended(true);
}

void DispatchView::closePanel()
{
    const auto cover = std::exchange(m_cover, nullptr);
    if (!cover)
        return;
    if (isVisible())
        (m_focusBefore && m_focusBefore->isVisible() ? m_focusBefore.data() : this)->setFocus();
    m_side->removeWidget(cover);
    cover->deleteLater();
    if (auto* panel = std::exchange(m_panel, nullptr)) {
        panel->retire();
        m_map->clearProposal();
    }
    m_actions->setSuspended(false);
}

void DispatchView::compose()
{
    m_couriers = new CourierPane(m_desk);
    auto* inspector = new Inspector(m_desk, *m_dossiers, *m_actions);
    m_side->addWidget(inspector);
    m_side->setMinimumWidth(300);
    auto* calls = new CallBar(m_desk);
    m_calls = calls;
    lockInThePast(m_desk.client(), calls);
    m_tools = new ToolStrip(new ModeButton(m_desk));
    auto* upper = new QWidget;
    m_aboveMap = new QVBoxLayout(upper);
    m_aboveMap->setContentsMargins({});
    m_aboveMap->setSpacing(0);
    m_aboveMap->addWidget(m_tools);
    m_aboveMap->addWidget(calls);
    m_aboveMap->addWidget(m_map, 1);
    m_deck = new Deck;
    m_deck->addPane(m_couriers);
    m_deck->addPane(new DecisionPane(m_desk));
    m_left = splitterOf(Qt::Vertical, {m_orders}, 0);
    m_middle = splitterOf(Qt::Vertical, {upper, m_deck}, 0);
    m_whole = splitterOf(Qt::Horizontal, {m_left, m_middle, m_side}, 1);
    for (auto* splitter : {m_left, m_middle, m_whole})
        connect(splitter, &QSplitter::splitterMoved, this, [this] { m_sizedByUser = true; });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_whole);
    setFocusProxy(m_orders);

    const auto assign = [this](const std::vector<OrderId>& dropped, CourierId courier) {
        beginOverride({Intent::Assign, dropped, courier});
    };
    connect(m_map, &MapView::ordersDropped, this, assign);
    connect(m_couriers, &CourierPane::ordersDropped, this, assign);
    connect(m_couriers, &CourierPane::signOnAsked, this, [this] { m_errands->signOn(std::nullopt); });
    connect(calls, &CallBar::told, this, [this] { m_errands->run(Errand::ReadOut); });
    connect(calls, &CallBar::moveAsked, this,
            [this](const Order& order, Status to) { m_commands->move({order}, to); });
    m_map->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_map, &QWidget::customContextMenuRequested, this, &DispatchView::showMapMenu);
    connect(m_orders, &OrderPane::batchAsked, this,
            [this](const std::vector<OrderId>& batch) { beginOverride({Intent::Batch, batch}); });
    connect(m_orders, &OrderPane::newOrderAsked, this, &DispatchView::newOrderAsked);
    connect(m_orders, &OrderPane::menuAsked, this, &DispatchView::showMenu);
    connect(inspector, &Inspector::overrideAsked, this, &DispatchView::beginOverride);
}

void DispatchView::beginOverride(const Draft& draft)
{
    if (m_desk.client().isRewound())
        return m_toast->tell(tr("The past cannot be changed. Go back to live first."), Tone::Warning);
    const auto hold = m_desk.holdTime();
    endOverride();
    if (!isAtHand(draft, m_desk.view()))
        return m_toast->tell(tr("That no longer applies."), Tone::Info);
    m_toast->hide();
    auto* panel = new OverridePanel(m_desk, draft);
    connect(panel, &OverridePanel::dismissed, this, &DispatchView::endOverride);
    connect(panel, &OverridePanel::confirmed, m_commands, &Commands::carryOut);
    connect(panel, &OverridePanel::previewed, this, [this](const Route* route) {
        route ? m_map->showProposal(route->id, route->stops) : m_map->clearProposal();
    });
    showPanel(panel);
    m_panel = panel;
}

void DispatchView::endOverride()
{
    if (m_panel)
        closePanel();
}

void DispatchView::followSelection()
{
    if (!m_panel)
        return followSuggestions();
    auto& selection = m_desk.selection();
    const auto& draft = m_panel->draft();
    const auto courier = selection.courier();
    // While a courier is being chosen, a click on one chooses them and leaves the selection as it was.
    if (courier && m_panel->tryCourier(*courier))
        draft.intent == Intent::HandOver ? selection.selectCourier(*draft.courier)
                                         : selection.selectOrders(draft.orders);
    else if (courier ? courier != draft.courier : selection.isEmpty() || selection.orders() != draft.orders)
        endOverride();
}

void DispatchView::showMenu(QPoint globalPosition)
{
    auto* menu = new QMenu(this);
    menu->addActions(m_actions->overrides() + m_actions->errands() + m_actions->extras());
    menu->addSeparator();
    menu->addActions(m_actions->moves());
    popUp(menu, globalPosition);
}

void DispatchView::showMapMenu(QPoint position)
{
    if (m_desk.client().isRewound())
        return;
    auto* menu = new QMenu(this);
    const auto point = m_map->camera().toPlane(QPointF(position));
    m_errands->addPlacings(*menu, m_desk.client().streetMap()->projection.toGlobe(point));
    popUp(menu, m_map->mapToGlobal(position));
}

void DispatchView::popUp(QMenu* menu, QPoint globalPosition)
{
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (menu->isEmpty()) {
        delete menu;
        return;
    }
    connect(menu, &QObject::destroyed, this, [hold = m_desk.holdTime()] {});
    menu->popup(globalPosition);
}

} // namespace tiffin::ui
