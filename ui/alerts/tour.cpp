#include "ui/alerts/tour.h"

#include "ui/dispatch/dispatch_view.h"
#include "ui/widgets/console_settings.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QHideEvent>
#include <QPushButton>

namespace tiffin::ui {

Tour::Tour(DispatchView& view, QWidget& window)
    : m_view(view),
      m_desk(view.desk()),
      m_title(new Label({}, TextStyle::Strong)),
      m_text(new Label({}, TextStyle::Body)),
      m_next(addButton("tourNext", Qt::ALT | Qt::Key_T)),
      m_skip(addButton("tourSkip", Qt::ALT | Qt::SHIFT | Qt::Key_T))
{
    setObjectName("tour");
    setAccessibleName(tr("Tour"));
    setVariant(this, Variant::Panel);
    m_title->setObjectName("tourTitle");
    m_title->setTone(Tone::Accent);
    m_text->setObjectName("tourText");
    m_text->setWordWrap(true);
    setVariant(m_next, Variant::Primary);
    setVariant(m_skip, Variant::Quiet);
    auto* head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(m_skip);
    head->addWidget(m_next);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 8, 10);
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(m_text);
    view.addBanner(this);
    hide();

    auto* start = new QAction(themedIcon(Icon::Info), tr("Take the tour"), this);
    start->setObjectName("takeTour");
    window.addAction(lockInThePast(m_desk.client(), start));
    lockInThePast(m_desk.client(), m_next);
    connect(start, &QAction::triggered, this, [this] {
        emit started();
        enter(Step::Batch);
    });
    connect(m_next, &QPushButton::clicked, this, &Tour::advance);
    connect(m_skip, &QPushButton::clicked, this, [this] { enter(Step::Over); });
    connect(&m_desk.client().present(), &Client::eventApplied, this, &Tour::follow);
}

QPushButton* Tour::addButton(const char* name, const QKeySequence& key)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setToolTip(key.toString(QKeySequence::NativeText));
    auto* action = new QAction(button);
    action->setShortcut(key);
    button->addAction(action);
    connect(action, &QAction::triggered, button, &QPushButton::click);
    return button;
}

void Tour::offerOnce()
{
    if (consoleSettings().value("tourOffered").toBool())
        return;
    consoleSettings().setValue("tourOffered", true);
    enter(Step::Offer);
}

void Tour::hideEvent(QHideEvent* event)
{
    // On another view nothing would say why time stands still.
    if (!event->spontaneous() && m_hold)
        enter(Step::Over);
}

void Tour::advance()
{
    constexpr std::array after{Step::Batch, Step::Desk, Step::Override, Step::Desk, Step::Over, Step::Over};
    enter(after[static_cast<std::size_t>(m_step)]);
}

void Tour::enter(Step step)
{
    if (std::exchange(m_step, step) == Step::Override)
        m_view.closePanel();
    m_hold = step == Step::Batch || step == Step::Override ? m_desk.holdTime() : nullptr;
    if (step == Step::Over && isAncestorOf(window()->focusWidget()))
        m_view.setFocus();
    m_skip->setText(step == Step::Offer ? tr("No, thanks") : tr("Skip the tour"));
    m_skip->setVisible(step != Step::Desk);
    setVisible(step != Step::Over);
    if (step == Step::Offer) {
        say(tr("New to Tiffin?"), tr("In a minute, the tour shows you one batch and one override."),
            tr("Take the tour (Alt+T)"));
    } else if (step == Step::Batch) {
        showBatch();
    } else if (step == Step::Override) {
        showOverride();
    } else if (step == Step::Desk) {
        showDesk();
    }
}

void Tour::showBatch()
{
    m_view.selectABatch();
    const auto& view = m_desk.view();
    const auto orders = m_desk.selection().orders();
    const auto isMovable = [&](OrderId id) { return canChangeCourier(view.orders().find(id)); };
    if (orders.size() < 2 || !shareATrip(orders, view) || !std::ranges::all_of(orders, isMovable)) {
        m_step = Step::AwaitBatch;
        m_hold.reset();
        return say(
            tr("1 of 3 · A batch"),
            tr("No batch is waiting for its pickup just now. The tour goes on when the planner makes one."),
            tr("Go on without (Alt+T)"));
    }
    m_order = orders.back();
    say(tr("1 of 3 · A batch"),
        tr("The planner has put %1 in one trip for %2. The map shows its stops, and the panel beside it says "
           "what that saves and whom it delays. Time stands still while you look.")
            .arg(Wording::orderNumbers(orders, view), Wording::courier(*sharedCourierOf(orders, view), view)),
        tr("Next (Alt+T)"));
}

void Tour::showOverride()
{
    m_desk.selection().selectOrder(m_order);
    m_view.beginOverride({Intent::Assign, {m_order}});
    say(tr("2 of 3 · An override"),
        tr("Suppose you disagree. A opens this preview of giving %1 to someone else. The arrow keys try "
           "other "
           "couriers and show how each arrival would change. Press Enter to do it.")
            .arg(Wording::orderNumbers(std::array{m_order}, m_desk.view())),
        tr("Leave it (Alt+T)"));
}

void Tour::showDesk()
{
    const auto* order = m_desk.view().orders().find(m_order);
    const auto pinned = tr("Your choice is pinned: the planner leaves it alone until L releases it. ");
    say(tr("3 of 3 · The rest of the night"),
        (order && order->pinned ? pinned : QString()) +
            tr("Whatever goes wrong shows under Needs you now, with its remedy: Alt+A, then Enter. Alt+D "
               "springs "
               "a drill, and Ctrl+K finds everything else."),
        tr("Finish (Alt+T)"));
}

void Tour::say(const QString& title, const QString& text, const QString& onward)
{
    m_title->setText(title);
    m_text->setText(text);
    m_next->setText(onward);
}

void Tour::follow(const Event& event)
{
    if (event.kind != AssignTrip::info.name)
        return;
    bool batches = false;
    if (m_step == Step::AwaitBatch)
        event.forEachPut<Route>([&](const Route& route) { batches = batches || peakLoad(route.stops) > 1; });
    if (batches && isVisible()) {
        enter(Step::Batch);
    } else if (m_step == Step::Override && event.actor.role == Role::Dispatcher) {
        // The preview closes itself, and offers to undo.
        m_step = Step::Desk;
        enter(Step::Desk);
    }
}

} // namespace tiffin::ui
