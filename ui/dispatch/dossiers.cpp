#include "ui/dispatch/dossiers.h"

#include "ui/dispatch/desk.h"

namespace tiffin::ui {

const Decision* Dossier::standingDecision() const
{
    if (history.assignments.empty())
        return nullptr;
    const auto& spell = history.assignments.back();
    if (!spell.decisionId || (spell.outcome && spell.outcome != AssignmentEnd::Completed))
        return nullptr;
    const auto found = std::ranges::find(history.decisions, *spell.decisionId, &Decision::id);
    return found == history.decisions.end() ? nullptr : &*found;
}

bool Dossier::has(InterventionKind kind) const
{
    return std::ranges::count(interventions.interventions, kind, &Intervention::kind) > 0;
}

Dossiers::Dossiers(Desk& desk) : m_desk(desk)
{
    connect(&desk.client(), &Client::eventApplied, this, &Dossiers::noteChanges);
    connect(&desk.client(), &Client::viewReset, this, [this] {
        m_kept.clear();
        m_messagesCurrent = false;
    });
}

void Dossiers::keep(std::span<const OrderId> orders)
{
    constexpr std::size_t mostKept = 8;
    orders = orders.first(std::min(orders.size(), mostKept));
    std::erase_if(m_kept,
                  [&](const auto& kept) { return std::ranges::find(orders, kept.first) == orders.end(); });
    for (const auto order : orders) {
        if (!std::exchange(m_kept[order].current, true))
            ask(order);
    }
}

void Dossiers::keep(std::optional<CourierId> courier)
{
    if (std::exchange(m_courier, courier) != courier) {
        m_messages.clear();
        m_messagesCurrent = false;
    }
    if (!courier || std::exchange(m_messagesCurrent, true))
        return;
    m_desk.ask(ListCourierMessages{*courier}, this,
               [this, courier](Result<std::vector<CourierMessage>> reply) {
                   if (!reply || courier != m_courier)
                       return;
                   m_messages = std::move(*reply);
                   emit answered();
               });
}

const Dossier& Dossiers::of(OrderId order) const
{
    static const Dossier none;
    const auto found = m_kept.find(order);
    return found == m_kept.end() ? none : found->second.dossier;
}

const Order* Dossiers::orderOf(OrderId order) const
{
    if (const auto* live = m_desk.view().orders().find(order))
        return live;
    const auto& record = of(order).record;
    return record ? &record->order : nullptr;
}

void Dossiers::ask(OrderId order)
{
    const auto into = [this, order]<class Reply>(auto Dossier::* part, Result<Reply> reply) {
        const auto kept = m_kept.find(order);
        if (kept == m_kept.end())
            return;
        auto& dossier = kept->second.dossier;
        dossier.failure = reply ? std::nullopt : std::optional(reply.error());
        if (reply)
            dossier.*part = std::move(*reply);
        emit answered();
    };
    m_desk.ask(GetOrder{order}, this, std::bind_front(into, &Dossier::record));
    m_desk.ask(GetDispatchHistory{order}, this, std::bind_front(into, &Dossier::history));
    m_desk.ask(GetOrderInterventions{order}, this, std::bind_front(into, &Dossier::interventions));
    m_desk.ask(GetProof{order}, this, std::bind_front(into, &Dossier::proof));
}

void Dossiers::noteChanges(const Event& event)
{
    const auto outdate = [this](OrderId id) {
        if (const auto kept = m_kept.find(id); kept != m_kept.end())
            kept->second.current = false;
    };
    event.forEachPut<Order>([&](const Order& order) { outdate(order.id); });
    event.forEachPut<OrderDetails>([&](const OrderDetails& details) { outdate(details.id); });
    event.forEachPut<CourierMessage>([&](const CourierMessage& message) {
        m_messagesCurrent = m_messagesCurrent && message.courierId != m_courier;
    });
    // A dispatcher may add to an order's history without changing its row.
    if (event.actor.role == Role::Dispatcher) {
        for (auto& [id, kept] : m_kept)
            kept.current = false;
    }
    // The details of an order that has ended are not live, so no row says that they were erased.
    if (event.kind == EraseCustomer::info.name)
        m_kept.clear();
}

} // namespace tiffin::ui
