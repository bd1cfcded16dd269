#include "ui/dispatch/page.h"

#include "client/simulation_controls.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dossiers.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

SheetRows Page::of(Desk& desk, const Dossiers& dossiers, std::function<void(const Draft&)> propose)
{
    Page page(desk, dossiers, std::move(propose));
    const auto& selection = desk.selection();
    const auto& orders = selection.orders();
    if (const auto* courier = desk.view().couriers().find(selection.courier()))
        page.addCourier(*courier);
    else if (const auto* restaurant = desk.view().restaurants().find(selection.restaurant()))
        page.addRestaurant(*restaurant);
    else if (orders.size() > 1 || selection.decision())
        page.addOrders(orders);
    else if (orders.empty())
        page.addCity();
    else if (const auto* order = dossiers.orderOf(orders.front()))
        page.addOrder(*order);
    if (const auto failure = orders.empty() ? std::nullopt : dossiers.of(orders.front()).failure)
        page.add(calloutRow(failure->message, Tone::Danger));
    return std::move(page.m_rows);
}

Page::Page(Desk& desk, const Dossiers& dossiers, std::function<void(const Draft&)> propose)
    : m_desk(desk), m_dossiers(dossiers), m_propose(std::move(propose))
{
}

void Page::addCity()
{
    const auto& city = m_desk.view().city();
    add({.kind = SheetRow::Kind::Title,
         .text = city.name,
         .detail = Wording::dotted(
             {tr("%n restaurant(s)", nullptr, static_cast<int>(m_desk.view().restaurants().size())),
              tr("planned by %1").arg(Phrases::of(city.settings.dispatch.policy))})});
    if (const auto* controls = m_desk.controls()) {
        for (const auto& note : controls->notes())
            add(calloutRow(note, Tone::Info, Icon::Info));
    }
}

void Page::addCourier(const Courier& courier)
{
    const auto& view = m_desk.view();
    add({.kind = SheetRow::Kind::Title,
         .text = courier.name,
         .detail = Wording::dotted({Wording::of(courier.vehicle), courier.phone}),
         .chips = {Phrases::stateOf(courier, m_desk)}});

    const auto* route = view.routes().find(courier.id);
    const auto stops = route ? route->stops : std::vector<Stop>();
    const auto carried = QString::number(carriedOrders(stops).size());
    add(factRow(tr("Orders in the bag"), courier.capacity
                                             ? tr("%1 of %2").arg(carried, QString::number(*courier.capacity))
                                             : carried));
    const auto* fix = m_desk.feed().positions.find(courier.id);
    add(factRow(tr("Last position"), fix ? Wording::relative(fix->takenAt, m_desk.now()) : tr("None")));
    if (courier.onShift && courier.shiftEndsAt)
        add(factRow(tr("Shift ends"), m_desk.clock(*courier.shiftEndsAt)));
    if (courier.dedicatedTo)
        add(factRow(tr("Dedicated to"), Wording::restaurant(*courier.dedicatedTo, view)));
    if (stops.empty() && courier.onShift && route && route->idleSince)
        add(factRow(tr("Idle since"), m_desk.clock(*route->idleSince)));
    if (stops.empty() && route && route->waitAt)
        add(factRow(tr("Asked to wait near"), Wording::restaurant(*route->waitAt, view)));

    add(headingRow(tr("Stops")));
    for (const auto& stop : stops) {
        auto item = Phrases::itemOf(stop, m_desk);
        item.act = [&selection = m_desk.selection(), id = stop.orderId] { selection.selectOrder(id); };
        add(std::move(item));
    }
    if (stops.empty())
        add(noteRow(tr("None. Drag an order onto this courier to assign it.")));
}

