#include "ui/restaurant/restaurant_view.h"

#include "hours/opening_hours.h"
#include "protocol/access.h"
#include "ui/forms/page.h"
#include "ui/manage/dish_dialog.h"
#include "ui/manage/restaurant_dialog.h"
#include "ui/manage/table_files.h"
#include "ui/restaurant/key_hints.h"
#include "ui/restaurant/menu_model.h"
#include "ui/restaurant/menu_panel.h"
#include "ui/restaurant/order_face.h"
#include "ui/tracking/link_dialog.h"
#include "ui/tracking/reviews_panel.h"
#include "ui/widgets/label.h"
#include "ui/widgets/reason_dialog.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace tiffin::ui {
namespace {

/// The narrowest screen with room for the sold-out switches beside the orders.
constexpr int widthForSwitches = 1640;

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

RestaurantView::RestaurantView(Client& client, SimulationControls* simulation, Selection& selection,
                               QWidget* parent)
    : RestaurantScreen(client, simulation, selection, parent),
      m_menu(new MenuModel(may<EditDish>(), this)),
      m_switches(new MenuPanel(*m_menu, MenuPanel::Extent::Switches)),
      m_wholeMenu(new MenuPanel(*m_menu, MenuPanel::Extent::Whole)),
      m_reviews(new ReviewsPanel(client)),
      m_pages(new QStackedWidget),
      m_hours(new Label({}, TextStyle::Strong)),
      m_paused(new Label({}, TextStyle::Strong)),
      m_pause(makeTool("pause", {}))
{
    m_wholeMenu->setObjectName("wholeMenu");
    m_hours->setObjectName("hours");
    m_paused->setTone(Tone::Warning);
    auto* ordersTab = makeTab("ordersTab", tr("Orders"), makeOrdersPage(), board());
    m_menuTab = makeTab("menuTab", tr("Menu"), m_wholeMenu, m_wholeMenu);
    m_reviewsTab = makeTab("reviewsTab", tr("Reviews"), m_reviews, m_reviews);
    ordersTab->setChecked(true);
    if (may<EditDish>())
        addMenuTools();
    auto* newOrder = makeTool("newCounterOrder", tr("New order"), Icon::Plus);
    newOrder->setToolTip(tr("Take an order (Ctrl+N)"));
    connect(newOrder, &QPushButton::clicked, this, &RestaurantView::askNewOrder);
    compose({ordersTab, m_menuTab, m_reviewsTab}, {m_hours, m_paused, m_pause, newOrder}, m_pages);
    m_pause->setVisible(may<PauseRestaurant>());

    connect(m_pause, &QPushButton::clicked, this, &RestaurantView::togglePause);
    connect(m_menu, &MenuModel::edited, this, [this](const EditDish& edit) { send(edit); });
    connect(m_menu, &MenuModel::switched, this, [this](const SellOut& change) { send(change); });
    connect(m_menu, &MenuModel::mistyped, this,
            [this](const QString& problem) { toast()->tell(problem, Tone::Danger); });
}

void RestaurantView::askNewOrder()
{
    if (live().restaurant())
        emit newOrderAsked(live().id());
}

void RestaurantView::startAfresh()
{
    std::ranges::for_each(m_columns, &CardColumn::clear);
    m_switches->clearSearch();
    m_wholeMenu->clearSearch();
}

void RestaurantView::present(const Restaurant& restaurant)
{
    presentHours(restaurant);
    presentPause(restaurant);
    m_menu->present(live());
    const int unavailable = m_menu->unavailableCount();
    m_menuTab->setText(
        Wording::dotted({tr("Menu"), unavailable > 0 ? tr("%n sold out", nullptr, unavailable) : ""}));
    const auto rating = ReviewsPanel::averageOf(restaurant);
    m_reviewsTab->setText(Wording::dotted({tr("Reviews"), rating.isEmpty() ? rating : u'★' + rating}));
    m_reviews->present(restaurant);
    m_columns.front()->setAdvice(restaurant.autoAccept
                                     ? tr("This restaurant accepts orders automatically. Look under Cooking.")
                                     : tr("Accept or reject each order as it appears here."));
    presentOrders();
}

void RestaurantView::resizeEvent(QResizeEvent* /*event*/)
{
    m_switches->setVisible(width() >= widthForSwitches);
}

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
                                      {"T", tr("Accept with another time")}};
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
    layout->addWidget(new KeyHints(std::move(hints)));
    return page;
}

