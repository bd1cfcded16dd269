#include "ui/kitchen/kitchen_view.h"

#include "core/stock_names.h"
#include "ui/forms/drop_menu.h"
#include "ui/kitchen/bump_bar.h"
#include "ui/kitchen/kitchen_queue.h"
#include "ui/kitchen/screen_memory.h"
#include "ui/kitchen/side_rail.h"
#include "ui/kitchen/ticket_board.h"
#include "ui/printing/printer_notice.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QStyle>

namespace tiffin::ui {
namespace {

void dropSteps(TicketCard& card)
{
    card.step.reset();
    card.button.clear();
    for (auto& line : card.lines)
        line.steps.clear();
}

} // namespace

KitchenView::KitchenView(Client& client, SimulationControls* simulation, Selection& selection,
                         QWidget* parent)
    : RestaurantScreen(client, simulation, selection, parent),
      m_remembers(simulation == nullptr),
      m_chime(new Chime("kitchen", this)),
      m_tickets(new TicketBoard),
      m_rail(new SideRail),
      m_bar(new BumpBar(*m_tickets)),
      m_printers(new PrinterNotice(client)),
      m_posts(makeTool("stations", {}, Icon::ChevronDown)),
      m_load(mutedLabel({}, TextStyle::Title))
{
    board()->hide();
    setFocusProxy(m_tickets);
    addKeys();
    addTools();
    connect(m_posts, &QPushButton::clicked, this, &KitchenView::askPost);
    connect(m_tickets, &TicketBoard::asked, this, &KitchenView::take);
    connect(m_printers, &PrinterNotice::raised, this, [this] { m_chime->play(Sound::Alert); });
    connect(&client, &Client::eventApplied, this, &KitchenView::refreshSoon);

    const auto known = m_remembers ? rememberedPost(client.view().city()).restaurant : RestaurantId();
    if (client.view().restaurants().contains(known) && !selection.restaurant() && selection.orders().empty())
        selection.selectRestaurant(known);
}

void KitchenView::addKeys()
{
    const auto addSwitch = [this](const char* name, const QString& text, const QList<QKeySequence>& keys) {
        auto* action = m_bar->addKey(name, text, keys, [this] { refresh(); });
        action->setCheckable(true);
        return action;
    };
    lockInThePast(client(),
                  m_bar->addButton("recall", tr("Recall"), {Qt::Key_C, Qt::Key_Backspace, Qt::Key_Period},
                                   [this] { recall(); }))
        ->setEnabled(may<FinishTickets>());
    m_takeNext = m_bar->addKey("takeNext", tr("Start the next ticket"), {Qt::Key_N}, [this] { takeNext(); });
    m_bar->addKey("nextStation", tr("Next station"), {Qt::Key_T}, [this] { nextPost(); });
    m_bar->addKey("turnRail", tr("More of the side list"), {Qt::Key_L}, [this] { m_rail->turn(); });
    m_allDay = addSwitch("allDay", tr("All day"), {Qt::Key_A, Qt::Key_0});
    m_finished = addSwitch("finished", tr("Done"), {Qt::Key_D});
    connect(m_finished, &QAction::triggered, m_tickets, [this] { m_tickets->turnTo(0); });
    m_mute = addSwitch("mute", tr("Mute the kitchen"), {Qt::Key_V});
    m_mute->setChecked(m_chime->isMuted());
    connect(m_mute, &QAction::toggled, m_chime, &Chime::setMuted);
    m_fullScreen = m_bar->addKey("fullScreen", tr("Kitchen in full screen"), {Qt::Key_F}, [this] {
        window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    });
    m_bar->addKey("", {}, {Qt::Key_Escape},
                  [this] { window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen); });

    m_atLogin = m_bar->addKey("startAtLogin", tr("Start this screen at login"), {},
                              [this] { setStartsAtLogin(m_atLogin->isChecked()); });
    m_atLogin->setCheckable(true);
    m_atLogin->setChecked(startsAtLogin());
    m_atLogin->setEnabled(m_remembers);
    addSupplyKeys();
    m_more +=
        {m_takeNext,
         m_bar->addKey("printTicket", tr("Print the chosen ticket"), {Qt::Key_P}, [this] { print(false); }),
         m_bar->addKey("saveTicket", tr("Save the chosen ticket as PDF…"), {}, [this] { print(true); }),
         m_atLogin};
    for (auto* action : std::as_const(m_more))
        lockInThePast(client(), action);
}

