#include "orders/interventions.h"

#include "store/mapping.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct InterventionText {
    Q_DECLARE_TR_FUNCTIONS(Interventions)
};

} // namespace

void recordIntervention(store::Transaction& tx, Intervention intervention, const Grounds& grounds,
                        std::span<const OrderId> orders)
{
    intervention.at = tx.now();
    intervention.actor = tx.actor();
    intervention.motive = grounds.motive;
    intervention.note = grounds.note.trimmed();
    const auto id = tx.add(std::move(intervention)).id;
    for (const auto order : orders) {
        tx.execute("INSERT INTO intervened_orders (city_id, order_id, intervention_id, version) "
                   "SELECT city_id, id, ?, version FROM orders WHERE city_id = :city AND id = ?",
                   id, order);
    }
}

std::optional<Intervention> interventionBehind(store::Transaction& tx, const Order& order)
{
    // Later ones at the same version, such as a message, changed nothing.
    auto first =
        tx.select<Intervention>("kind <> 'message' AND id IN (SELECT intervention_id FROM intervened_orders "
                                "WHERE city_id = :city AND order_id = ? AND version = ?) ORDER BY id LIMIT 1",
                                order.id, order.version);
    return first.empty() ? std::nullopt : std::optional(std::move(first.front()));
}

Result<OrderInterventions> getInterventions(store::Transaction& tx, const GetOrderInterventions& query)
{
    const auto order = tx.find<Order>(query.orderId);
    if (!order)
        return Error{ErrorCode::NotFound, InterventionText::tr("There is no such order.")};
    OrderInterventions history{tx.select<Intervention>(
        "id IN (SELECT intervention_id FROM intervened_orders WHERE city_id = :city AND order_id = ?) "
        "ORDER BY id",
        order->id)};
    if (order->resendOf)
        history.resendOf = {*order->resendOf, tx.get<Order>(*order->resendOf).number};
    for (const auto& again : tx.select<Order>("resend_of = ?", order->id))
        history.resentAs = {again.id, again.number};
    return history;
}

std::vector<CourierMessageId> eraseInterventionNotes(store::Transaction& tx, CustomerId customer)
{
    // A courier is often written to about an order that has just left their route.
    constexpr Millis afterwards = 2h;
    std::vector<CourierMessageId> messages;
    for (auto& intervention : tx.lockAll<Intervention>(
             "id IN (SELECT i.intervention_id FROM orders o JOIN intervened_orders i "
             "ON i.city_id = o.city_id AND i.order_id = o.id WHERE o.city_id = :city AND o.customer_id = ? "
             "UNION SELECT m.id FROM orders o JOIN interventions m "
             "ON m.city_id = o.city_id AND m.courier_id = o.courier_id AND m.kind = 'message' "
             "AND m.at BETWEEN o.closed_at AND o.closed_at + ? WHERE o.city_id = :city AND o.customer_id = "
             "?) "
             "ORDER BY id",
             customer, std::int64_t{afterwards.count()}, customer)) {
        tx.change(intervention, [](Intervention& erased) { erased.note.clear(); });
        if (intervention.messageId)
            messages.push_back(*intervention.messageId);
    }
    return messages;
}

} // namespace tiffin::orders

// Last, since lupdate would take it for the start of a class.
template struct tiffin::store::Mapping<tiffin::Intervention>;
