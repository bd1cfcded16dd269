#include "ui/dining/dining_view.h"

#include "client/simulation_controls.h"
#include "ui/dining/choice_row.h"
#include "ui/dining/dining_words.h"
#include "ui/dining/floor_editor.h"
#include "ui/dining/floor_plan.h"
#include "ui/dining/order_pad.h"
#include "ui/dining/summons_bar.h"
#include "ui/dining/table_panel.h"
#include "ui/forms/form_dialog.h"
#include "ui/printing/printer_notice.h"
#include "ui/restaurant/key_hints.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/tab_order.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace tiffin::ui {
namespace {

QWidget* withHints(QWidget* body, std::vector<KeyHints::Hint> hints)
{
    auto* page = new QWidget;
    page->setFocusProxy(body);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(body, 1);
    column->addWidget(new KeyHints(std::move(hints)));
    return page;
}

} // namespace

DiningView::DiningView(Client& client, SimulationControls* simulation, Selection& selection, QWidget* parent)
    : RestaurantScreen(client, simulation, selection, parent),
      m_simulation(simulation),
      m_bell(client.present()),
      m_chime(new Chime("dining", this)),
      m_pages(new QStackedWidget),
      m_floor(new QWidget),
      m_actions(m_floor, [this](Task task) { perform(task); }),
      m_plan(new FloorPlan),
      m_panel(new TablePanel(m_actions)),
      m_bookings(new LineList(
          "bookings", tr("Bookings"),
          {Icon::Calendar, tr("Nobody has booked"), tr("Take a booking with New booking, or K.")})),
      m_pad(new OrderPad),
      m_editor(new FloorEditor(client)),
      m_summonses(new SummonsBar),
      m_printers(new PrinterNotice(client))
{
    m_occupancy = mutedLabel({}, TextStyle::Body);
    m_occupancy->setObjectName("occupancy");
    m_editor->offerWayBack();
    compose({m_occupancy}, makeTools(), makeBody());
    board()->hide();
    connectParts();
    showPage(m_floor);
}

QWidgetList DiningView::makeTools()
{
    m_bookTool = makeTool("book", tr("New booking"), Icon::Calendar);
    m_planTool = makeTool("editPlan", tr("Floor plan"), Icon::Edit);
    connect(m_bookTool, &QPushButton::clicked, this, [this] { perform(Task::Book); });
    connect(m_planTool, &QPushButton::clicked, this, [this] { perform(Task::EditPlan); });
    auto* sound = makeTool("sound", {});
    const auto showSound = [this, sound] {
        sound->setIcon(themedIcon(m_chime->isMuted() ? Icon::SoundOff : Icon::Sound));
        sound->setAccessibleName(m_chime->isMuted() ? tr("Turn the sound on") : tr("Turn the sound off"));
        sound->setToolTip(sound->accessibleName());
    };
    showSound();
    sound->setFixedWidth(40);
    connect(m_chime, &Chime::mutedChanged, this, showSound);
    connect(sound, &QPushButton::clicked, this, [this] { m_chime->setMuted(!m_chime->isMuted()); });
    return {m_bookTool, m_planTool, sound};
}

QWidget* DiningView::makeBody()
{
    auto* row = new QHBoxLayout(m_floor);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(m_plan, 1);
    row->addWidget(makeSide());
    m_floor->setFocusProxy(m_plan);
    m_pages->addWidget(withHints(m_floor, {{tr("Arrows, 0–9"), tr("Choose a table")},
                                           {tr("Enter"), tr("Its next step")},
                                           {"N", tr("Next waiting")},
                                           {"S", tr("Seat")},
                                           {"O", tr("Order")},
                                           {"V", tr("Serve")},
                                           {"F", tr("Fire")},
                                           {"B", tr("Bill")},
                                           {"M", tr("Move")},
                                           {"J", tr("Join")},
                                           {"G", tr("Guest link")},
                                           {"K", tr("Book")},
                                           {tr("Tab"), tr("Its dishes")}}));
    m_pages->addWidget(withHints(m_pad, {{tr("Enter"), tr("Add the marked dish")},
                                         {"↑ ↓", tr("Mark another")},
                                         {"← →", tr("Seat", "a guest's place at the table")},
                                         {tr("PgUp PgDn"), tr("Course")},
                                         {"+ −", tr("Quantity")},
                                         {tr("Ctrl+Enter"), tr("Send")},
                                         {tr("Esc"), tr("Back")}}));
    m_pages->addWidget(m_editor);
    m_pages->addWidget(m_bareRoom = makeBareRoom());

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(10);
    for (auto* part : QWidgetList{m_printers, m_summonses, m_errandBar = makeErrandBar()})
        column->addWidget(part);
    column->addWidget(m_pages, 1);
    m_errandBar->hide();
    return body;
}

