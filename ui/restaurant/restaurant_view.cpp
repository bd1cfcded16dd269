#include "ui/restaurant/restaurant_view.h"

#include "client/simulation_controls.h"
#include "hours/business_day.h"
#include "hours/opening_hours.h"
#include "protocol/directory.h"
#include "ui/forms/drop_menu.h"
#include "ui/points/points_feed.h"
#include "ui/points/points_page.h"
#include "ui/points/points_strip.h"
#include "ui/printing/printer_notice.h"
#include "ui/restaurant/menu_model.h"
#include "ui/restaurant/menu_panel.h"
#include "ui/restaurant/order_bell.h"
#include "ui/restaurant/sales_page.h"
#include "ui/restaurant/setup_page.h"
#include "ui/tracking/reviews_panel.h"
#include "ui/widgets/chime.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace tiffin::ui {
namespace {

/// The narrowest screen with room for the sold-out switches beside the orders.
constexpr int widthForSwitches = 1640;
constexpr int widthForWordedTools = 1120;

} // namespace

RestaurantView::RestaurantView(Client& client, SimulationControls* simulation, Selection& selection,
                               QWidget* parent)
    : RestaurantScreen(client, simulation, selection, parent),
      m_menu(new MenuModel(may<EditDish>(), this)),
      m_switches(new MenuPanel(*m_menu, MenuPanel::Extent::Switches)),
      m_wholeMenu(new MenuPanel(*m_menu, MenuPanel::Extent::Whole)),
      m_reviews(new ReviewsPanel(client)),
      m_points(new PointsFeed(client, this)),
      m_pointsStrip(new PointsStrip(*m_points)),
      m_printers(new PrinterNotice(client)),
      m_bell(new OrderBell(
          client.present(), [this, simulation] { return isAttended(simulation); }, this)),
      m_pages(new QStackedWidget),
      m_hours(new Label({}, TextStyle::Strong)),
      m_pace(new Label({}, TextStyle::Strong)),
      m_pause(makeTool("pause", {})),
      m_busy(makeTool("busy", tr("Busy"), Icon::Hourglass))
{
    m_hours->setObjectName("hours");
    m_pace->setObjectName("pace");
    m_pace->setTone(Tone::Warning);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_printers);
    column->addWidget(m_pace);
    column->addWidget(m_pages, 1);
    column->addWidget(m_pointsStrip);
    setUpMenu();
    const auto tabs = makeTabs();
    compose(tabs, makeTools(), body);
    m_pause->setVisible(may<PauseRestaurant>());
    m_busy->setVisible(may<SetBusy>());
    for (auto* changing : QWidgetList{m_pause, m_busy, m_switches, m_wholeMenu})
        lockInThePast(client, changing);
    // A manager's console may start in the kitchen, and never show this view.
    if (const auto own = client.caller().restaurantId)
        m_bell->follow(*own);
}

QWidgetList RestaurantView::makeTabs()
{
    auto* orders = makeTab("ordersTab", tr("Orders"), makeOrdersPage(), board());
    orders->setChecked(true);
    m_menuTab = makeTab("menuTab", tr("Menu"), m_wholeMenu, m_wholeMenu);
    m_reviewsTab = makeTab("reviewsTab", tr("Reviews"), m_reviews, m_reviews);
    auto* points = makePointsTab();
    // Points and boards are not kept for past moments.
    lockInThePast(client(), points);
    connect(&client(), &Client::rewoundChanged, orders, [orders, points] {
        if (points->isChecked())
            orders->click();
    });
    addCommand("showReviews", tr("Reviews"), [this] { m_reviewsTab->click(); });
    addCommand("showLiveOrders", tr("Live orders"), [orders] { orders->click(); });
    addCommand("showMenu", tr("Menu and sold-out dishes"), [this] { m_menuTab->click(); });
    if (!may<EditRestaurant>())
        return {orders, m_menuTab, m_reviewsTab, points};

    m_sales = new SalesPage(client(), *toast());
    m_setup = new SetupPage(client());
    lockInThePast(client(), m_setup);
    auto* sales = makeTab("salesTab", tr("Sales"), m_sales, m_sales);
    auto* setup = makeTab("setupTab", tr("Setup"), m_setup, m_setup);
    const auto showing = [this, sales](SalesPage::Sheet sheet) {
        return [this, sales, sheet] {
            sales->click();
            m_sales->showSheet(sheet);
        };
    };
    addCommand("showClosingReport", tr("Closing report"), showing(SalesPage::Sheet::Report));
    addCommand("showPastOrders", tr("Past orders and refunds"), showing(SalesPage::Sheet::Orders));
    addCommand("showPaidBills", tr("Paid bills"), showing(SalesPage::Sheet::Bills));
    for (const auto* section : m_setup->actions())
        connect(section, &QAction::triggered, setup, &QPushButton::click);
    return {orders, m_menuTab, sales, m_reviewsTab, points, setup};
}

