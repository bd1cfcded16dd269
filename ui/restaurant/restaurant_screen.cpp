#include "ui/restaurant/restaurant_screen.h"

#include "client/simulation_controls.h"
#include "ui/forms/wrapping_row.h"
#include "ui/restaurant/restaurant_picker.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/toast.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {
namespace {

/// Whether a selection that names no restaurant must stand: the past may lack what the next moment has, and
/// a dispatcher in another window may be looking at a courier or an ended order.
bool selectionMustStand(const Selection& selection, const Client& client, const QWidget& screen)
{
    const auto* active = QApplication::activeWindow();
    const bool holdsAny = !selection.orders().empty() || selection.courier().has_value();
    return client.isRewound() || (holdsAny && active && active != screen.window());
}

} // namespace

RestaurantScreen::RestaurantScreen(Client& client, SimulationControls* simulation, Selection& selection,
                                   QWidget* parent)
    : QWidget(parent),
      m_client(client),
      m_simulation(simulation),
      m_selection(selection),
      m_live(client),
      m_content(new QWidget(this)),
      m_picker(new RestaurantPicker(client)),
      m_staffing(new Label),
      m_takeOver(makeTool("takeOver", {})),
      m_board(new CardBoard(m_content)),
      m_toast(new Toast(this))
{
    speakPaintedWords(this);
    setFocusProxy(m_board);
    lockInThePast(client, m_takeOver);
    connect(&client, &Client::viewReset, this, &RestaurantScreen::refresh, Qt::QueuedConnection);
    m_tick.setInterval(250ms);
    connect(&m_tick, &QTimer::timeout, this, &RestaurantScreen::refresh);
    connect(&selection, &Selection::changed, this, &RestaurantScreen::refresh, Qt::QueuedConnection);
    connect(m_picker, &RestaurantPicker::picked, this, [this](RestaurantId restaurant) {
        m_selection.selectRestaurant(restaurant);
        m_board->setFocus();
    });
    connect(m_takeOver, &QPushButton::clicked, this, [this] {
        m_simulation->setTakenOver(m_live.id(), !m_simulation->isTakenOver(m_live.id()));
        showStaffing();
    });
}

bool RestaurantScreen::isSettled() const
{
    const auto selected = selectedRestaurant();
    const bool follows =
        selected ? selected == m_live.id() : selectionMustStand(m_selection, m_client, *this);
    const bool upToDate = m_shownSequence == m_client.view().sequence() && m_board->isSteady() &&
                          (!m_live.restaurant() || follows);
    return m_outstanding == 0 && (upToDate || !m_tick.isActive());
}

void RestaurantScreen::refresh()
{
    // Nothing changes between a button's press and its release.
    if (!m_tick.isActive() || m_board->isPressed())
        return;
    followSelection();
    m_shownSequence = m_client.view().sequence();
    const auto* restaurant = m_live.restaurant();
    m_content->setVisible(restaurant != nullptr);
    if (!restaurant)
        return;
    m_picker->present(*restaurant);
    showStaffing();
    present(*restaurant);
}

void RestaurantScreen::compose(const QWidgetList& tabs, const QWidgetList& tools, QWidget* body)
{
    auto* bar = new WrappingRow;
    bar->setSpacing(8);
    bar->addWidget(m_picker);
    bar->addSpacing(8);
    for (auto* tab : tabs)
        bar->addWidget(tab);
    bar->addStretch();
    bar->addWidget(m_staffing);
    bar->addWidget(m_takeOver);
    for (auto* tool : tools)
        bar->addWidget(tool);
    m_staffing->setVisible(m_simulation != nullptr);
    m_takeOver->setVisible(m_simulation != nullptr);

    auto* content = new QVBoxLayout(m_content);
    content->setContentsMargins(CardBoard::gap, CardBoard::gap, CardBoard::gap, 8);
    content->setSpacing(CardBoard::gap);
    content->addLayout(bar);
    content->addWidget(body, 1);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_content);
}

QPushButton* RestaurantScreen::makeTool(const char* name, const QString& text, std::optional<Icon> icon)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFont(fontOf(14, QFont::Medium));
    button->setFixedHeight(40);
    if (icon)
        button->setIcon(themedIcon(*icon));
    setVariant(button, Variant::Plain);
    return button;
}

QMenu* RestaurantScreen::makeMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(fontOf(16));
    return menu;
}

void RestaurantScreen::showEvent(QShowEvent* /*event*/)
{
    m_tick.start();
    refresh();
    m_board->setFocus();
}

void RestaurantScreen::hideEvent(QHideEvent* /*event*/)
{
    m_tick.stop();
    m_live.rest();
}

void RestaurantScreen::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_content->isHidden())
        return;
    QPainter painter(this);
    paintEmptyState(painter, rect(),
                    {Icon::Restaurant, tr("This city has no restaurants yet"),
                     tr("Add one in the Manage view, and its orders will appear here.")});
}

void RestaurantScreen::conclude(const Error* refusal, Card* sender)
{
    if (refusal)
        m_toast->refuse(*refusal);
    refresh();
    if (sender)
        sender->setBusy(false);
}

std::optional<RestaurantId> RestaurantScreen::selectedRestaurant() const
{
    for (const auto id : m_selection.orders()) {
        if (const auto* order = m_client.view().orders().find(id))
            return order->restaurantId;
    }
    const auto* restaurant = m_client.view().restaurants().find(m_selection.restaurant());
    return restaurant ? std::optional(restaurant->id) : std::nullopt;
}

void RestaurantScreen::followSelection()
{
    auto wanted = selectedRestaurant();
    if (!wanted) {
        wanted = m_live.restaurant() ? m_live.id() : busiestRestaurant(m_client.view());
        if (!wanted)
            return;
        // Selecting it keeps the counter and the kitchen on the same restaurant.
        if (!selectionMustStand(m_selection, m_client, *this))
            m_selection.selectRestaurant(*wanted);
    }
    if (*wanted != m_live.id())
        startAfresh();
    m_live.follow(*wanted);
}

void RestaurantScreen::showStaffing()
{
    if (!m_simulation)
        return;
    m_staffing->setVisible(width() >= 1024);
    const bool mine = m_simulation->isTakenOver(m_live.id());
    const auto action = mine ? tr("Hand back") : tr("Take over");
    if (action == m_takeOver->text())
        return;
    m_takeOver->setText(action);
    m_takeOver->setToolTip(mine ? tr("Let the simulated staff work again")
                                : tr("Stop the simulated staff, so that orders wait for you"));
    setVariant(m_takeOver, mine ? Variant::Plain : Variant::Primary);
    m_staffing->setText(mine ? tr("Run by you") : tr("Simulated", "a restaurant's staff"));
    m_staffing->setTone(mine ? Tone::Good : Tone::Neutral);
}

} // namespace tiffin::ui
