#include "ui/shell/main_window.h"

#include "client/rewinding_client.h"
#include "core/local_text.h"
#include "ui/alerts/install.h"
#include "ui/dining/dining_view.h"
#include "ui/dispatch/actions.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/fleet/fleet_view.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/manage/manage_view.h"
#include "ui/manage/next_step.h"
#include "ui/ordering/order_taker.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/setup/obstacle_notice.h"
#include "ui/sharing/accounts_page.h"
#include "ui/sharing/webhooks_page.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/check_notice.h"
#include "ui/shell/clock_controls.h"
#include "ui/shell/main_menu.h"
#include "ui/shell/map_servers_dialog.h"
#include "ui/shell/shortcuts_sheet.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/view_places.h"
#include "ui/shell/view_window.h"
#include "ui/widgets/console_settings.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/spoken_fields.h"
#include "ui/widgets/tab_order.h"
#include "ui/zones/zone_tools.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>

namespace tiffin::ui {

namespace {

void switchTheme()
{
    applyTheme(theme().kind == ThemeKind::Dark ? ThemeKind::Light : ThemeKind::Dark);
    consoleSettings().setValue("theme", QString::fromStdString(nameOf(theme().kind)));
}

} // namespace

void setUpLook(std::optional<ThemeKind> kind)
{
    if (!kind)
        kind = enumNamed<ThemeKind>(consoleSettings().value("theme").toString().toStdString());
    applyTheme(kind.value_or(ThemeKind::Dark));
    speakFields();
}

MainWindow::MainWindow(Client& client, SimulationControls* controls)
    : m_client(std::make_unique<RewindingClient>(client)),
      m_desk(std::make_unique<Desk>(*m_client, controls, m_selection)),
      m_bar(new TopBar(*m_desk)),
      m_notices(new QWidget),
      m_stack(new QStackedWidget),
      m_dispatch(new DispatchView(*m_desk)),
      m_manage(new ManageView(*m_client, m_stack)),
      m_nextStep(new NextStep(client)),
      m_orderTaker(new OrderTaker(client, m_selection, this)),
      m_workspaceMenu(new QMenu(this)),
      m_places(
          std::make_unique<ViewPlaces>(client, *this, *m_stack, [this](View view) { return makeView(view); }))
{
    speakItems(this, QAccessible::Window, {});
    const auto showCity = [this](const City& city) {
        measureAsIn(city.country);
        setWindowTitle(tr("%1 – Tiffin").arg(city.name));
    };
    showCity(client.view().city());
    connect(&client, &Client::eventApplied, this,
            [showCity](const Event& event) { event.forEachPut<City>(showCity); });
    setWindowIcon(themedIcon(Icon::Logo, Tone::Accent));
    // What a screen of 1920×1080 leaves at 200%, between a title bar and a task bar.
    setMinimumSize(940, 480);
    resize(1366, 768);
    auto* notices = new QVBoxLayout(m_notices);
    notices->setContentsMargins({});
    notices->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_notices);
    column->addWidget(m_nextStep);
    column->addWidget(m_stack, 1);
    m_manage->hide();
    installZones(*m_dispatch);
    m_stack->addWidget(m_dispatch);
    if (!controls) {
        addSection({"accounts", tr("Accounts"), Icon::Key, [&] { return new AccountsPage(client); }});
        addSection({"webhooks", tr("Webhooks"), Icon::Link, [&] { return new WebhooksPage(client); }});
    }

    connect(m_bar, &TopBar::viewAsked, this, &MainWindow::showView);
    connect(m_nextStep, &NextStep::sectionAsked, this, &MainWindow::showSection);
    connect(m_bar, &TopBar::themeAsked, this, switchTheme);
    connect(m_bar, &TopBar::paletteAsked, this, &MainWindow::openPalette);
    connect(m_dispatch, &DispatchView::newOrderAsked, this, &MainWindow::takeOrder);
    installAlerts(*m_dispatch, *this, [this] { showView(View::Dispatch); });
    auto* differences = new CheckNotice(client.present(), m_notices);
    addNotice(differences);
    addAlarm(new ObstacleNotice(client.present()));
    connect(differences, &CheckNotice::detailsAsked, this, [this] { showSection("check"); });
    addViewActions();
    addShortcuts();
    addRewinding();
    addActions(makeLanguageActions(this));
    addMenu();
    showView(View::Dispatch);
}

