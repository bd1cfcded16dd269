#include "ui/kitchen/kitchen_view.h"

#include "ui/kitchen/ticket_face.h"
#include "ui/restaurant/key_hints.h"
#include "ui/restaurant/order_face.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

namespace tiffin::ui {
namespace {

constexpr CardSizing ticketSizing{.leastEm = 17, .mostEm = 24, .emsAcross = 18, .laneWidth = 320};
constexpr int narrowestStation = 310;

/// A station's name for a button or a menu, which would take an ampersand for a mnemonic.
QString stationLabel(const Station& station, const QFontMetrics& font)
{
    return font.elidedText(station.name.simplified(), Qt::ElideRight, 240).replace('&', "&&");
}

bool isOnKitchenScreen(const Ticket& ticket, Time now)
{
    return ticket.state == TicketState::Voided || ticket.state == TicketState::Cooking ||
           (ticket.state == TicketState::Waiting && ticket.arrivesAt <= now);
}

} // namespace

KitchenView::KitchenView(Client& client, SimulationControls* simulation, Selection& selection,
                         QWidget* parent)
    : RestaurantScreen(client, simulation, selection, parent),
      m_pass(new CardColumn(
          tr("Pass"), {Icon::Bag, tr("Nothing to pack"), tr("Finish a ticket, and its order gathers here.")},
          ticketSizing, board())),
      m_stations(makeTool("stations", {}, Icon::ChevronDown)),
      m_fullScreen(makeTool("fullScreen", {}, Icon::FullScreen))
{
    m_pass->hide();
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(board(), 1);
    std::vector<KeyHints::Hint> hints{{tr("Arrows"), tr("Choose a ticket")},
                                      {"R", tr("Rush")},
                                      {tr("1–9"), tr("One station")},
                                      {"0", tr("All stations")},
                                      {"F", tr("Full screen")}};
    if (may<StartTickets>()) {
        hints.insert(
            hints.begin() + 1,
            {{tr("Enter"), tr("Start, finish or acknowledge")}, {"D", tr("Done")}, {"N", tr("Take next")}});
    }
    layout->addWidget(new KeyHints(std::move(hints)));
    compose({m_stations}, {m_fullScreen}, body);
    connect(m_stations, &QPushButton::clicked, this, &KitchenView::askStation);
    connect(m_fullScreen, &QPushButton::clicked, this, &KitchenView::toggleFullScreen);
}

void KitchenView::startAfresh()
{
    board()->setColumns({}, 1);
    for (const auto& [station, post] : std::exchange(m_posts, {}))
        post.column->deleteLater();
    m_only.reset();
}

void KitchenView::present(const Restaurant& /*restaurant*/)
{
    auto stations = live().stations();
    if (m_only && std::ranges::count(stations, *m_only, &Station::id) == 0)
        m_only.reset();
    std::erase_if(stations, [this](const Station* station) { return m_only && station->id != m_only; });
    const bool single = m_only && !stations.empty();
    m_stations->setText(single ? stationLabel(*stations.front(), m_stations->fontMetrics())
                               : tr("All stations"));
    m_fullScreen->setText(window()->isFullScreen() ? tr("Leave full screen") : tr("Full screen"));

    std::vector<CardColumn*> columns;
    columns.reserve(stations.size() + 1);
    for (const auto* station : stations)
        columns.push_back(postOf(*station).column);
    const auto fit = static_cast<std::size_t>(std::max(1, width() / narrowestStation));
    // The pass takes a place that the stations leave free, and never costs them a row.
    const bool withPass = !single && (columns.empty() || columns.size() % fit != 0);
    if (withPass)
        columns.push_back(m_pass);
    const auto rows = (columns.size() + fit - 1) / fit;
    board()->setColumns(columns, static_cast<int>((columns.size() + rows - 1) / rows));

    auto tickets = live().tickets();
    const auto now = live().client().now();
    std::erase_if(tickets, [now](const Ticket* ticket) { return !isOnKitchenScreen(*ticket, now); });
    std::ranges::sort(tickets,
                      [](const Ticket* one, const Ticket* other) { return comesBefore(*one, *other); });
    for (const auto* station : stations)
        presentStation(*station, tickets);
    if (withPass)
        presentPass();
}

bool KitchenView::event(QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return RestaurantScreen::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto effect = effectOf(key);
    if (!effect)
        return RestaurantScreen::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && !key.isAutoRepeat())
        effect();
    return true;
}

