#include "ui/map/hover_card.h"

#include "client/client.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QPainter>

namespace tiffin::ui::map {

namespace {

constexpr int cardPadding = 9;
constexpr int cardLine = 18;
constexpr int widestCard = 300;

QFont cardFont(qsizetype line)
{
    return fontOf(line == 0 ? TextStyle::Strong : TextStyle::Small);
}

} // namespace

HoverCard::HoverCard(QWidget* map) : QWidget(map)
{
    setObjectName(QStringLiteral("hoverCard"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

QStringList HoverCard::linesOf(const CourierMark& mark, const Client& client)
{
    const auto& view = client.view();
    std::vector<OrderId> carried;
    std::vector<OrderId> toCollect;
    std::vector<OrderId> offered;
    if (const auto* route = view.routes().find(mark.id)) {
        carried = carriedOrders(route->stops);
        for (const auto& stop : route->stops) {
            if (stop.kind == StopKind::Pickup)
                (stop.offered ? offered : toCollect).push_back(stop.orderId);
        }
    }
    const auto line = [&](const QString& words, const std::vector<OrderId>& orders) {
        return orders.empty() ? QString() : words.arg(Wording::orderNumbers(orders, view));
    };
    const auto* courier = view.couriers().find(mark.id);
    return {Wording::courier(mark.id, view),
            courier && courier->byVoice
                ? tr("By voice, placed here %1").arg(Wording::relative(mark.heardAt, client.now()))
                : QString(),
            Wording::dotted(
                {Wording::of(mark.vehicle), mark.state == CourierState::Idle ? tr("Idle") : QString()}),
            line(tr("Carrying %1"), carried),
            line(tr("Collecting %1"), toCollect),
            line(tr("Offered %1"), offered),
            mark.state == CourierState::Silent
                ? tr("Last heard %1").arg(Wording::relative(mark.heardAt, client.now()))
                : QString()};
}

QStringList HoverCard::linesOf(OrderId id, const Client& client)
{
    const auto& view = client.view();
    const auto* order = view.orders().find(id);
    if (!order)
        return {};
    const auto* details = view.details().find(id);
    const auto* estimate = client.feed().estimates.find(id);
    const auto arrival = estimate ? estimate->expectedArrival() : std::nullopt;
    return {
        Wording::dotted({Wording::orderNumber(order->number), Wording::customer(details)}),
        details ? details->address : QString(),
        Wording::dotted({Wording::of(order->status), Wording::restaurant(order->restaurantId, view)}),
        Wording::dotted({order->courierId ? Wording::courier(*order->courierId, view) : tr("No courier yet"),
                         arrival ? tr("Due at %1").arg(Wording::clock(*arrival, view.city())) : QString()}),
        estimate ? Wording::of(estimate->attention) : QString()};
}

QStringList HoverCard::linesOf(const RestaurantMark& mark, const Client& client)
{
    const auto* restaurant = client.view().restaurants().find(mark.id);
    if (!restaurant)
        return {};
    return {restaurant->name, Wording::dotted({restaurant->cuisine, restaurant->address}),
            Wording::dotted({mark.waiting > 0 ? tr("%n order(s) waiting", nullptr, mark.waiting)
                                              : tr("No orders waiting"),
                             mark.paused ? tr("Paused") : QString()})};
}

QStringList HoverCard::linesOf(const Census& census, bool carrying)
{
    const auto unlessNone = [](int count, const QString& words) { return count > 0 ? words : QString(); };
    return {carrying ? tr("Hold here to zoom in") : tr("Click to zoom in"),
            unlessNone(census.couriers, tr("%n courier(s)", nullptr, census.couriers)),
            unlessNone(census.restaurants, tr("%n busy restaurant(s)", nullptr, census.restaurants)),
            unlessNone(census.dropoffs, tr("%n drop-off(s)", nullptr, census.dropoffs)),
            unlessNone(census.needingAttention,
                       tr("%n order(s) needing attention", nullptr, census.needingAttention))};
}

QStringList HoverCard::linesOf(const Marker& marker, const Scene& scene, const Client& client, bool carrying)
{
    if (const auto* courier = marker.as<CourierId>())
        return scene.find(*courier) ? linesOf(*scene.find(*courier), client) : QStringList();
    if (const auto* order = marker.as<OrderId>())
        return linesOf(*order, client);
    if (const auto* restaurant = marker.as<RestaurantId>())
        return scene.find(*restaurant) ? linesOf(*scene.find(*restaurant), client) : QStringList();
    return linesOf(marker.as<Cluster>()->census, carrying);
}

void HoverCard::tellOf(const Marker& marker, const Scene& scene, const Client& client,
                       std::span<const OrderId> carried)
{
    auto lines = linesOf(marker, scene, client, !carried.empty());
    if (!carried.empty() && marker.as<CourierId>())
        lines.append(tr("Drop to preview %1").arg(Wording::orderNumbers(carried, client.view())));
    lines.removeAll(QString());

    if (lines != m_lines) {
        m_lines = lines;
        setAccessibleDescription(lines.join('\n'));
        int widest = 0;
        for (qsizetype line = 0; line < lines.size(); ++line)
            widest = std::max(widest, QFontMetrics(cardFont(line)).horizontalAdvance(lines[line]));
        resize(std::min(widest + 2, widestCard) + 2 * cardPadding,
               static_cast<int>(lines.size()) * cardLine + 14);
        update();
    }
    const auto middle = marker.middle.toPoint();
    const int gap = marker.symbol.radius + 14;
    const int top = middle.y() - gap - height();
    move(std::max(4, std::min(middle.x() - width() / 2, parentWidget()->width() - width() - 4)),
         top >= 4 ? top : middle.y() + gap);
    setVisible(!lines.isEmpty());
}

void HoverCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 7, theme().card, theme().outline);
    for (int line = 0; line < m_lines.size(); ++line) {
        paintText(painter, {cardPadding, 7 + line * cardLine, width() - 2 * cardPadding, cardLine},
                  m_lines[line], cardFont(line), line == 0 ? theme().text : theme().mutedText);
    }
}

} // namespace tiffin::ui::map