QWidget* DiningView::makeSide()
{
    auto* side = makeSidePanel();
    auto* tabs = new QHBoxLayout;
    m_tableTab = makeTouchButton("tableTab", tr("Table"), Variant::Tab);
    m_bookingsTab = makeTouchButton("bookingsTab", {}, Variant::Tab);
    for (auto* tab : {m_tableTab, m_bookingsTab}) {
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        // From the plan, Tab goes straight to the table's dishes.
        tabLastTo(tab);
        tab->setMinimumHeight(34);
        tabs->addWidget(tab);
    }
    m_tableTab->setChecked(true);
    auto* column = static_cast<QBoxLayout*>(side->layout());
    column->setContentsMargins(12, 2, 12, 12);
    column->addLayout(tabs);
    m_panelScroll = scrollingAround(m_panel);
    m_panel->setContentsMargins({});
    column->addWidget(m_panelScroll, 1);
    column->addWidget(m_bookings, 1);
    m_bookings->hide();
    return side;
}

QWidget* DiningView::makeErrandBar()
{
    auto* bar = new QFrame;
    setVariant(bar, Variant::Popup);
    bar->setFixedHeight(m_summonses->maximumHeight());
    m_prompt = new Label({}, TextStyle::Strong);
    m_prompt->setObjectName("prompt");
    m_prompt->setTone(Tone::Accent);
    auto* drop = new QPushButton(tr("Cancel (Esc)"));
    drop->setObjectName("dropErrand");
    connect(drop, &QPushButton::clicked, this, &DiningView::dropErrand);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 2, 4, 2);
    row->addWidget(m_prompt, 1);
    row->addWidget(drop);
    return bar;
}

QWidget* DiningView::makeBareRoom()
{
    const bool draws = may<ChangeFloorPlan>();
    auto* draw = makeTouchButton("drawPlan", tr("Draw the floor plan"), Variant::Primary);
    connect(draw, &QPushButton::clicked, this, [this] { perform(Task::EditPlan); });
    m_otherRoom = makeTouchButton("otherRoom", {});
    connect(m_otherRoom, &QPushButton::clicked, this, [this] {
        if (const auto& tables = client().view().rows<DiningTable>(); !tables.empty())
            selection().selectRestaurant(tables.begin()->restaurantId);
    });
    auto* page = new QWidget;
    page->setFocusProxy(draw);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(10);
    column->addStretch();
    for (auto* part : QWidgetList{
             new Label(tr("This restaurant has no tables yet"), TextStyle::Title),
             mutedLabel(
                 draws ? tr("Draw its rooms and tables, and waiters can seat guests and take their orders.")
                       : tr("Ask a manager to draw the floor plan."),
                 TextStyle::Body),
             draw, m_otherRoom})
        column->addWidget(part, 0, Qt::AlignHCenter);
    column->addStretch();
    draw->setVisible(draws);
    return page;
}

void DiningView::connectParts()
{
    connect(&client(), &Client::viewReset, this, [this] { m_readSequence = -1; });
    for (const auto& name : namesOf<Task>()) {
        if (const auto task = *enumNamed<Task>(name); task != Task::NextWaiting)
            lockInThePast(client(), m_actions[task]);
    }
    for (auto* changing : QWidgetList{m_bookTool, m_planTool, m_pad, m_editor, m_bareRoom})
        lockInThePast(client(), changing);
    connect(&client(), &Client::rewoundChanged, this, [this] {
        dropErrand();
        if (m_pad->isVisible())
            showPage(m_floor);
    });
    connect(&m_bell, &WaiterBell::rung, this, &DiningView::ring);
    connect(m_printers, &PrinterNotice::raised, this, [this] { ring(Sound::Alert); });
    connect(m_plan, &FloorPlan::currentChanged, this, [this] { goToTable(m_plan->current()); });
    connect(m_plan, &FloorPlan::tapped, this, [this] {
        if (!finishErrand())
            goToTable(m_plan->current());
    });
    connect(m_plan, &FloorPlan::entered, this, [this] {
        if (!finishErrand())
            m_actions[m_actions.nextStep(chosenParty())]->trigger();
    });
    connect(m_summonses, &SummonsBar::picked, this, [this](VisitId visit) {
        showPage(m_floor);
        if (const auto* table = m_room.tableOf(visit))
            goToTable(table->id);
    });
    connect(m_tableTab, &QPushButton::toggled, this, &DiningView::presentSide);
    connect(m_panel, &TablePanel::seatingAsked, this,
            [this](int guests) { send(SeatParty{m_plan->current(), guests}); });
    connect(&m_panel->items(), &LineList::opened, this, [this](std::int64_t item) {
        if (!client().isRewound())
            offerItemTasks({item});
    });
    for (auto* list : {m_bookings, &m_panel->bookings()}) {
        connect(list, &LineList::opened, this, [this, list](std::int64_t booking) {
            if (!client().isRewound())
                offerBookingTasks({booking}, list->menuPoint());
        });
    }
    connect(m_pad, &OrderPad::sendAsked, this, &DiningView::sendRound);
    connect(m_pad, &OrderPad::troubled, this,
            [this](const QString& problem) { toast()->tell(problem, Tone::Warning); });
    const auto goBack = [this] {
        showPage(m_floor);
        refresh();
    };
    connect(m_pad, &OrderPad::left, this, goBack);
    connect(m_editor, &FloorEditor::finished, this, goBack);
}

