#include "ui/dispatch/actions.h"

#include "ui/dispatch/desk.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QWidget>

namespace tiffin::ui {

namespace {

QAction* addScreenAction(QWidget* screen, const QString& name, const QString& text)
{
    auto* action = new QAction(text, screen);
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    // A key that is held down must not walk an order through several statuses.
    action->setAutoRepeat(false);
    screen->addAction(action);
    return action;
}

bool appliesTo(Intent intent, const Order& order, const LiveView& view)
{
    if (intent == Intent::Release)
        return order.pinned && awaitsPickup(order.status);
    if (!canChangeCourier(&order))
        return false;
    if (intent == Intent::Split)
        return tripOf(order, view).size() > 1;
    if (intent == Intent::Unassign)
        return order.courierId.has_value();
    return intent != Intent::Hold || (!order.courierId && !order.pinned);
}

} // namespace

Actions::Actions(Desk& desk, QWidget* screen) : QObject(screen), m_desk(desk)
{
    const auto addOverride = [&](Intent intent, const char* name, const QString& text, Icon icon, Qt::Key key,
                                 const QString& meaning) {
        auto* action = addScreenAction(screen, name, text);
        action->setIcon(themedIcon(icon));
        action->setShortcut(key);
        action->setToolTip(meaning);
        connect(action, &QAction::triggered, this, [this, intent] {
            if (const auto draft = draftFor(intent))
                emit overrideAsked(*draft);
        });
        m_overrides << action;
    };
    addOverride(Intent::Assign, "assign", tr("Assign"), Icon::Courier, Qt::Key_A,
                tr("Assign or reassign to a courier"));
    addOverride(Intent::Batch, "batch", tr("Batch"), Icon::Batch, Qt::Key_B, tr("Batch into one trip"));
    addOverride(Intent::Split, "split", tr("Split"), Icon::Split, Qt::Key_S, tr("Split from its batch"));
    addOverride(Intent::Unassign, "unassign", tr("Unassign"), Icon::Minus, Qt::Key_U,
                tr("Take from its courier, and hold"));
    addOverride(Intent::Hold, "hold", tr("Hold"), Icon::Pause, Qt::Key_H, tr("Hold back from the planner"));
    addOverride(Intent::Release, "release", tr("Release"), Icon::Play, Qt::Key_L,
                tr("Release to the planner"));
    addOverride(Intent::Reorder, "reorder", tr("Reorder"), Icon::Route, Qt::Key_R,
                tr("Reorder the courier's stops"));

    for (const auto& name : namesOf<Status>()) {
        const auto to = *enumNamed<Status>(name);
        auto* action = addScreenAction(screen, QString::fromStdString(name), Wording::move(to));
        action->setData(needsReason(to));
        connect(action, &QAction::triggered, this, [this, to] {
            if (const auto order = m_moved)
                emit moveAsked(*order, to);
        });
        m_moves << action;
    }
    connect(&desk.selection(), &Selection::changed, this, &Actions::refresh);
}

void Actions::refresh()
{
    for (int index = 0; index < m_overrides.size(); ++index) {
        const auto draft = m_suspended ? std::nullopt : draftFor(static_cast<Intent>(index));
        m_overrides[index]->setVisible(draft.has_value());
        if (draft && draft->intent == Intent::Assign) {
            const bool hasCourier = m_desk.view().orders().at(draft->orders.front()).courierId.has_value();
            m_overrides[index]->setText(hasCourier ? tr("Reassign") : tr("Assign"));
        }
    }
    refreshMoves();
    emit refreshed();
}

void Actions::setSuspended(bool suspended)
{
    m_suspended = suspended;
    refresh();
}

std::optional<Draft> Actions::draftFor(Intent intent) const
{
    if (intent == Intent::Reorder)
        return reordering();
    const auto& view = m_desk.view();
    Draft draft{intent};
    for (const auto id : m_desk.selection().orders()) {
        if (const auto* order = view.orders().find(id); order && appliesTo(intent, *order, view))
            draft.orders.push_back(id);
    }
    if (draft.orders.empty())
        return std::nullopt;
    // To split a whole batch is to leave its courier one of the orders.
    if (intent == Intent::Split &&
        std::ranges::is_permutation(draft.orders, tripOf(view.orders().at(draft.orders.front()), view)))
        draft.orders.erase(draft.orders.begin());
    return draft;
}

std::optional<Draft> Actions::reordering() const
{
    const auto& view = m_desk.view();
    const auto* route = view.routes().find(m_desk.selection().courier());
    if (!route)
        route = view.routes().find(sharedCourierOf(m_desk.selection().orders(), view));
    const auto isOfAnotherOrder = [&](const Stop& stop) {
        return stop.orderId != route->stops.front().orderId;
    };
    if (!route || std::ranges::none_of(route->stops, isOfAnotherOrder))
        return std::nullopt;
    Draft draft{Intent::Reorder, {}, route->id};
    for (const auto& stop : route->stops) {
        if (stop.kind == StopKind::Pickup && !stop.offered)
            draft.orders.push_back(stop.orderId);
    }
    return draft;
}

void Actions::refreshMoves()
{
    const auto& selected = m_desk.selection().orders();
    const auto* order =
        selected.size() == 1 && !m_suspended ? m_desk.view().orders().find(selected.front()) : nullptr;
    m_moved = order ? std::optional(*order) : std::nullopt;
    const auto allowed =
        order ? allowedMoves(m_desk.view().transitions(), *order, Role::Dispatcher) : std::vector<Status>();

    QList<QKeySequence> onward{Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter};
    QList<QKeySequence> ending{Qt::Key_Delete};
    for (int index = 0; index < m_moves.size(); ++index) {
        const auto to = static_cast<Status>(index);
        const bool isAllowed = std::ranges::find(allowed, to) != allowed.end();
        m_moves[index]->setVisible(isAllowed);
        if (isAllowed)
            m_moves[index]->setShortcuts(std::exchange(needsReason(to) ? ending : onward, {}));
    }
}

} // namespace tiffin::ui