void KitchenView::addTools()
{
    auto* cards = new QHBoxLayout;
    cards->addWidget(m_tickets, 1);
    cards->addWidget(m_rail);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_printers);
    column->addLayout(cards, 1);
    column->addWidget(m_bar);

    auto* more = toolFor(m_bar->addKey("kitchenMenu", tr("More"), {Qt::Key_O}, [this] { askMore(); }),
                         Icon::More, false);
    auto* mute = toolFor(m_mute, m_mute->isChecked() ? Icon::SoundOff : Icon::Sound, false);
    connect(m_mute, &QAction::toggled, mute,
            [mute](bool muted) { mute->setIcon(themedIcon(muted ? Icon::SoundOff : Icon::Sound)); });
    m_posts->setFocusPolicy(Qt::TabFocus);
    compose({m_posts, m_load},
            {toolFor(m_allDay, Icon::Layers, true), toolFor(m_finished, Icon::CheckCircle, true), mute,
             toolFor(m_fullScreen, Icon::FullScreen, false), more},
            body);
}

QPushButton* KitchenView::toolFor(QAction* action, Icon icon, bool worded)
{
    auto* tool = makeTool("", worded ? action->text() : QString(), icon);
    tool->setObjectName(action->objectName());
    tool->setAccessibleName(action->text());
    tool->setToolTip(
        tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    if (!worded)
        tool->setFixedWidth(44);
    tool->setCheckable(action->isCheckable());
    tool->setChecked(action->isChecked());
    connect(tool, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::toggled, tool, &QPushButton::setChecked);
    return tool;
}

void KitchenView::showEvent(QShowEvent* event)
{
    m_news.forget();
    RestaurantScreen::showEvent(event);
    m_tickets->setFocus();
}

void KitchenView::refreshSoon(const Event& event)
{
    bool concerns = false;
    event.forEachPut<Ticket>(
        [&](const Ticket& ticket) { concerns = concerns || ticket.restaurantId == live().id(); });
    if (!concerns || std::exchange(m_refreshDue, true))
        return;
    QTimer::singleShot(0, this, [this] {
        m_refreshDue = false;
        refresh();
    });
}

void KitchenView::startAfresh()
{
    m_placed = false;
}

void KitchenView::present(const Restaurant& restaurant)
{
    if (!std::exchange(m_placed, true)) {
        const auto known = m_remembers ? rememberedPost(client().view().city()) : RememberedPost();
        m_post = known.restaurant == restaurant.id ? known.post : KitchenPost();
        m_bumps.clear();
        m_news.forget();
        m_printers->setRestaurant(restaurant.id);
        m_tickets->setFocus();
    }
    if (m_post.station && !client().view().stations().contains(*m_post.station))
        m_post = {};

    auto queue = queuedCards(live(), m_post);
    const auto news = client().isRewound() ? std::nullopt : m_news.look(queue);
    if (news)
        m_chime->play(*news);
    // Nothing new may hide behind the list of what is done.
    if (news && news != Sound::Ready)
        m_finished->setChecked(false);
    presentLoad(queue);
    auto cards = m_finished->isChecked() ? finishedCards(live(), m_post) : std::move(queue);
    if (client().isRewound())
        std::ranges::for_each(cards, dropSteps);
    m_tickets->present(std::move(cards), emptyState());
    presentTools();
}

void KitchenView::presentLoad(std::span<const TicketCard> queue)
{
    const auto held = std::ranges::count(queue, true, &TicketCard::held);
    const auto due = std::ssize(queue) - held;
    const bool looksBack = m_finished->isChecked();
    const auto& restaurant = *live().restaurant();
    const bool paused = restaurant.isPaused(client().now());
    const auto pause =
        paused ? tr("Paused until %1").arg(Wording::clock(*restaurant.pausedUntil, client().view().city()))
               : QString();
    m_pause->setText(pauseWords(paused));
    // A simulation's staffing takes its room on a small screen.
    m_load->setVisible(m_remembers || width() >= 1200);
    m_load->setTone(looksBack || paused ? Tone::Warning : Tone::Neutral);
    m_load->setText(looksBack ? tr("Showing what is done")
                              : Wording::dotted({due > 0 ? tr("%1 to do").arg(due) : QString(),
                                                 held > 0 ? tr("%1 held").arg(held) : QString(), pause}));
}

void KitchenView::presentTools()
{
    m_posts->setText(nameOf(m_post));
    m_takeNext->setEnabled(m_post.station && may<TakeNextTicket>());
    m_rail->setVisible(m_allDay->isChecked() || m_post.expo);
    if (m_allDay->isChecked())
        m_rail->presentCounts(live(), m_post);
    else if (m_post.expo)
        m_rail->presentBags(live());
}

EmptyState KitchenView::emptyState() const
{
    if (m_finished->isChecked())
        return {Icon::CheckCircle, tr("Nothing to recall"),
                tr("What is bumped stays here until its food has left. Tap Done to go back.")};
    if (m_post.expo)
        return {Icon::Bag, tr("Nothing to pack"),
                tr("Orders and tables gather here as the stations cook them.")};
    return {Icon::Flame, tr("All clear"),
            tr("An order appears here once it is accepted, and a table's dishes once they are sent.")};
}

std::vector<KitchenPost> KitchenView::posts() const
{
    std::vector<KitchenPost> posts(1);
    for (const auto& station : client().view().stations()) {
        if (station.restaurantId == live().id() && station.mode == StationMode::Screen)
            posts.push_back({station.id});
    }
    posts.push_back({.expo = true});
    return posts;
}

QString KitchenView::nameOf(KitchenPost post) const
{
    const auto* station = client().view().stations().find(post.station);
    if (!station)
        return post.expo ? tr("Expo") : tr("All stations");
    // A button or a menu would take an ampersand for a mnemonic.
    return m_posts->fontMetrics()
        .elidedText(shownName(station->name).simplified(), Qt::ElideRight, 180)
        .replace('&', "&&");
}

void KitchenView::askPost()
{
    auto* menu = makeMenu();
    for (const auto post : posts()) {
        auto* entry = menu->addAction(nameOf(post), this, [this, post] { showPost(post); });
        entry->setCheckable(true);
        entry->setChecked(post == m_post);
    }
    dropMenu(*menu, *m_posts);
}

void KitchenView::nextPost()
{
    const auto all = posts();
    const auto index = static_cast<std::size_t>(std::ranges::find(all, m_post) - all.begin());
    showPost(all[(index + 1) % all.size()]);
}

void KitchenView::showPost(KitchenPost post)
{
    m_post = post;
    m_bumps.clear();
    m_news.forget();
    if (m_remembers)
        rememberPost(client().view().city(), {live().id(), post});
    refresh();
    m_tickets->turnTo(0);
    m_tickets->setFocus();
}

void KitchenView::askMore()
{
    m_atLogin->setChecked(startsAtLogin());
    auto* menu = makeMenu();
    menu->addActions(m_more);
    popUpAtEnd(*menu);
}

void KitchenView::popUpAtEnd(QMenu& menu)
{
    const auto room = rect().adjusted(12, m_posts->geometry().bottom() + 4, -12, 0);
    menu.popup(
        mapToGlobal(QStyle::alignedRect(layoutDirection(), Qt::AlignRight, menu.sizeHint(), room).topLeft()));
}

void KitchenView::setStartsAtLogin(bool starts)
{
    const auto& city = client().view().city();
    rememberPost(city, {live().id(), m_post});
    if (const auto done = starts ? startAtLogin(city) : stopStartingAtLogin(); !done)
        toast()->refuse(done.error());
    else if (starts)
        toast()->tell(tr("This screen now starts at login. Have the computer log in by itself, too."));
    m_atLogin->setChecked(startsAtLogin());
}

} // namespace tiffin::ui