QPushButton* RestaurantView::makePointsTab()
{
    auto* page = new PointsPage(*m_points);
    auto* tab = makeTab("pointsTab", tr("Points"), page, page);
    addCommand("showPoints", tr("Points and leaderboard"), [tab] { tab->click(); });
    auto* checkIn = addCommand("checkInToday", tr("Check in"), [this] { send(CheckIn{live().id()}); });
    lockInThePast(client(), checkIn)->setShortcut(Qt::CTRL | Qt::Key_I);
    connect(m_pointsStrip, &PointsStrip::checkInAsked, checkIn, &QAction::trigger);
    return tab;
}

QWidgetList RestaurantView::makeTools()
{
    auto* newOrder = makeTool("newCounterOrder", tr("New order"), Icon::Plus);
    newOrder->setToolTip(tr("Take an order (Ctrl+N)"));
    lockInThePast(client(), newOrder);
    connect(newOrder, &QPushButton::clicked, this, &RestaurantView::askNewOrder);
    if (may<PauseRestaurant>()) {
        connect(m_pause, &QPushButton::clicked,
                lockInThePast(client(), addCommand("pauseOrders", tr("Pause or resume orders"),
                                                   [this] { togglePause(); })),
                &QAction::trigger);
        connect(m_busy, &QPushButton::clicked,
                lockInThePast(client(), addCommand("busyMode", tr("Busy mode"), [this] { askBusy(); })),
                &QAction::trigger);
    }
    m_busy->setToolTip(tr("Promise and quote longer times for a while"));

    auto& chime = m_bell->chime();
    auto* sound = makeTool("sound", {});
    sound->setFixedWidth(sound->height());
    const auto showSound = [sound](bool muted) {
        sound->setIcon(muted ? themedIcon(Icon::SoundOff, Tone::Warning) : themedIcon(Icon::Sound));
        sound->setToolTip(muted ? tr("Ring for new orders") : tr("Stop ringing for new orders"));
        sound->setAccessibleName(sound->toolTip());
    };
    showSound(chime.isMuted());
    connect(&chime, &Chime::mutedChanged, sound, showSound);
    connect(sound, &QPushButton::clicked,
            addCommand("orderSound", tr("Turn the sound for new orders on or off"),
                       [&chime] { chime.setMuted(!chime.isMuted()); }),
            &QAction::trigger);
    return {sound, m_busy, m_pause, newOrder};
}

QPushButton* RestaurantView::makeTab(const char* name, const QString& text, QWidget* page, QWidget* focus)
{
    m_pages->addWidget(page);
    auto* tab = makeTool(name, text);
    tab->setCheckable(true);
    // Without a group, Qt would count the exclusive buttons of every page among these tabs.
    auto* tabs = m_pages->findChild<QButtonGroup*>(QString(), Qt::FindDirectChildrenOnly);
    (tabs ? tabs : new QButtonGroup(m_pages))->addButton(tab);
    setVariant(tab, Variant::Tab);
    connect(tab, &QPushButton::clicked, this, [this, page, focus] {
        m_pages->setCurrentWidget(page);
        focus->setFocus();
    });
    return tab;
}

