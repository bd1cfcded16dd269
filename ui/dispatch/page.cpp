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

void Page::addRestaurant(const Restaurant& restaurant)
{
    SheetRow title{.kind = SheetRow::Kind::Title,
                   .text = restaurant.name,
                   .detail = Wording::dotted({restaurant.cuisine, restaurant.address})};
    const auto state = m_desk.hours().state(restaurant, m_desk.now());
    if (!hours::takesOrders(state))
        title.chips = {{m_desk.hours().describe(restaurant, m_desk.now()),
                        state == hours::Availability::Paused ? Icon::Pause : Icon::Moon, Tone::Warning}};
    add(std::move(title));
    if (!restaurant.phone.isEmpty())
        add(factRow(tr("Phone"), restaurant.phone));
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
    if (!restaurant.openingHours.isEmpty())
        addHours(restaurant);
}

void Page::addHours(const Restaurant& restaurant)
{
    add(headingRow(tr("Hours")));
    const auto hours = m_desk.hours().read(restaurant);
    if (!hours) {
        add(calloutRow(tr("Not understood, so orders are taken at any time. %1").arg(hours.error().message),
                       Tone::Warning));
        return add(noteRow(restaurant.openingHours));
    }
    for (const auto& line : hours->summary())
        add(factRow(line.days, line.times));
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
    if (!decision && !orders.empty())
        addSuggestion(orders.front());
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
