#include "protocol/access.h"
#include "protocol/counter.h"
#include "ui/forms/drop_menu.h"
#include "ui/restaurant/key_hints.h"
#include "ui/restaurant/menu_panel.h"
#include "ui/restaurant/order_face.h"
#include "ui/restaurant/receipt_dialog.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/tracking/link_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/reason_dialog.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QMenu>

// The Orders tab of the Restaurant view.
namespace tiffin::ui {
namespace {

/// An order's column and when it joined it, so that a newcomer goes last and shifts no other card.
std::pair<std::size_t, std::optional<Time>> placeAtCounter(const Order& order)
{
    switch (order.status) {
    case Status::Placed:
        return {0, order.startAt};
    case Status::Ready:
        return {2, order.readyAt};
    case Status::PickedUp:
        return {3, order.pickedUpAt};
    default:
        return {1, std::max(order.startAt, order.acceptedAt.value_or(order.startAt))};
    }
}

Qt::Key keyForMove(Status to)
{
    switch (to) {
    case Status::Accepted:
        return Qt::Key_A;
    case Status::Preparing:
        return Qt::Key_S;
    case Status::Ready:
        return Qt::Key_R;
    case Status::Rejected:
        return Qt::Key_X;
    case Status::Cancelled:
        return Qt::Key_C;
    default:
        return Qt::Key_H;
    }
}

} // namespace

QWidget* RestaurantView::makeOrdersPage()
{
    const auto add = [this](const QString& title, const EmptyState& empty) {
        auto* column = m_columns.emplace_back(new CardColumn(title, empty, {}));
        connect(column, &CardColumn::picked, this,
                [this](std::int64_t id) { selection().selectOrder({id}); });
    };
    add(tr("New"), {Icon::Bell, tr("No new orders"), {}});
    add(tr("Cooking"),
        {Icon::Pot, tr("Nothing is cooking"), tr("Accept an order to send it to the kitchen.")});
    add(tr("Ready"), {Icon::Bag, tr("Nothing is waiting"), tr("Mark an order ready once it is packed.")});
    add(tr("Out"), {Icon::Route, tr("Nothing is out"), tr("Follow orders here once a courier has them.")});
    board()->setColumns(m_columns, static_cast<int>(m_columns.size()));
    m_switches->setFixedWidth(340);

    std::vector<KeyHints::Hint> hints{{tr("Arrows"), tr("Choose an order")},
                                      {tr("Enter"), tr("Its next step")},
                                      {"T", tr("Accept with another time")},
                                      {"D", tr("Push back")},
                                      {"O", tr("Receipt and changes")}};
    for (const auto to : {Status::Rejected, Status::Cancelled}) {
        if (mayMoveTo(client().caller().kind, to))
            hints.push_back({QKeySequence(keyForMove(to)).toString(), Wording::move(to)});
    }
    hints.push_back({"L", tr("Tracking link")});
    auto* row = new QHBoxLayout;
    row->setSpacing(CardBoard::gap);
    row->addWidget(board(), 1);
    row->addWidget(m_switches);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(row, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(new KeyHints(std::move(hints)), 1);
    foot->addWidget(m_hours);
    layout->addLayout(foot);
    return page;
}

void RestaurantView::presentOrders()
{
    auto orders = live().orders();
    std::erase_if(m_lines, [&](const auto& known) {
        return !std::ranges::binary_search(orders, known.first, {}, &Order::id);
    });
    std::ranges::stable_sort(orders, {}, [](const Order* order) { return placeAtCounter(*order); });
    std::vector<std::vector<const Order*>> queues(m_columns.size());
    for (const auto* order : orders)
        queues[placeAtCounter(*order).first].push_back(order);
    for (std::size_t index = 0; index < queues.size(); ++index)
        m_columns[index]->present(queues[index], [this](const Order& order) { return describe(order); });
}

CardContent RestaurantView::describe(const Order& order)
{
    CardContent content{order.id.value, OrderFace(live(), order).atCounter(linesOf(order))};
    content.face.selected = selection().contains(order.id);
    content.locked = client().isRewound();
    for (const auto to : allowedMoves(live().client().view().transitions(), order, Role::Restaurant)) {
        if (!mayMoveTo(client().caller().kind, to))
            continue;
        // A new order's card has room for one way to refuse it, which is to reject it.
        const bool spare = order.status == Status::Placed && to == Status::Cancelled;
        (spare ? content.keys : content.actions).push_back(actionFor(order, to));
        if (to != Status::Accepted)
            continue;
        const auto ask = [this, move = MoveOrder{order.id, order.status, to}](const Card& card) {
            askReadyTime(card, move);
        };
        content.actions.push_back(
            {"readyTime", tr("Accept with another ready time"), Qt::Key_T, Variant::Plain, ask, Icon::Clock});
    }
    const bool alone = content.actions.empty();
    if (order.status == Status::Accepted || order.status == Status::Preparing) {
        const auto ask = [this, id = order.id](const Card& card) { askDelay(card, id); };
        content.actions.push_back(
            {"pushBack", tr("Push back"), Qt::Key_D, Variant::Plain, ask, Icon::Hourglass});
    }
    const auto open = [this, id = order.id](const Card&) { openReceipt(id); };
    if (order.status != Status::Placed)
        content.actions.push_back(linkActionFor(order, alone));
    if (may<GetOrder>())
        content.actions.push_back({"receipt", tr("Receipt and changes"), Qt::Key_O,
                                   alone ? Variant::Quiet : Variant::Plain, open, Icon::Receipt});
    return content;
}

std::span<const OrderLine> RestaurantView::linesOf(const Order& order)
{
    if (awaitsPickup(order.status))
        return {};
    auto& known = m_lines[order.id];
    if (std::exchange(known.adjustments, order.adjustments) != order.adjustments) {
        ask(GetOrder{order.id}, [this, id = order.id](Result<OrderRecord> record) {
            if (record && m_lines.contains(id))
                m_lines[id].lines = std::move(record->lines);
            refresh();
        });
    }
    return known.lines;
}

CardAction RestaurantView::actionFor(const Order& order, Status to)
{
    // The move names the status that the card shows, so the engine refuses it if the order has moved on.
    const MoveOrder move{order.id, order.status, to};
    CardAction action{QString::fromStdString(nameOf(to)), Wording::move(to), keyForMove(to), Variant::Primary,
                      [this, move](Card& card) { send(move, &card); }};
    if (needsReason(to)) {
        action.variant = Variant::Plain;
        action.run = [this, move](const Card& card) { askReason(card.face().title, move); };
    }
    if (to == Status::Cancelled)
        action.icon = Icon::Close;
    else if (to == Status::Delivered)
        action.text = tr("Hand over");
    else if (to == Status::Accepted && !order.dueAt)
        action.text =
            Wording::dotted({action.text, Wording::duration(live().restaurant()->prepTime +
                                                            live().restaurant()->busyDelay(client().now()))});
    return action;
}

CardAction RestaurantView::linkActionFor(const Order& order, bool alone)
{
    const auto open = [this, id = order.id](const Card&) {
        (new LinkDialog(client(), Actor::restaurant(live().id()), id, this))->open();
    };
    return {"trackingLink", tr("Tracking link"),
            Qt::Key_L,      alone ? Variant::Quiet : Variant::Plain,
            open,           alone ? std::nullopt : std::optional(Icon::Link)};
}

void RestaurantView::askReadyTime(const Card& card, const MoveOrder& move)
{
    auto* menu = makeMenu();
    for (const Seconds span : {5min, 10min, 15min, 20min, 30min, 45min, 60min}) {
        auto timed = move;
        timed.readyIn = span;
        menu->addAction(tr("Ready in %1").arg(Wording::duration(span)), this, [this, timed] { send(timed); });
    }
    dropMenu(*menu, card);
}

void RestaurantView::askReason(const QString& number, const MoveOrder& move)
{
    auto* dialog = new ReasonDialog(move.to, number, this);
    connect(dialog, &ReasonDialog::reasonGiven, this, [this, move](EndReason reason, const QString& note) {
        send(MoveOrder{move.orderId, move.from, move.to, reason, note});
    });
    dialog->open();
}

void RestaurantView::askDelay(const Card& card, OrderId order)
{
    auto* menu = makeMenu();
    for (const Seconds span : {5min, 10min, 15min, 20min, 30min})
        menu->addAction(tr("%1 later").arg(Wording::duration(span)), this,
                        [this, order, span] { send(PushBackOrder{order, span}); });
    dropMenu(*menu, card);
}

void RestaurantView::openReceipt(OrderId id)
{
    ask(GetOrder{id}, [this](const Result<OrderRecord>& record) {
        if (record)
            (new ReceiptDialog(client(), record->order, Wording::customer(&record->details), this))->open();
        else
            toast()->refuse(record.error());
    });
}

} // namespace tiffin::ui