void RestaurantView::addMenuTools()
{
    const auto editor = [this] {
        return MenuEditor{client(), Actor::restaurant(live().id()), this, [this](DishId) { refresh(); }};
    };
    const TableFiles files{client(), TableKind::Menu, *toast(), [this] { return live().id(); }};
    auto* add = makeFormButton("addDish", tr("Add dish"), Icon::Plus);
    auto* in = makeFormButton("importMenu", tr("Import"), Icon::Upload);
    auto* out = makeFormButton("exportMenu", tr("Export"), Icon::Download);
    auto* hours = makeFormButton("editHours", tr("Hours and details"), Icon::Clock);
    files.importOn(in);
    files.exportOn(out);
    connect(add, &QPushButton::clicked, this, [this, editor] { editor().add(live().id()); });
    connect(hours, &QPushButton::clicked, this, [this] {
        if (const auto* restaurant = live().restaurant())
            (new RestaurantDialog(client(), Actor::restaurant(restaurant->id), *restaurant, this))->open();
    });
    m_wholeMenu->addTool(add);
    m_wholeMenu->addDishTool(makeFormButton("editDish", tr("Edit"), Icon::Edit),
                             [editor](DishId dish) { editor().edit(dish); });
    m_wholeMenu->addDishTool(makeFormButton("removeDish", tr("Remove"), Icon::Trash),
                             [editor](DishId dish) { editor().remove(dish); });
    for (auto* tool : {in, out, hours})
        m_wholeMenu->addTool(tool);
}

QPushButton* RestaurantView::makeTab(const char* name, const QString& text, QWidget* page, QWidget* focus)
{
    m_pages->addWidget(page);
    auto* tab = makeTool(name, text);
    tab->setCheckable(true);
    tab->setAutoExclusive(true);
    setVariant(tab, Variant::Tab);
    connect(tab, &QPushButton::clicked, this, [this, page, focus] {
        m_pages->setCurrentWidget(page);
        focus->setFocus();
    });
    return tab;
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

void RestaurantView::presentHours(const Restaurant& restaurant)
{
    m_hours->setVisible(!restaurant.openingHours.isEmpty());
    if (restaurant.openingHours.isEmpty())
        return;
    // A pause has a label of its own.
    auto unpaused = restaurant;
    unpaused.pausedUntil.reset();
    const auto now = live().client().now();
    const hours::CityHours city(live().client().view().city());
    const auto hours = city.read(restaurant);
    m_hours->setText(city.describe(unpaused, now));
    m_hours->setTone(city.state(unpaused, now) == hours::Availability::Open ? Tone::Neutral : Tone::Warning);
    m_hours->setToolTip("<p>" + (hours ? restaurant.openingHours : hours.error().message).toHtmlEscaped());
}

void RestaurantView::presentPause(const Restaurant& restaurant)
{
    const bool paused = restaurant.isPaused(live().client().now());
    m_paused->setVisible(paused);
    if (paused) {
        m_paused->setText(tr("Paused until %1")
                              .arg(Wording::clock(*restaurant.pausedUntil, live().client().view().city())));
    }
    if (const auto action = paused ? tr("Take orders again") : tr("Pause orders");
        action != m_pause->text()) {
        m_pause->setText(action);
        m_pause->setIcon(themedIcon(paused ? Icon::Play : Icon::Pause));
    }
}

CardContent RestaurantView::describe(const Order& order)
{
    CardContent content{order.id.value, OrderFace(live(), order).atCounter(linesOf(order))};
    content.face.selected = selection().contains(order.id);
    for (const auto to : allowedMoves(live().client().view().transitions(), order, Role::Restaurant)) {
        if (!mayMoveTo(client().caller().kind, to))
            continue;
        content.actions.push_back(actionFor(order, to));
        if (to != Status::Accepted)
            continue;
        const auto ask = [this, move = MoveOrder{order.id, order.status, to}](const Card& card) {
            askReadyTime(card, move);
        };
        content.actions.push_back(
            {"readyTime", tr("Accept with another ready time"), Qt::Key_T, Variant::Plain, ask, Icon::Clock});
    }
    if (order.status != Status::Placed)
        content.actions.push_back(linkActionFor(order, content.actions.empty()));
    return content;
}

std::span<const OrderLine> RestaurantView::linesOf(const Order& order)
{
    if (awaitsPickup(order.status))
        return {};
    const auto [known, isNew] = m_lines.try_emplace(order.id);
    if (isNew) {
        ask(GetOrder{order.id}, [this, id = order.id](Result<OrderRecord> record) {
            if (record && m_lines.contains(id))
                m_lines[id] = std::move(record->lines);
            refresh();
        });
    }
    return known->second;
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
        action.text = Wording::dotted({action.text, Wording::duration(live().restaurant()->prepTime)});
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
    menu->popup(card.mapToGlobal(card.rect().bottomLeft()));
}

void RestaurantView::askReason(const QString& number, const MoveOrder& move)
{
    auto* dialog = new ReasonDialog(move.to, number, this);
    connect(dialog, &ReasonDialog::reasonGiven, this, [this, move](EndReason reason, const QString& note) {
        send(MoveOrder{move.orderId, move.from, move.to, reason, note});
    });
    dialog->open();
}

void RestaurantView::togglePause()
{
    if (!m_paused->isHidden())
        return send(PauseRestaurant{live().id()});
    auto* menu = makeMenu();
    for (const auto span : {15min, 30min, 60min, 120min}) {
        menu->addAction(tr("For %1").arg(Wording::duration(span)), this,
                        [this, span] { send(PauseRestaurant{live().id(), live().client().now() + span}); });
    }
    menu->popup(m_pause->mapToGlobal(m_pause->rect().bottomLeft()));
}

} // namespace tiffin::ui