void DiningView::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page->parentWidget() == m_pages ? page : page->parentWidget());
    // The screen gives the keyboard to its board, which here stands for whichever page is on show.
    board()->setFocusProxy(page);
    m_summonses->setVisible(!m_errand && (page == m_floor || page == m_pad));
    if (isVisible())
        page->setFocus();
}

void DiningView::startAfresh()
{
    m_readSequence = -1;
    dropErrand();
}

void DiningView::present(const Restaurant& restaurant)
{
    const auto& view = client().view();
    if (std::exchange(m_readSequence, view.sequence()) != view.sequence())
        m_room = Room::read(view, restaurant.id);
    m_bell.follow(restaurant.id);
    m_printers->setRestaurant(restaurant.id);
    m_editor->setRestaurant(restaurant.id);
    presentPlan();
    presentSide();
    m_summonses->present(m_room, client().now());
    m_bookTool->setEnabled(!m_room.tables.empty());
    m_planTool->setVisible(may<ChangeFloorPlan>());

    const auto* ordering = m_room.party(m_pad->visit());
    if (m_pad->isVisible() && ordering) {
        m_pad->present(*ordering, live().dishes());
    } else if (m_pad->isVisible()) {
        toast()->tell(tr("That party has left, or has joined another."), Tone::Warning);
        showPage(m_floor);
    }
    presentBareRoom();
}

void DiningView::presentBareRoom()
{
    const bool bare = m_room.tables.empty();
    if (m_pages->currentWidget() != m_editor && bare != (m_pages->currentWidget() == m_bareRoom))
        showPage(bare ? m_bareRoom : m_floor);
    const auto& tables = client().view().rows<DiningTable>();
    m_otherRoom->setVisible(!tables.empty());
    if (bare && !tables.empty())
        m_otherRoom->setText(literally(
            tr("Show %1 instead").arg(Wording::restaurant(tables.begin()->restaurantId, client().view()))));
}

void DiningView::presentPlan()
{
    std::vector<PlanTable> tables;
    tables.reserve(m_room.tables.size());
    for (const auto& table : m_room.tables) {
        tables.push_back({table.id, table.area, table.spot,
                          DiningWords::faceOf(table, m_room, client().now(), client().view().city()),
                          table.visitId, m_errand && !m_errand->suits(table)});
    }
    m_plan->setTables(std::move(tables));
    int guests = 0;
    for (const auto& [id, party] : m_room.parties)
        guests += party.visit.guests;
    const auto free = std::ranges::count(m_room.tables, TableState::Free, &DiningTable::state);
    m_occupancy->setText(m_room.tables.empty()
                             ? QString()
                             : Wording::dotted({DiningWords::guests(guests),
                                                tr("%1 of %2 free").arg(free).arg(m_room.tables.size())}));
}

void DiningView::presentSide()
{
    const auto* table = chosenTable();
    const auto& city = client().view().city();
    m_actions.present(m_room, m_errand ? nullptr : table, may<ChangeFloorPlan>());
    m_panelScroll->setVisible(m_tableTab->isChecked());
    m_panel->setEnabled(!m_errand);
    m_bookings->setVisible(!m_tableTab->isChecked());
    m_bookingsTab->setText(m_room.bookings.empty() ? tr("Bookings")
                                                   : tr("Bookings (%1)").arg(m_room.bookings.size()));
    if (!m_tableTab->isChecked())
        m_bookings->setLines(DiningWords::bookingLines(m_room, client().now(), city));
    else if (table)
        m_panel->present(m_room, *table, m_pad->unsentOf(table->visitId.value_or(VisitId())), client().now(),
                         city);
}

void DiningView::ring(Sound sound)
{
    // Simulated waiters need no telling, and at the demo's speed it would never stop.
    const bool ours = !m_simulation || m_simulation->isTakenOver(live().id());
    if (ours && (isVisible() || client().caller().kind == AccountKind::Waiter))
        m_chime->play(sound);
}

void DiningView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_floor->isVisible())
        dropErrand();
    else
        RestaurantScreen::keyPressEvent(event);
}

} // namespace tiffin::ui
