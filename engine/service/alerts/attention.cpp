#include "service/alerts/attention.h"

namespace tiffin::service {
namespace {

/// Many kitchens always run over their word, and the planner allows for that. It matters once somebody is
/// kept waiting.
bool isKitchenBehind(const Order& order, const Signs& signs, Seconds limit, Time now)
{
    if (!order.promisedReadyAt || order.readyAt || now <= *order.promisedReadyAt + limit)
        return false;
    return signs.before == Attention::KitchenBehind || signs.arrivalAt > order.targetAt ||
           (signs.courierAt && now > *signs.courierAt + limit) || now > *order.promisedReadyAt + 2 * limit;
}

} // namespace

Attention attentionFor(const Order& order, const Signs& signs, const CitySettings& settings, Time now)
{
    // The restaurant may have no screen, and then nobody but the dispatcher who took it knows of the order.
    if (order.status == Status::Placed && (order.movedBy == Role::Dispatcher ||
                                           now >= order.startAt + settings.acceptWithin.value_or(10min) / 2))
        return Attention::Unaccepted;
    const bool unclaimed = order.isDelivery() && order.assignment != Assignment::Assigned;
    if (unclaimed && !order.pinned && (order.pooled || order.escalation != Escalation::None))
        return Attention::NoCourier;
    if (order.assignment == Assignment::Assigned && signs.courier != Attention::None)
        return signs.courier;
    if (isKitchenBehind(order, signs, settings.alerts.kitchenBehindBy, now))
        return Attention::KitchenBehind;
    if (unclaimed && order.pinned)
        return Attention::OnHold;
    // A collection has arrived once it is ready, and would lie on the counter for ever.
    constexpr auto customersGrace = 30min;
    if (!order.isDelivery() && order.readyAt &&
        now > std::max(*order.readyAt, order.targetAt) + customersGrace)
        return Attention::Late;
    // An estimate that wavers about the limit must not come and go.
    const auto grace = signs.before == Attention::Late ? 0s : settings.alerts.lateBy;
    return signs.arrivalAt > order.targetAt + grace ? Attention::Late : Attention::None;
}

} // namespace tiffin::service