QAction* RestaurantView::addCommand(const char* name, const QString& text, std::function<void()> act)
{
    auto* action = addAction(text, this, [this, act = std::move(act)] {
        if (live().restaurant())
            act();
    });
    action->setObjectName(name);
    return action;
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
    presentPace(restaurant);
    m_bell->follow(restaurant.id);
    m_printers->setRestaurant(restaurant.id);
    if (m_setup) {
        m_setup->setRestaurant(restaurant.id);
        m_sales->setRestaurant(restaurant.id);
    }
    m_menu->present(live());
    const int unavailable = m_menu->unavailableCount();
    m_menuTab->setText(
        Wording::dotted({tr("Menu"), unavailable > 0 ? tr("%n sold out", nullptr, unavailable) : ""}));
    const auto rating = ReviewsPanel::averageOf(restaurant);
    m_reviewsTab->setText(Wording::dotted({tr("Reviews"), rating.isEmpty() ? rating : u'★' + rating}));
    m_reviews->present(restaurant);
    m_pointsStrip->setVisible(may<GetPoints>() && !client().isRewound());
    if (may<GetPoints>())
        m_points->follow(restaurant.id);
    m_pointsStrip->present(restaurant);
    m_columns.front()->setAdvice(restaurant.autoAccept
                                     ? tr("This restaurant accepts orders automatically. Look under Cooking.")
                                     : tr("Accept or reject each order as it appears here."));
    presentOrders();
}

void RestaurantView::resizeEvent(QResizeEvent* /*event*/)
{
    m_switches->setVisible(width() >= widthForSwitches);
    for (auto* tool : {m_busy, findChild<QPushButton*>("newCounterOrder")}) {
        if (tool->accessibleName().isEmpty())
            tool->setAccessibleName(tool->text());
        tool->setText(width() >= widthForWordedTools ? tool->accessibleName() : QString());
    }
}

bool RestaurantView::isAttended(const SimulationControls* simulation) const
{
    if (simulation && !simulation->isTakenOver(live().id()))
        return false;
    // An office that has looked in on one of many restaurants does not want its bell in the other views.
    return isVisible() || client().caller().restaurantId || client().view().restaurants().size() == 1;
}

void RestaurantView::presentHours(const Restaurant& restaurant)
{
    m_hours->setVisible(hours::keepsHours(restaurant));
    if (!hours::keepsHours(restaurant))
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

void RestaurantView::presentPace(const Restaurant& restaurant)
{
    const auto now = client().now();
    const auto clock = [this](Time time) { return Wording::clock(time, client().view().city()); };
    const bool paused = restaurant.isPaused(now);
    QStringList states;
    if (paused)
        states << tr("Paused until %1: no new orders come in").arg(clock(*restaurant.pausedUntil));
    if (const auto extra = restaurant.busyDelay(now); extra > 0s)
        states << tr("Busy until %1: new orders are promised %2 later")
                      .arg(clock(*restaurant.busyUntil), Wording::duration(extra));
    m_pace->setText(Wording::dotted(states));
    m_pace->setVisible(!states.isEmpty());
    if (const auto action = paused ? tr("Resume") : tr("Pause"); action != m_pause->text()) {
        m_pause->setText(action);
        m_pause->setIcon(themedIcon(paused ? Icon::Play : Icon::Pause));
        m_pause->setToolTip(paused ? tr("Take orders again") : tr("Take no new orders for a while"));
    }
}

void RestaurantView::togglePause()
{
    if (live().restaurant()->isPaused(client().now()))
        return send(PauseRestaurant{live().id()});
    auto* menu = makeMenu();
    for (const auto span : {15min, 30min, 60min, 120min}) {
        menu->addAction(tr("For %1").arg(Wording::duration(span)), this,
                        [this, span] { send(PauseRestaurant{live().id(), client().now() + span}); });
    }
    menu->addAction(
        tr("Until tomorrow"), this,
        [this,
         until = hours::businessDayAt(client().now(), *live().restaurant(), client().view().city()).until] {
            send(PauseRestaurant{live().id(), until});
        });
    dropMenu(*menu, *m_pause);
}

void RestaurantView::askBusy()
{
    auto* menu = makeMenu();
    if (live().restaurant()->busyDelay(client().now()) > 0s) {
        menu->addAction(tr("Back to the usual pace"), this, [this] { send(SetBusy{live().id()}); });
        menu->addSeparator();
    }
    for (const auto span : {1h, 3h}) {
        for (const auto extra : {10min, 20min, 30min, 45min}) {
            menu->addAction(
                tr("%1 longer, for %n hour(s)", nullptr, static_cast<int>(span.count()))
                    .arg(Wording::duration(extra)),
                this, [this, extra, span] { send(SetBusy{live().id(), extra, client().now() + span}); });
        }
        menu->addSeparator();
    }
    dropMenu(*menu, *m_busy);
}

} // namespace tiffin::ui
