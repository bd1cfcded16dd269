#include "ui/shell/main_window.h"

#include "ui/dispatch/actions.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/manage/manage_view.h"
#include "ui/manage/next_step.h"
#include "ui/ordering/order_taker.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/sharing/accounts_page.h"
#include "ui/sharing/webhooks_page.h"
#include "ui/shell/clock_controls.h"
#include "ui/shell/search_box.h"
#include "ui/shell/shortcuts_sheet.h"
#include "ui/shell/top_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QSettings>
#include <QStackedWidget>

namespace tiffin::ui {

namespace {

QSettings lookSettings()
{
    return QSettings(QStringLiteral("tiffin"), QStringLiteral("console"));
}

void switchTheme()
{
    applyTheme(theme().kind == ThemeKind::Dark ? ThemeKind::Light : ThemeKind::Dark);
    lookSettings().setValue("theme", QString::fromStdString(nameOf(theme().kind)));
}

} // namespace

std::optional<View> viewNamed(const QString& name)
{
    return enumNamed<View>(name.toStdString());
}

void setUpLook(std::optional<ThemeKind> kind)
{
    if (!kind)
        kind = enumNamed<ThemeKind>(lookSettings().value("theme").toString().toStdString());
    applyTheme(kind.value_or(ThemeKind::Dark));
}

MainWindow::MainWindow(Client& client, SimulationControls* controls)
    : m_desk(std::make_unique<Desk>(client, controls, m_selection)),
      m_bar(new TopBar(*m_desk)),
      m_notices(new QWidget),
      m_stack(new QStackedWidget),
      m_dispatch(new DispatchView(*m_desk)),
      m_manage(new ManageView(client, m_stack)),
      m_nextStep(new NextStep(client)),
      m_orderTaker(new OrderTaker(client, m_selection, this))
{
    setWindowTitle(tr("%1 – Tiffin").arg(client.view().city().name));
    setWindowIcon(themedIcon(Icon::Logo, Tone::Accent));
    setMinimumSize(1024, 600);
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
    m_stack->addWidget(m_dispatch);
    if (!controls) {
        addSection({"accounts", tr("Accounts"), Icon::Key, [&] { return new AccountsPage(client); }});
        addSection({"webhooks", tr("Webhooks"), Icon::Link, [&] { return new WebhooksPage(client); }});
    }

    connect(m_bar, &TopBar::viewAsked, this, &MainWindow::showView);
    connect(m_nextStep, &NextStep::sectionAsked, this, &MainWindow::showSection);
    connect(m_bar, &TopBar::themeAsked, this, switchTheme);
    connect(m_bar, &TopBar::shortcutsAsked, this, &MainWindow::showShortcuts);
    connect(&m_bar->search(), &SearchBox::finished, this, &MainWindow::endSearch);
    connect(m_dispatch, &DispatchView::newOrderAsked, this, &MainWindow::takeOrder);
    addShortcuts();
    showView(View::Dispatch);
}

MainWindow::~MainWindow()
{
    // They refer to the desk and the selection, which would otherwise go first.
    hide();
    delete m_stack;
    delete m_bar;
}

void MainWindow::showView(View view)
{
    if (const auto allowed = viewsOf(m_desk->client().caller()); std::ranges::count(allowed, view) == 0)
        view = allowed.empty() ? View::Kitchen : allowed.front();
    auto*& widget = m_views[static_cast<std::size_t>(view)];
    if (!widget) {
        widget = makeView(view);
        m_stack->addWidget(widget);
    }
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
    return m_bar->workspaceMenu();
}

void MainWindow::selectABatch()
{
    m_dispatch->selectABatch();
}

bool MainWindow::isSettled() const
{
    if (m_shown == View::Manage)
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
        connect(counter, &RestaurantView::newOrderAsked, this,
                [this](RestaurantId restaurant) { m_orderTaker->open(Actor::restaurant(restaurant)); });
        return counter;
    }
    if (view == View::Kitchen)
        return new KitchenView(m_desk->client(), m_desk->controls(), m_selection);
    if (view == View::Manage)
        return m_manage;
    return m_dispatch;
}

void MainWindow::addShortcuts()
{
    const auto bind = [this](const QList<QKeySequence>& keys, auto effect) {
        auto* action = new QAction(this);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, effect);
        addAction(action);
    };
    bind({Qt::CTRL | Qt::Key_1}, [this] { showView(View::Dispatch); });
    bind({Qt::CTRL | Qt::Key_2}, [this] { showView(View::Restaurant); });
    bind({Qt::CTRL | Qt::Key_3}, [this] { showView(View::Kitchen); });
    bind({Qt::CTRL | Qt::Key_4}, [this] { showView(View::Manage); });
    bind({Qt::CTRL | Qt::Key_F, Qt::Key_Slash}, [this] {
        if (m_bar->isVisible())
            m_bar->search().setFocus(Qt::ShortcutFocusReason);
    });
    bind({Qt::CTRL | Qt::Key_N}, [this] { takeOrder(); });
    bind({Qt::CTRL | Qt::Key_T}, switchTheme);
    bind({Qt::Key_Question, Qt::Key_F1}, [this] { showShortcuts(); });
    bind({Qt::Key_BracketLeft}, [this] { m_bar->clock().stepSpeed(-1); });
    bind({Qt::Key_BracketRight}, [this] { m_bar->clock().stepSpeed(1); });
    bind({Qt::CTRL | Qt::Key_Q}, [this] { close(); });
}

void MainWindow::takeOrder()
{
    if (auto* counter = qobject_cast<RestaurantView*>(m_stack->currentWidget()))
        counter->askNewOrder();
    else if (m_shown == View::Dispatch)
        m_orderTaker->open(Actor::dispatcher());
}

void MainWindow::showShortcuts()
{
    (new ShortcutsSheet(m_dispatch->actions().overrides(), m_desk->controls() != nullptr, this))->open();
}

void MainWindow::endSearch(bool found)
{
    // Only the dispatch screen has anything to show of a courier, and Manage follows no selection.
    showView(found && (m_selection.courier() || m_shown == View::Manage) ? View::Dispatch : m_shown);
    if (found && m_shown == View::Dispatch)
        m_dispatch->frameSelection();
}

void MainWindow::placeBar()
{
    m_bar->setHidden(isFullScreen() && m_shown == View::Kitchen);
    m_notices->setHidden(m_bar->isHidden());
}

} // namespace tiffin::ui