void Page::addRestaurant(const Restaurant& restaurant)
{
    SheetRow title{.kind = SheetRow::Kind::Title,
                   .text = restaurant.name,
                   .detail = Wording::dotted({restaurant.cuisine, restaurant.address})};
    if (restaurant.isPaused(m_desk.now()))
        title.chips = {
            {tr("Paused until %1").arg(m_desk.clock(*restaurant.pausedUntil)), Icon::Pause, Tone::Warning}};
    add(std::move(title));
    add(factRow(tr("Says that an order takes"), Wording::duration(restaurant.prepTime)));
    add(factRow(tr("Accepts orders"), restaurant.autoAccept ? tr("Automatically") : tr("By hand")));

    add(headingRow(tr("Live orders")));
    const auto before = m_rows.size();
    for (const auto& order : m_desk.view().orders()) {
        if (order.restaurantId != restaurant.id)
            continue;
        addLink(order);
        m_rows.back().text = Wording::orderNumber(order.number) + "  " + m_rows.back().detail;
        m_rows.back().detail = Phrases::courierOf(order, m_desk.view());
    }
    if (m_rows.size() == before)
        add(noteRow(tr("None at the moment.")));
}

void Page::addOrders(const std::vector<OrderId>& orders)
{
    const auto& view = m_desk.view();
    const auto count = static_cast<int>(orders.size());
    const auto* decision = decisionBehind(orders);
    const bool isBatch = count > 1 && (m_desk.selection().decision() ? !decision || decision->batch
                                                                     : shareATrip(orders, view));
    SheetRow title{
        .kind = SheetRow::Kind::Title,
        .text = isBatch     ? tr("Batch of %1").arg(count)
                : count > 1 ? tr("%n order(s)", nullptr, count)
                            : tr("Single trip"),
        .detail =
            decision
                ? tr("%1 decided at %2").arg(Wording::of(decision->actor, view), m_desk.clock(decision->at))
                : Wording::orderNumbers(orders, view)};
    const auto hasLeft = [&](OrderId id) {
        const auto* order = m_dossiers.orderOf(id);
        return order && order->courierId != decision->courierId;
    };
    if (decision && std::ranges::any_of(orders, hasLeft))
        title.chips = {{tr("Since changed"), Icon::Undo, Tone::Neutral}};
    add(std::move(title));

    if (const auto courier = decision ? decision->courierId : sharedCourierOf(orders, view))
        addLink(*courier);
    for (const auto id : orders) {
        const auto* order = m_dossiers.orderOf(id);
        if (!order)
            continue;
        addLink(*order);
        if (decision && order->isLive() && hasLeft(id))
            m_rows.back().detail = Phrases::courierOf(*order, view);
    }
    if (decision) {
        addBatchVerdicts(*decision, std::nullopt);
        addReasons(*decision);
    }
}

const Decision* Page::decisionBehind(const std::vector<OrderId>& orders) const
{
    const auto selected = m_desk.selection().decision();
    const Decision* latest = nullptr;
    for (const auto id : orders) {
        const auto& dossier = m_dossiers.of(id);
        for (const auto& decision : dossier.history.decisions) {
            if (decision.id == selected)
                return &decision;
        }
        const auto* standing = dossier.standingDecision();
        if (standing && (!latest || standing->id > latest->id))
            latest = standing;
    }
    if (selected || !latest)
        return nullptr;
    const auto covered = ordersOf(*latest);
    const auto isCovered = [&](OrderId id) { return std::ranges::find(covered, id) != covered.end(); };
    return std::ranges::all_of(orders, isCovered) ? latest : nullptr;
}

void Page::addLink(const Order& order)
{
    auto item = Phrases::itemOf(order, m_desk);
    item.act = [&selection = m_desk.selection(), id = order.id] { selection.selectOrder(id); };
    add(std::move(item));
}

void Page::addLink(CourierId courier)
{
    const auto* row = m_desk.view().couriers().find(courier);
    if (!row)
        return;
    auto item = Phrases::itemOf(*row, m_desk);
    item.act = [&selection = m_desk.selection(), courier] { selection.selectCourier(courier); };
    add(std::move(item));
}

} // namespace tiffin::ui
