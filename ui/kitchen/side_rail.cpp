#include "ui/kitchen/side_rail.h"

#include "core/local_text.h"
#include "ui/kitchen/kitchen_queue.h"
#include "ui/restaurant/order_face.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/transcript.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QStyle>

namespace tiffin::ui {
namespace {

struct DishCount {
    int due = 0;
    int cooking = 0;
    int held = 0;
};

RailRow bagRow(const Order& order, std::span<const Ticket* const> tickets)
{
    const auto number = Wording::orderNumber(order.number);
    const auto open = std::ranges::count_if(tickets, &Ticket::isOpen);
    if (order.recalled)
        return {number, SideRail::tr("Recalled: wait"), {}, Tone::Danger};
    if (open > 0) {
        const auto done = QLocale().toString(std::ssize(tickets) - open);
        return {number, SideRail::tr("%1 of %2 done").arg(done, QLocale().toString(std::ssize(tickets)))};
    }
    if (order.status != Status::Ready)
        return {number, Wording::of(order.status)};
    return std::ranges::all_of(tickets, &Ticket::packed)
               ? RailRow{number, SideRail::tr("Packed"), {}, Tone::Good}
               : RailRow{number, SideRail::tr("To pack"), {}, Tone::Warning};
}

} // namespace

SideRail::SideRail(QWidget* parent) : QWidget(parent)
{
    speakPaintedWords(this);
    setObjectName("rail");
}

void SideRail::presentCounts(const LiveRestaurant& live, KitchenPost post)
{
    std::map<QString, DishCount> counts;
    const auto now = live.client().now();
    for (const auto* ticket : ticketsAt(live, post)) {
        if (!ticket->isOpen())
            continue;
        auto& count = counts[ticket->name];
        (ticket->isHeld(now) ? count.held : count.due) += ticket->quantity;
        count.cooking += ticket->state == TicketState::Cooking ? ticket->quantity : 0;
    }
    std::vector<std::pair<QString, DishCount>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& dish) { return dish.second.due; });
    std::vector<RailRow> rows;
    rows.reserve(sorted.size());
    for (const auto& [name, count] : sorted) {
        rows.push_back({locale().toString(count.due), name,
                        Wording::dotted({count.cooking > 0 ? tr("%1 cooking").arg(count.cooking) : QString(),
                                         count.held > 0 ? tr("+%1 held").arg(count.held) : QString()})});
    }
    present(tr("All day"), std::move(rows), tr("Nothing to make"));
}

void SideRail::presentBags(const LiveRestaurant& live)
{
    // Couriers by their arrival, then customers who collect, then orders that nobody has taken.
    std::map<std::int64_t, std::vector<const Order*>> takers;
    const auto now = live.client().now();
    for (const auto* order : live.orders()) {
        const bool assigned = order->assignment == Assignment::Assigned;
        if (awaitsPickup(order->status) && (assigned || order->startAt <= now))
            takers[assigned ? order->courierId->value : -static_cast<int>(order->isDelivery())].push_back(
                order);
    }
    std::multimap<std::pair<int, Time>, const std::vector<const Order*>*> queue;
    for (const auto& [taker, orders] : takers) {
        const auto* estimate = live.client().feed().estimates.find(orders.front()->id);
        queue.insert({{taker > 0 ? 0 : 1 - static_cast<int>(taker),
                       estimate ? estimate->courierAt.value_or(now) : now},
                      &orders});
    }
    std::vector<RailRow> rows;
    for (const auto& [when, orders] : queue) {
        auto fact = OrderFace(live, *orders->front()).courier();
        if (when.first > 0)
            fact.text = when.first == 1 ? tr("For collection") : tr("No courier yet");
        rows.push_back({{}, fact.text, fact.value, fact.tone, fact.icon});
        for (const auto* order : *orders) {
            auto tickets = live.ticketsOf(order->id);
            std::erase_if(tickets, [](const Ticket* ticket) { return ticket->state == TicketState::Voided; });
            rows.emplace_back(bagRow(*order, tickets)).bag = true;
        }
    }
    present(tr("Bags"), std::move(rows), tr("No order is waiting to leave"));
}

