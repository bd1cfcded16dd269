#include "ui/dispatch/actions.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/dossiers.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/past_lock.h"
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

QList<QKeySequence> ownKeysOf(Status to)
{
    switch (to) {
    case Status::Accepted:
        return {Qt::Key_Y};
    case Status::Ready:
        return {Qt::Key_K};
    case Status::PickedUp:
        return {Qt::Key_P};
    case Status::Delivered:
        return {Qt::Key_D};
    default:
        return {};
    }
}

/// On a courier's page a button must say which order it is for.
QString labelOf(const Order& order, Status to, bool ofStop)
{
    if (!ofStop)
        return to == Status::Delivered && !order.isDelivery()
                   ? Actions::tr("Hand over", "a collection, to its customer")
                   : Wording::move(to);
    return (to == Status::PickedUp    ? Actions::tr("Picked up %1")
            : to == Status::Delivered ? Actions::tr("Delivered %1")
                                      : Actions::tr("Failed %1"))
        .arg(Wording::orderNumber(order.number));
}

} // namespace

Actions::Actions(Desk& desk, const Dossiers& dossiers, QWidget* screen)
    : QObject(screen), m_desk(desk), m_dossiers(dossiers)
{
    addOverrides(screen);
    addErrands(screen);

    for (const auto& name : namesOf<Status>()) {
        const auto to = *enumNamed<Status>(name);
        auto* action = addScreenAction(screen, QString::fromStdString(name), Wording::move(to));
        action->setData(needsReason(to));
        connect(action, &QAction::triggered, this, [this, to] {
            if (const auto orders = m_moved; !orders.empty())
                emit moveAsked(orders, to);
        });
        m_moves << action;
    }
    for (auto* action : m_overrides + m_errands + m_moves)
        lockInThePast(desk.client(), action);
    connect(&desk.client(), &Client::rewoundChanged, this, &Actions::refresh);
    connect(&desk.selection(), &Selection::changed, this, &Actions::refresh);
}

