#include "ui/alerts/alert_pane.h"

#include "ui/alerts/alert_pages.h"
#include "ui/alerts/alert_rows.h"
#include "ui/alerts/alert_words.h"
#include "ui/alerts/remedying.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/refresher.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

namespace tiffin::ui {

namespace {

enum AlertFilter { OpenAlerts, SnoozedAlerts };

constexpr Seconds usualSnooze = 5min;
/// More routes than this are a tangle on the map.
constexpr unsigned mostOrdersSelected = 4;

EmptyState emptyStateOf(int filter, int snoozed, const Client& client)
{
    // Alerts are kept with the estimates, in the trails.
    if (client.isRewound() && client.feed().estimates.empty() && !client.view().orders().empty())
        return {Icon::Rewind, AlertPane::tr("No alerts on record"),
                AlertPane::tr("They are kept with the trails, and this moment has none.")};
    if (filter == SnoozedAlerts)
        return {Icon::Moon, AlertPane::tr("Nothing is snoozed"),
                AlertPane::tr("Z puts an alert aside for five minutes.")};
    if (snoozed > 0)
        return {Icon::Moon, AlertPane::tr("Nothing new"), AlertPane::tr("Alt+S shows what is snoozed.")};
    if (client.isRewound())
        return {Icon::Rewind, AlertPane::tr("No alerts at that moment"),
                AlertPane::tr("The bar above counts the live orders that need you.")};
    return {Icon::CheckCircle, AlertPane::tr("All is well"),
            AlertPane::tr("Trouble shows here, each with its remedy, and Alt+A takes you to the first.")};
}

} // namespace

AlertPane::AlertPane(DispatchView& view)
    : Pane(tr("Needs you now"), nullptr),
      m_view(view),
      m_desk(view.desk()),
      m_rows(new AlertRows(m_desk, this)),
      m_pages(new AlertPages),
      m_keys(new QWidget)
{
    addWayIn("goToAlerts", tr("Go to what needs you now"), Qt::ALT | Qt::Key_A,
             addFilter("openAlerts", tr("Open")));
    addWayIn("goToSnoozedAlerts", tr("Go to the snoozed alerts"), Qt::ALT | Qt::Key_S,
             addFilter("snoozedAlerts", tr("Snoozed")));
    addBody(m_rows);
    layout()->addWidget(m_pages);
    layout()->addWidget(m_keys);
    addKeys();
    lockInThePast(m_desk.client(), m_keys);
    take({});
    m_refresher = m_desk.keepFresh(this, 500ms, [this] { ask(); });

    m_rows->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_rows, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { showRemedies(m_rows->viewport()->mapToGlobal(point)); });
    connect(m_rows, &AlertRows::pickedByUser, this, &AlertPane::selectPicked);
    connect(m_rows, &RowList::aimEnded, m_refresher, &Refresher::refreshNow);
    connect(m_rows, &AlertRows::endPassed, m_pages, &AlertPages::turn);
    connect(m_pages, &AlertPages::turned, this, [this](int by) {
        m_landing = by > 0 ? 0 : ListAlerts::longest;
        askAfresh();
    });
    connect(this, &Pane::filterChanged, this, &AlertPane::startOver);
    connect(&m_desk.client(), &Client::viewReset, this, [this] { m_askedFor.reset(); });
    connect(&m_desk.selection(), &Selection::changed, this, [this] {
        // Whoever looks back at the list should find the most pressing there.
        if (!m_selecting && !m_remedying && (m_rows->picked() || m_pages->after()))
            startOver();
    });
}

void AlertPane::addKeys()
{
    auto* row = new QHBoxLayout(m_keys);
    row->setContentsMargins(6, 2, 6, 4);
    row->setSpacing(0);
    connect(addKey("applyRemedy", tr("Apply the alert's best remedy"), {Qt::Key_Return, Qt::Key_Enter},
                   tr("Enter apply")),
            &QAction::triggered, this, &AlertPane::applyBest);
    connect(addKey("previewRemedy", tr("Preview the alert's best remedy"),
                   {Qt::SHIFT | Qt::Key_Return, Qt::SHIFT | Qt::Key_Enter}, {}),
            &QAction::triggered, this, &AlertPane::previewBest);
    connect(addKey("otherRemedies", tr("Other remedies for the alert"), {onwardKey()}, tr("→ more")),
            &QAction::triggered, this, [this] {
                const auto box = m_rows->visualRect(m_rows->model()->index(m_rows->pickedRow(), 0));
                showRemedies(m_rows->viewport()->mapToGlobal(box.topRight()));
            });
    m_claim = addKey("claimAlert", {}, {Qt::Key_C}, tr("C claim"));
    connect(m_claim, &QAction::triggered, this, &AlertPane::toggleClaim);
    connect(addKey("snoozeAlert", tr("Snooze the alert"), {Qt::Key_Z}, tr("Z snooze")), &QAction::triggered,
            this,
            [this] { snooze(m_rows->picked()->key, m_rows->picked()->snoozedUntil ? 0s : usualSnooze); });
}

