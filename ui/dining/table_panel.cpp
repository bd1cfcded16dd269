#include "ui/dining/table_panel.h"

#include "core/local_text.h"
#include "protocol/billing.h"
#include "ui/dining/choice_row.h"
#include "ui/dining/dining_words.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {
namespace {

constexpr int stateChipHeight = 24;

QGridLayout* gridIn(QWidget* holder)
{
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    return grid;
}

} // namespace

QFrame* makeSidePanel()
{
    auto* side = new QFrame;
    setVariant(side, Variant::Card);
    side->setFixedWidth(372);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(6);
    return side;
}

TablePanel::TablePanel(const TableActions& actions, QWidget* parent)
    : QWidget(parent),
      m_actions(actions),
      m_title(new Label({}, TextStyle::Display)),
      m_summary(mutedLabel({}, TextStyle::Body)),
      m_notes(new Label({}, TextStyle::Strong)),
      m_wanted(new Label),
      m_items(new LineList("tableItems", tr("The table's rounds"),
                           {Icon::Note, tr("Nothing ordered yet"),
                            tr("Take a round, or let the guests order by their link.")})),
      m_bookings(
          new LineList("tableBookings", tr("The table's bookings"),
                       {Icon::Calendar, tr("No bookings for this table"), tr("Take one with New booking.")})),
      m_partyButtons(makePartyButtons()),
      m_partySizes(makePartySizes())
{
    speakPaintedWords(this);
    m_title->setObjectName("tableTitle");
    m_title->setMaximumWidth(230);
    m_summary->setObjectName("tableSummary");
    m_notes->setTone(Tone::Warning);
    m_wanted->setObjectName("tableWanted");
    m_wanted->setTone(Tone::Batch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    for (auto* part :
         QWidgetList{m_title, m_summary, m_wanted, m_notes,
                     makeButton(Task::Answer, tr("The guests are calling: answer")), m_partySizes,
                     makeButton(Task::Seat, {}), makeButton(Task::Ready, tr("Table ready")), m_items,
                     m_bookings, m_partyButtons, makeButton(Task::GuestLink, tr("This table's tablets"))}) {
        column->addWidget(part);
        // No table shows them all, and together they would stretch the window beyond a small screen.
        if (part != m_title && part != m_summary)
            part->hide();
    }
}

QPushButton* TablePanel::makeButton(Task task, const QString& text)
{
    auto* action = m_actions[task];
    auto* button = m_buttons[task] = makeTouchButton(QString::fromStdString(nameOf(task)), text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setToolTip(
        tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QWidget* TablePanel::makePartyButtons()
{
    auto* more = makeTouchButton("moreTasks", tr("More"));
    more->setIcon(themedIcon(Icon::More));
    more->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(more);
    menu->setFont(fontOf(16));
    for (const auto task : {Task::EditParty, Task::GuestLink, Task::Hold, Task::Release, Task::EndVisit})
        menu->addAction(m_actions[task]);
    more->setMenu(menu);

    auto* holder = new QWidget;
    auto* grid = gridIn(holder);
    grid->addWidget(makeButton(Task::Order, {}), 0, 0, 1, 3);
    grid->addWidget(makeButton(Task::Serve, {}), 0, 3, 1, 3);
    grid->addWidget(makeButton(Task::Fire, {}), 1, 0, 1, 3);
    grid->addWidget(makeButton(Task::Bill, {}), 1, 3, 1, 3);
    grid->addWidget(makeButton(Task::Move, tr("Move")), 2, 0, 1, 2);
    grid->addWidget(makeButton(Task::Join, tr("Join")), 2, 2, 1, 2);
    grid->addWidget(more, 2, 4, 1, 2);
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, 1);
    return holder;
}

QWidget* TablePanel::makePartySizes()
{
    constexpr int across = 4;
    auto* holder = new QWidget;
    auto* grid = gridIn(holder);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->addWidget(mutedLabel(tr("Seat a party of"), TextStyle::Heading), 0, 0, 1, across);
    for (int guests = 1; guests <= 2 * across; ++guests) {
        auto* button = makeTouchButton("partyOf" + QString::number(guests), localNumber(guests));
        button->setFont(fontOf(18, QFont::DemiBold));
        button->setMinimumHeight(50);
        button->setAccessibleName(DiningWords::guests(guests));
        connect(button, &QPushButton::clicked, this, [this, guests] { emit seatingAsked(guests); });
        grid->addWidget(button, 1 + (guests - 1) / across, (guests - 1) % across);
    }
    return holder;
}

void TablePanel::present(const Room& room, const DiningTable& table, int unsent, Time now, const City& city)
{
    const auto* party = room.party(table.visitId);
    m_title->setText(DiningWords::table(party ? party->visit.tables : table.name));
    if (const auto state = DiningWords::chipOf(table.state); std::exchange(m_state, state) != state)
        update();
    if (party)
        presentParty(*party, unsent, now, city);
    else
        presentVacancy(room, table, now, city);
    if (std::exchange(m_table, table.id) != table.id)
        m_items->scrollToTop();

    const auto next =
        table.state == TableState::Free ? std::nullopt : std::optional(m_actions.nextStep(party));
    for (const auto& [task, button] : m_buttons) {
        const auto icon = m_actions[task]->icon();
        const bool primary = task == next;
        button->setEnabled(m_actions[task]->isEnabled());
        if (button->property("primary") != primary) {
            button->setProperty("primary", primary);
            setVariant(button, primary ? Variant::Primary : Variant::Plain);
            button->setIcon(primary ? QIcon() : icon);
        }
    }
    for (const auto task : {Task::Answer, Task::Seat, Task::Ready})
        m_buttons.at(task)->setVisible(m_actions[task]->isEnabled());
    m_wanted->setText(party ? DiningWords::nextBooking(table, room, now, city) : QString());
    for (auto* line : {m_wanted, m_notes})
        line->setVisible(!line->text().isEmpty());
    m_partySizes->setVisible(table.state == TableState::Free);
    m_partySizes->setEnabled(m_actions[Task::Seat]->isEnabled());
    for (auto* part : QWidgetList{m_items, m_partyButtons})
        part->setVisible(party != nullptr);
    for (auto* part : QWidgetList{m_bookings, m_buttons.at(Task::GuestLink)})
        part->setVisible(party == nullptr);
}

void TablePanel::presentParty(const Party& party, int unsent, Time now, const City& city)
{
    const auto seated = std::chrono::floor<std::chrono::minutes>(now - party.visit.seatedAt);
    const auto sum = party.bill ? tr("%1 to pay").arg(Wording::money(outstanding(*party.bill)))
                                : tr("%1 ordered").arg(Wording::money(party.runningTotal()));
    m_summary->setText(Wording::dotted({DiningWords::guests(party.visit.guests),
                                        seated < 1min ? tr("just seated") : Wording::duration(seated),
                                        party.hasOrdered() ? sum : QString()}));
    m_notes->setText(party.details.notes);
    m_items->setLines(DiningWords::linesOf(party, city));
    const auto ready = party.readyItems().size();
    const auto held = nextHeldCourse(party.items);
    m_buttons.at(Task::Order)->setText(unsent > 0 ? tr("Order (%1 unsent)").arg(unsent) : tr("Order"));
    m_buttons.at(Task::Serve)->setText(ready > 0 ? tr("Serve %1 ready").arg(ready) : tr("Serve"));
    m_buttons.at(Task::Fire)->setText(held ? tr("Fire course %1").arg(*held) : tr("Fire"));
    m_buttons.at(Task::Bill)->setText(party.visit.billAskedAt ? tr("Bill (asked for)") : tr("Bill"));
}

void TablePanel::presentVacancy(const Room& room, const DiningTable& table, Time now, const City& city)
{
    m_summary->setText(Wording::dotted({tr("%n seat(s)", nullptr, table.seats), table.area,
                                        tr("since %1").arg(DiningWords::when(table.since, now, city))}));
    m_notes->clear();
    m_bookings->setLines(DiningWords::bookingLines(room, now, city, table.id));
    const auto* expected = room.booking(table.bookingId);
    m_buttons.at(Task::Seat)
        ->setText(expected ? literally(tr("Seat %1").arg(DiningWords::nameOf(*expected)))
                           : tr("A larger party…"));
}

void TablePanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect line(0, m_title->geometry().center().y() - stateChipHeight / 2, width(), stateChipHeight);
    paintChip(painter, Strip(painter, line).takeEnd(chipWidth(m_state, stateChipHeight)), m_state);
}

} // namespace tiffin::ui