MainWindow::~MainWindow()
{
    // They refer to the desk and the selection, which would otherwise go first.
    hide();
    m_places.reset();
    delete m_stack;
    delete m_bar;
}

void MainWindow::showView(View view)
{
    if (const auto allowed = viewsOf(m_desk->client().caller()); std::ranges::count(allowed, view) == 0)
        view = allowed.empty() ? View::Kitchen : allowed.front();
    auto* widget = &m_places->widgetOf(view);
    // The user did not choose that batch, so it does not choose a restaurant for them.
    if (qobject_cast<RestaurantScreen*>(widget) && !m_openingBatch.empty() &&
        std::exchange(m_openingBatch, {}) == m_selection.orders())
        m_selection.clear();
    if (auto* apart = m_places->windowOf(view)) {
        m_bar->markView(m_shown);
        apart->setWindowState(apart->windowState() & ~Qt::WindowMinimized);
        apart->raise();
        apart->activateWindow();
        widget->setFocus();
        return;
    }
    if (m_places->activeDetached())
        activateWindow();
    // Full screen belongs to the kitchen, which alone has a key to leave it.
    if (std::exchange(m_shown, view) == View::Kitchen && view != View::Kitchen)
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    m_stack->setCurrentWidget(widget);
    m_bar->markView(view);
    m_nextStep->setSuppressed(view == View::Manage || m_desk->controls() ||
                              m_desk->client().caller().kind != AccountKind::Administrator);
    placeBar();
    widget->setFocus();
}

void MainWindow::restoreWindows()
{
    showView(m_places->restore());
}

void MainWindow::addSection(Section section)
{
    m_manage->addSection(std::move(section));
}

void MainWindow::showSection(const QString& name)
{
    m_manage->showSection(name);
    showView(View::Manage);
}

void MainWindow::addNotice(QWidget* notice)
{
    m_notices->layout()->addWidget(notice);
}

void MainWindow::addAlarm(QWidget* notice)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(1, notice);
}

QMenu& MainWindow::workspaceMenu()
{
    return *m_workspaceMenu;
}

void MainWindow::selectABatch()
{
    m_dispatch->selectABatch();
    m_openingBatch = m_selection.orders();
}

bool MainWindow::isSettled() const
{
    if (m_client->isJumping())
        return false;
    if (m_shown == View::Manage || m_shown == View::Fleet || m_shown == View::Insights)
        return m_desk->isSettled();
    const auto* screen = qobject_cast<const RestaurantScreen*>(m_stack->currentWidget());
    return m_desk->isSettled() && (screen ? screen->isSettled() : m_dispatch->isSettled());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        placeBar();
    QWidget::changeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return tabOnward(*this, next);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // Not a shortcut, which would take Space from the button or the field that has the focus.
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier && !event->isAutoRepeat())
        m_bar->clock().togglePause();
    else
        QWidget::keyPressEvent(event);
}

QWidget* MainWindow::makeView(View view)
{
    if (view == View::Restaurant) {
        auto* counter = new RestaurantView(m_desk->client(), m_desk->controls(), m_selection);
        connect(counter, &RestaurantView::newOrderAsked, this, [this](RestaurantId restaurant) {
            m_orderTaker->open(Actor::restaurant(restaurant), m_places->windowOf(View::Restaurant));
        });
        return counter;
    }
    if (view == View::Kitchen)
        return new KitchenView(m_desk->client(), m_desk->controls(), m_selection);
    if (view == View::Dining)
        return new DiningView(m_desk->client(), m_desk->controls(), m_selection);
    if (view == View::Fleet) {
        auto* fleet = new FleetView(*m_desk);
        connect(fleet, &FleetView::dispatchAsked, this, &MainWindow::showOnDispatch);
        connect(fleet, &FleetView::wanted, this, [this] { showView(View::Fleet); });
        return fleet;
    }
    if (view == View::Manage)
        return m_manage;
    if (view == View::Insights)
        return makeInsights();
    return m_dispatch;
}