void SideRail::present(const QString& title, std::vector<RailRow> rows, const QString& empty)
{
    m_em = std::clamp(window()->width() / 90, 15, 40);
    setFixedWidth(m_em * 15);
    if (rows == m_rows && title == accessibleName())
        return;
    if (title != accessibleName() || m_first >= rows.size())
        m_first = 0;
    m_rows = std::move(rows);
    m_empty = empty;
    QStringList words;
    for (const auto& row : m_rows)
        words << Wording::dotted({row.figure, row.text, row.detail});
    setAccessibleName(title);
    setAccessibleDescription(words.join('\n'));
    update();
}

void SideRail::turn()
{
    m_first = m_end < m_rows.size() ? m_end : 0;
    update();
}

void SideRail::mousePressEvent(QMouseEvent* /*event*/)
{
    turn();
}

void SideRail::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), m_em / 2.0, theme().panel, theme().line);
    auto room = rect().adjusted(m_em * 2 / 3, m_em / 3, -m_em * 2 / 3, -m_em / 3);
    const auto font = fontOf(m_em, QFont::DemiBold);
    const QRect line(room.topLeft(), QSize(room.width(), 2 * m_em));
    paintText(painter, line, accessibleName(), font, theme().mutedText);
    room.adjust(0, line.height(), 0, -line.height());
    if (m_rows.empty())
        paintText(painter, line.translated(0, line.height()), m_empty, fontOf(m_em * 7 / 8),
                  theme().mutedText);
    for (m_end = m_first; m_end < m_rows.size(); ++m_end) {
        const int height = paintRow(painter, m_rows[m_end], room);
        if (height == 0)
            break;
        room.setTop(room.top() + height);
    }
    if (m_end < m_rows.size() || m_first > 0) {
        paintText(painter, QRect(room.x(), room.bottom(), room.width(), line.height()),
                  m_end < m_rows.size() ? tr("%1 more…").arg(m_rows.size() - m_end) : tr("Back to the top"),
                  font, theme().ink(Tone::Accent), Qt::AlignHCenter);
    }
}

int SideRail::paintRow(QPainter& painter, const RailRow& row, const QRect& room) const
{
    const bool bag = row.bag;
    const auto font = fontOf(m_em, bag ? QFont::Normal : QFont::DemiBold);
    const int lead = m_em * (row.icon ? 16 : bag ? 50 : 24) / 10;
    const int line = m_em * 4 / 3;
    const auto flags = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;
    const int air = bag ? m_em / 5 : m_em / 2;
    QRect words(room.x() + lead, room.y() + air, room.width() - lead, 8 * line);
    words.setHeight(std::min(QFontMetrics(font).boundingRect(words, flags, inOwnDirection(row.text)).height(),
                             words.height()));
    const int height =
        air + words.height() + (row.detail.isEmpty() ? 0 : line) + (bag || row.icon ? air / 2 : air);
    if (height > room.height())
        return 0;

    const auto placed = [this](const QRect& box) {
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    const auto ink = row.tone == Tone::Neutral ? theme().mutedText : theme().ink(row.tone);
    const int first = QFontMetrics(font).height();
    if (!bag)
        painter.fillRect(QRect(room.x(), room.y(), room.width(), 1), theme().line);
    if (row.icon)
        paintIcon(painter, *row.icon, placed({room.x(), words.y(), first, first}), ink);
    const int indent = bag ? m_em * 16 / 10 : 0;
    paintText(painter, placed({room.x() + indent, words.y(), lead - indent, first}), row.figure,
              fontOf(bag || row.figure.size() > 2 ? m_em : m_em * 5 / 4, QFont::Bold), theme().text);
    painter.setFont(font);
    painter.setPen(bag ? ink : theme().text);
    painter.drawText(placed(words), flags, inOwnDirection(row.text));
    transcribe(painter, placed(words), row.text);
    paintText(painter, placed({words.x(), words.bottom(), words.width(), line}), row.detail,
              fontOf(m_em * 7 / 8, QFont::Medium), ink);
    return height;
}

} // namespace tiffin::ui