const KitchenView::Post& KitchenView::postOf(const Station& station)
{
    auto& post = m_posts[station.id];
    if (post.column)
        return post;
    const EmptyState clear{Icon::Flame, tr("All clear"), tr("Start each ticket as it appears here.")};
    post = {new CardColumn(station.name, clear, ticketSizing, board()),
            makeTool("takeNext", tr("Take next"))};
    post.column->addButton(post.takeNext);
    post.takeNext->setVisible(may<TakeNextTicket>());
    connect(post.takeNext, &QPushButton::clicked, this,
            [this, id = station.id] { send(TakeNextTicket{id}); });
    return post;
}

void KitchenView::presentStation(const Station& station, std::vector<const Ticket*> queue)
{
    std::erase_if(queue, [&](const Ticket* ticket) { return ticket->stationId != station.id; });
    const auto& post = postOf(station);
    post.column->present(queue, [this](const Ticket& ticket) { return describe(ticket); });
    post.takeNext->setEnabled(std::ranges::count(queue, TicketState::Waiting, &Ticket::state) > 0);
    // A void may be scrolled out of sight, so the heading owns up to it. A word would crowd out the name.
    const auto voids = static_cast<int>(std::ranges::count(queue, TicketState::Voided, &Ticket::state));
    post.column->setNotice(voids > 0 ? Chip{locale().toString(voids), Icon::Slash, Tone::Danger} : Chip{});
}

void KitchenView::presentPass()
{
    std::set<OrderId> begun;
    for (const auto* ticket : live().tickets()) {
        if (ticket->state == TicketState::Ready)
            begun.insert(*ticket->orderId);
    }
    auto orders = live().orders();
    std::erase_if(orders, [&](const Order* order) { return !begun.contains(order->id); });
    m_pass->present(orders, [this](const Order& order) {
        return CardContent{order.id.value, OrderFace(live(), order).atPass()};
    });
}

template <Message M>
CardAction KitchenView::actionFor(const Ticket& ticket, CardAction action)
{
    action.run = [this, id = ticket.id](Card& card) { send(M{{id}}, &card); };
    return action;
}

CardContent KitchenView::describe(const Ticket& ticket)
{
    CardContent content{ticket.id.value, TicketFace::of(ticket, live())};
    auto& actions = content.actions;
    if (ticket.state == TicketState::Voided) {
        if (may<AcknowledgeVoids>()) {
            actions.push_back(actionFor<AcknowledgeVoids>(
                ticket, {"acknowledge", tr("Acknowledge"), Qt::Key_A, Variant::Primary}));
        }
        return content;
    }
    const bool waiting = ticket.state == TicketState::Waiting;
    if (waiting && may<StartTickets>())
        actions.push_back(
            actionFor<StartTickets>(ticket, {"start", tr("Start"), Qt::Key_S, Variant::Primary}));
    if (may<FinishTickets>()) {
        actions.push_back(actionFor<FinishTickets>(
            ticket, {"done", tr("Done"), Qt::Key_D, waiting ? Variant::Plain : Variant::Primary}));
    }
    if (!ticket.rush) {
        const auto icon = actions.empty() ? std::nullopt : std::optional(Icon::Bolt);
        actions.push_back(
            actionFor<RushTickets>(ticket, {"rush", tr("Rush"), Qt::Key_R, Variant::Plain, {}, icon}));
    }
    return content;
}

std::function<void()> KitchenView::effectOf(const QKeyEvent& key)
{
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    if (key.key() == Qt::Key_N && may<TakeNextTicket>())
        return [this] { takeNext(); };
    if (key.key() == Qt::Key_F || (key.key() == Qt::Key_Escape && window()->isFullScreen()))
        return [this] { toggleFullScreen(); };
    if (key.key() == Qt::Key_0)
        return [this] { showStation({}); };
    if (key.key() < Qt::Key_1 || key.key() > Qt::Key_9)
        return {};
    return [this, index = key.key() - Qt::Key_1] {
        if (const auto stations = live().stations(); index < std::ssize(stations))
            showStation(stations[index]->id);
    };
}

void KitchenView::askStation()
{
    auto* menu = makeMenu();
    menu->addAction(tr("All stations"), this, [this] { showStation({}); });
    for (const auto* station : live().stations())
        menu->addAction(stationLabel(*station, menu->fontMetrics()), this,
                        [this, id = station->id] { showStation(id); });
    menu->popup(m_stations->mapToGlobal(m_stations->rect().bottomLeft()));
}

void KitchenView::showStation(std::optional<StationId> station)
{
    m_only = station;
    refresh();
}

void KitchenView::takeNext()
{
    const auto* focused = board()->focusedColumn();
    for (const auto& [station, post] : m_posts) {
        if (focused ? post.column == focused : post.column->isVisible() && post.takeNext->isEnabled())
            return send(TakeNextTicket{station});
    }
}

void KitchenView::toggleFullScreen()
{
    window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    refresh();
}

} // namespace tiffin::ui