void MainWindow::addViewActions()
{
    for (const auto view : viewsOf(m_desk->client().caller())) {
        addAction(tr("Go to %1").arg(titleOf(view)), keyOf(view), this, [this, view] {
            showView(view);
        })->setObjectName("view." + QString::fromStdString(nameOf(view)));
    }
    auto* detach =
        addAction(tr("Detach this view, or bring it back"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, [this] {
            if (const auto apart = m_places->activeDetached())
                m_places->bringBack(*apart);
            else
                m_places->detach(m_shown);
        });
    detach->setObjectName("view.detach");
    detach->setVisible(viewsOf(m_desk->client().caller()).size() > 1);
    connect(m_places.get(), &ViewPlaces::detached, this, [this](View view) {
        if (view == m_shown)
            showView(m_places->atHome().front());
    });
    connect(m_places.get(), &ViewPlaces::broughtBack, this, [this](View view) {
        activateWindow();
        showView(view);
    });
}

void MainWindow::addShortcuts()
{
    const auto bind = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                             auto effect) {
        auto* action = addAction(text, this, effect);
        action->setObjectName(name);
        action->setShortcuts(keys);
        return action;
    };
    bind("findAnything", tr("Find anything…"), {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_F, Qt::Key_Slash},
         [this] { openPalette(); });
    bind("takeOrder", tr("New order…"), {Qt::CTRL | Qt::Key_N}, [this] { takeOrder(); });
    bind("view.theme", tr("Switch between dark and light"), {Qt::CTRL | Qt::Key_T}, switchTheme);
    bind("view.mapServers", tr("Online map…"), {}, [this] { (new MapServersDialog(this))->open(); });
    bind("showShortcuts", tr("Keyboard shortcuts"), {Qt::Key_F1, Qt::Key_Question}, [this] {
        showShortcuts();
    })->setIcon(themedIcon(Icon::Keyboard));
    if (m_desk->controls()) {
        bind("slower", tr("Slower"), {Qt::Key_BracketLeft}, [this] { m_bar->clock().stepSpeed(-1); });
        bind("faster", tr("Faster"), {Qt::Key_BracketRight}, [this] { m_bar->clock().stepSpeed(1); });
    }
    bind("about", tr("About Tiffin…"), {}, [this] { (new AboutDialog(this))->open(); });
    bind("quit", tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
}

void MainWindow::addMenu()
{
    const auto gather = [this] {
        auto parts = menuPartsOf(m_places->widgetOf(activeView()), titleOf(activeView()));
        MainMenu::Part views{tr("View")};
        MainMenu::Part drills{tr("Drills")};
        MainMenu::Part languages{tr("Language")};
        MainMenu::Part console{tr("Console")};
        for (auto* action : actions()) {
            if (const auto name = action->objectName(); !name.isEmpty())
                (name.startsWith("view.")       ? views
                 : name.startsWith("drill")     ? drills
                 : name.startsWith("language.") ? languages
                                                : console)
                        .actions
                    << action;
        }
        parts.insert(parts.end(),
                     {views, drills, {tr("Workspace"), m_workspaceMenu->actions()}, languages, console});
        return parts;
    };
    auto* menu = new MainMenu(gather, this);
    m_bar->setMenu(menu);
    connect(m_places.get(), &ViewPlaces::detached, menu, [this, menu](View view) {
        auto* apart = m_places->windowOf(view);
        new QShortcut(Qt::Key_F10, apart, [menu, apart] { menu->popup(apart->mapToGlobal(QPoint())); });
    });
}

View MainWindow::activeView() const
{
    return m_places->activeDetached().value_or(m_shown);
}

void MainWindow::takeOrder()
{
    if (auto* counter = qobject_cast<RestaurantView*>(&m_places->widgetOf(activeView())))
        counter->askNewOrder();
    else if (activeView() != View::Kitchen && activeView() != View::Dining &&
             std::ranges::count(viewsOf(m_desk->client().caller()), View::Dispatch) > 0)
        m_orderTaker->open(Actor::dispatcher(), m_places->windowOf(activeView()));
}

void MainWindow::showShortcuts()
{
    QWidget* apart = m_places->windowOf(activeView());
    (new ShortcutsSheet(m_dispatch->actions().overrides(), m_desk->controls() != nullptr,
                        apart ? apart : this))
        ->open();
}

void MainWindow::placeBar()
{
    m_bar->setHidden(isFullScreen() && m_shown == View::Kitchen);
    m_notices->setHidden(m_bar->isHidden());
}

} // namespace tiffin::ui