void AlertPane::addWayIn(const char* name, const QString& text, const QKeySequence& key, QPushButton* tab)
{
    tab->setToolTip(key.toString(QKeySequence::NativeText));
    auto* goTo = new QAction(themedIcon(Icon::Bell), text, this);
    goTo->setObjectName(name);
    goTo->setShortcut(key);
    goTo->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_view.addAction(goTo);
    connect(goTo, &QAction::triggered, this, [this, tab] { goToList(tab); });
}

QAction* AlertPane::addKey(const char* name, const QString& text, const QList<QKeySequence>& keys,
                           const QString& hint)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    // A key that is held down must not work its way through the list.
    action->setAutoRepeat(false);
    m_rows->addAction(action);
    m_actions << action;
    lockInThePast(m_desk.client(), action);
    if (hint.isEmpty())
        return action;
    auto* button = new QPushButton(hint);
    button->setObjectName(name);
    button->setFont(fontOf(TextStyle::Caption));
    setVariant(button, Variant::Segment);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, button, [=] { button->setAccessibleName(action->text()); });
    m_keys->layout()->addWidget(button);
    return action;
}

void AlertPane::followPick()
{
    const auto* alert = m_rows->picked();
    m_claim->setText(alert && isThisDesk(alert->claimedBy, m_desk) ? tr("Give up the claim")
                                                                   : tr("Claim the alert"));
    for (auto* action : std::as_const(m_actions))
        action->setVisible(alert != nullptr);
    m_keys->setVisible(alert != nullptr);
}

bool AlertPane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease || event->type() == QEvent::MouseButtonPress)
        m_usedAt = m_desk.client().present().now();
    return false;
}

void AlertPane::ask()
{
    const std::tuple moment{m_desk.view().sequence(), m_desk.feed().at.time_since_epoch() / 5s, filter()};
    if (m_asking || std::exchange(m_askedFor, moment) == moment)
        return;
    m_asking = true;
    const ListAlerts query{.snoozed = filter() == SnoozedAlerts, .after = m_pages->after()};
    m_desk.ask(query, this, [this](Result<AlertList> reply) {
        m_asking = false;
        // The user has acted or turned the page since it was asked for.
        if (!m_askedFor)
            return m_refresher->refreshNow();
        // Rows keep their places under a moving pointer, unless the user has just changed them.
        if (reply && (!m_rows->isAimedAt() || m_movesOn || m_landing))
            take(std::move(*reply));
        else
            m_askedFor.reset();
        if (reply && m_askedFor)
            m_refresher->markDirty();
    });
}

void AlertPane::askAfresh()
{
    m_rows->unpick();
    followPick();
    m_askedFor.reset();
    m_refresher->refreshNow();
}

void AlertPane::startOver()
{
    m_pages->rewind();
    askAfresh();
}

void AlertPane::take(AlertList list)
{
    if (list.items.empty() && m_pages->after())
        return startOver();
    m_pages->follow(list, filter() == SnoozedAlerts ? list.snoozed : list.open);
    setCount(OpenAlerts, static_cast<std::size_t>(list.open));
    setCount(SnoozedAlerts, static_cast<std::size_t>(list.snoozed));
    renewClaims();
    const int row = m_rows->pickedRow();
    m_rows->setAlerts(std::move(list.items));
    // One that clears by itself leaves nothing picked, or Enter could land on an alert that was never read.
    if (std::exchange(m_movesOn, false) && row >= 0 && !m_rows->picked())
        m_rows->pickAt(row);
    if (const auto landing = std::exchange(m_landing, std::nullopt))
        m_rows->pickAt(*landing);
    m_rows->setEmptyState(emptyStateOf(filter(), list.snoozed, m_desk.client()));
    followPick();
}

void AlertPane::renewClaims()
{
    if (m_desk.client().isRewound())
        return;
    bool claims = false;
    std::vector<ClaimAlert> due;
    for (const auto& mark : m_desk.view().rows<AlertMark>()) {
        if (!mark.isClaimed(m_desk.now()) || !isThisDesk(mark.claimedBy, m_desk))
            continue;
        claims = true;
        if (mark.claimedUntil < m_usedAt + ClaimAlert::lasts - 2min)
            due.push_back({mark.alert});
    }
    // Watching every event of the application is worth it only while there is a claim to keep.
    claims ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    for (const auto& renewal : due)
        m_desk.client().send(Actor::dispatcher(), renewal);
}