void Actions::addOverrides(QWidget* screen)
{
    const auto addOverride = [&](Intent intent, const char* name, const QString& text, Icon icon,
                                 const QKeySequence& key, const QString& meaning) {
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
    addOverride(Intent::Edit, "edit", tr("Edit"), Icon::Edit, Qt::Key_E,
                tr("Change the address, time or notes"));
    addOverride(Intent::HandOver, "handOver", tr("Hand over"), Icon::Swap, Qt::Key_X,
                tr("Hand the courier's load to another"));
    addOverride(Intent::Message, "messageCourier", tr("Message"), Icon::Message, Qt::Key_M,
                tr("Message the courier"));
    addOverride(Intent::Relieve, "signOff", tr("Sign off"), Icon::Moon, Qt::SHIFT | Qt::Key_O,
                tr("Take the courier off shift"));
    addOverride(Intent::Return, "return", tr("Return"), Icon::Undo, Qt::SHIFT | Qt::Key_R,
                tr("Fail, and return to the restaurant"));
    addOverride(Intent::Resend, "resend", tr("Send again"), Icon::Repeat, Qt::Key_G,
                tr("Send a failed order again"));
}

void Actions::addErrands(QWidget* screen)
{
    const auto add = [&](Errand errand, const char* name, const QString& text, Icon icon,
                         const QKeySequence& key, const QString& meaning) {
        auto* action = addScreenAction(screen, name, text);
        action->setIcon(themedIcon(icon));
        action->setShortcut(key);
        action->setToolTip(meaning);
        connect(action, &QAction::triggered, this, [this, errand] { emit errandAsked(errand); });
        m_errands << action;
    };
    add(Errand::ReadOut, "told", tr("Told"), Icon::Check, Qt::Key_T, tr("The courier has heard these stops"));
    add(Errand::SetPlace, "setPlace", tr("Set place"), Icon::Pin, Qt::Key_W, tr("Say where the courier is"));
    add(Errand::SignOn, "signOn", tr("Sign on"), Icon::Headset, Qt::Key_O, tr("Sign on, or switch to voice"));
    add(Errand::FinishSideTrip, "finishSideTrip", tr("Got there"), Icon::Flag, Qt::Key_J,
        tr("The courier has taken the load over, or the food back"));
    add(Errand::AcceptOffer, "acceptOffer", tr("Take offer"), Icon::Check, Qt::Key_Y,
        tr("Accept the offer for the courier"));
    add(Errand::DeclineOffer, "declineOffer", tr("Decline"), Icon::Close, Qt::Key_N,
        tr("Decline the offer for the courier"));
    add(Errand::Pause, "pauseRestaurant", tr("Pause"), Icon::Pause, Qt::Key_H,
        tr("Take no orders for a while"));
    add(Errand::Resume, "resumeRestaurant", tr("Resume"), Icon::Play, Qt::Key_L, tr("Take orders again"));
}

void Actions::addExtra(QAction* action, std::function<bool()> applies)
{
    m_extras << action;
    m_extraTests.push_back(std::move(applies));
    emit extraAdded(action);
    refresh();
}

void Actions::refresh()
{
    for (int index = 0; index < m_extras.size(); ++index)
        m_extras[index]->setVisible(!m_suspended && m_extraTests[static_cast<std::size_t>(index)]());
    for (int index = 0; index < m_errands.size(); ++index)
        m_errands[index]->setVisible(!m_suspended && Errands::applies(static_cast<Errand>(index), m_desk));
    const auto* courier = m_desk.view().couriers().find(m_desk.selection().courier());
    m_errands[static_cast<int>(Errand::SignOn)]->setText(courier && courier->onShift ? tr("By voice")
                                                                                     : tr("Sign on"));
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
    const auto& selected = m_desk.selection().orders();
    if (intent == Intent::HandOver || intent == Intent::Relieve ||
        (intent == Intent::Message && selected.empty()))
        return aboutCourier(intent);
    if ((intent == Intent::Edit || intent == Intent::Resend) && selected.size() != 1)
        return std::nullopt;
    const auto& view = m_desk.view();
    Draft draft{intent};
    for (const auto id : selected) {
        if (const auto* order = m_dossiers.orderOf(id); order && appliesTo(intent, *order))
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

bool Actions::appliesTo(Intent intent, const Order& order) const
{
    const auto& dossier = m_dossiers.of(order.id);
    // A dossier may be a moment behind the live rows.
    const bool live = m_desk.view().orders().contains(order.id);
    const bool waits = live && canChangeCourier(&order);
    switch (intent) {
    case Intent::Edit:
        return live;
    case Intent::Message:
        return live && order.assignment == Assignment::Assigned;
    case Intent::Return:
        return order.status == Status::PickedUp ||
               (order.status == Status::Failed && !dossier.has(InterventionKind::Return));
    case Intent::Resend:
        return order.status == Status::Failed && !dossier.interventions.resentAs;
    case Intent::Release:
        return waits && order.pinned;
    case Intent::Split:
        return waits && tripOf(order, m_desk.view()).size() > 1;
    case Intent::Unassign:
        return waits && order.courierId;
    case Intent::Hold:
        return waits && !order.courierId && !order.pinned;
    default:
        return waits;
    }
}

std::optional<Draft> Actions::aboutCourier(Intent intent) const
{
    const auto& view = m_desk.view();
    const auto& selected = m_desk.selection().orders();
    const auto isCarried = [&](OrderId id) {
        return view.orders().contains(id) && view.orders().at(id).pickedUpAt;
    };
    const bool byLoad = intent == Intent::HandOver && std::ranges::any_of(selected, isCarried);
    const auto* courier =
        view.couriers().find(byLoad ? sharedCourierOf(selected, view) : m_desk.selection().courier());
    const auto* route = courier ? view.routes().find(courier->id) : nullptr;
    if (!route || (intent == Intent::HandOver && carriedOrders(route->stops).empty()) ||
        (intent == Intent::Relieve && !courier->onShift))
        return std::nullopt;
    return Draft{intent, {}, courier->id};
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

std::vector<Order> Actions::ordersToMove() const
{
    const auto& view = m_desk.view();
    auto ids = m_desk.selection().orders();
    const auto* courier = view.couriers().find(m_desk.selection().courier());
    if (const auto* route = courier && courier->byVoice ? view.routes().find(courier->id) : nullptr) {
        if (const auto next = std::ranges::find(route->stops, false, &Stop::offered);
            next != route->stops.end())
            ids = {next->orderId};
    }
    std::vector<Order> orders;
    for (const auto id : ids) {
        if (const auto* order = view.orders().find(id))
            orders.push_back(*order);
    }
    return orders;
}

std::vector<Status> Actions::movesOf(const std::vector<Order>& orders) const
{
    std::vector<Status> shared;
    for (const auto& order : orders) {
        const auto* courier = m_desk.view().couriers().find(order.courierId);
        const auto own = recordableMoves(m_desk.view().transitions(), order, courier && courier->byVoice);
        if (&order == &orders.front())
            shared = own;
        std::erase_if(shared, [&](Status to) { return std::ranges::count(own, to) == 0; });
    }
    return shared;
}

void Actions::refreshMoves()
{
    m_moved = m_suspended ? std::vector<Order>() : ordersToMove();
    auto allowed = movesOf(m_moved);
    const bool ofStop = m_desk.selection().courier().has_value();
    if (ofStop)
        std::erase_if(allowed, [](Status to) { return to < Status::PickedUp || to == Status::Cancelled; });

    QList<QKeySequence> onward{Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter};
    QList<QKeySequence> ending{Qt::Key_Delete};
    for (int index = 0; index < m_moves.size(); ++index) {
        const auto to = static_cast<Status>(index);
        const bool isAllowed = std::ranges::find(allowed, to) != allowed.end();
        m_moves[index]->setVisible(isAllowed);
        if (!isAllowed)
            continue;
        m_moves[index]->setShortcuts(ownKeysOf(to) + std::exchange(needsReason(to) ? ending : onward, {}));
        m_moves[index]->setText(labelOf(m_moved.front(), to, ofStop));
    }
}

} // namespace tiffin::ui