void AlertPane::selectPicked()
{
    const QScopedValueRollback selecting(m_selecting, true);
    const auto alert = *m_rows->picked();
    const bool ofCourier = alert.kind >= AlertKind::OffRoute && alert.kind <= AlertKind::CourierSilent;
    auto& selection = m_desk.selection();
    if (alert.kind == AlertKind::NotCheckedIn ||
        (alert.kind == AlertKind::KitchenBehind && alert.orderCount > 1))
        selection.selectRestaurant(*alert.restaurantId);
    else if (ofCourier || alert.orderIds.empty())
        selection.selectCourier(alert.courierIds.front());
    else
        selection.selectOrders(
            {alert.orderIds.begin(),
             alert.orderIds.begin() + std::min<std::size_t>(alert.orderIds.size(), mostOrdersSelected)});
    m_view.frameSelection();
    m_warnedOf.reset();
    followPick();
}

void AlertPane::goToList(QPushButton* tab)
{
    m_view.closePanel();
    m_rows->setFocus(Qt::ShortcutFocusReason);
    if (tab->isChecked() && !m_pages->after())
        return m_rows->pickAt(0);
    m_landing = 0;
    tab->click();
}

void AlertPane::applyBest()
{
    const auto alert = *m_rows->picked();
    if (alert.snoozedUntil || alert.remedies.empty())
        snooze(alert.key, alert.snoozedUntil ? 0s : usualSnooze);
    else
        apply(alert, alert.remedies.front(), false);
}

void AlertPane::previewBest()
{
    const auto alert = *m_rows->picked();
    if (!alert.remedies.empty() && draftOf(alert.remedies.front(), alert, m_view))
        apply(alert, alert.remedies.front(), true);
    else
        m_view.toast().tell(tr("This remedy has no fuller preview than its line in the list."), Tone::Info);
}

void AlertPane::showRemedies(QPoint globalPosition)
{
    if (!m_rows->picked() || m_desk.client().isRewound())
        return;
    const auto alert = *m_rows->picked();
    const AlertWords words(m_desk, alert);
    auto* menu = new QMenu(this);
    menu->setObjectName("remedies");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [menu](QString text, QString effect) {
        for (auto* part : {&text, &effect})
            *part = part->simplified().replace('&', "&&");
        return menu->addAction(
            QStringLiteral("&%1   %2\t%3").arg(QString::number(menu->actions().size() + 1), text, effect));
    };
    for (const auto& remedy : alert.remedies) {
        connect(add(words.actionOf(remedy), words.effectOf(remedy)), &QAction::triggered, this,
                [this, alert, remedy] { apply(alert, remedy, false); });
    }
    for (const Seconds span : {15min, 30min}) {
        connect(add(tr("Snooze for %1").arg(Wording::duration(span)), {}), &QAction::triggered, this,
                [this, key = alert.key, span] { snooze(key, span); });
    }
    menu->insertSeparator(menu->actions()[std::ssize(alert.remedies)]);
    connect(menu, &QObject::destroyed, this, [hold = m_desk.holdTime()] {});
    menu->popup(globalPosition);
    menu->setActiveAction(menu->actions().front());
}

void AlertPane::apply(const Alert& alert, const Remedy& remedy, bool previews)
{
    if (m_remedying || warnsFirst(alert, remedy))
        return;
    if (previews || remedy.kind == RemedyKind::HandOver || remedy.kind == RemedyKind::Relieve) {
        const QScopedValueRollback selecting(m_selecting, true);
        return m_view.beginOverride(*draftOf(remedy, alert, m_view));
    }
    m_remedying = true;
    connect(new Remedying(m_view, alert, remedy), &Remedying::finished, this, [this] {
        m_remedying = false;
        m_movesOn = true;
        m_askedFor.reset();
    });
}

bool AlertPane::warnsFirst(const Alert& alert, const Remedy& remedy)
{
    const AlertWords words(m_desk, alert);
    const bool theirs = alert.claimedBy && !isThisDesk(alert.claimedBy, m_desk);
    const bool drastic = remedy.kind == RemedyKind::Cancel || remedy.kind == RemedyKind::StopIntake;
    const std::pair asked{alert.key, remedy.kind};
    if (std::exchange(m_warnedOf, std::nullopt) == asked || (!theirs && !drastic))
        return false;
    m_warnedOf = asked;
    m_view.toast().tell(
        theirs
            ? tr("%1 has claimed this alert. Choose the remedy again to go ahead anyway.")
                  .arg(words.claimant())
            : tr("%1? %2. Choose it again to confirm.").arg(words.actionOf(remedy), words.effectOf(remedy)),
        Tone::Warning);
    return true;
}

template <Message M>
void AlertPane::mark(M command)
{
    m_desk.ask(std::move(command), this, [this](const Result<Done>& reply) {
        if (!reply)
            m_view.toast().refuse(reply.error());
        m_movesOn = true;
        m_askedFor.reset();
        emit m_desk.acted();
    });
}

void AlertPane::toggleClaim()
{
    const auto& alert = *m_rows->picked();
    mark(ClaimAlert{alert.key, !isThisDesk(alert.claimedBy, m_desk)});
}

void AlertPane::snooze(const QString& key, Seconds span)
{
    mark(SnoozeAlert{key, span});
}

} // namespace tiffin::ui
