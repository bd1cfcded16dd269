#include "service/alerts/attention.h"

namespace tiffin::service {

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
    if (order.promisedReadyAt && !order.readyAt &&
        now > *order.promisedReadyAt + settings.alerts.kitchenBehindBy)
        return Attention::KitchenBehind;
    if (unclaimed && order.pinned)
        return Attention::OnHold;
    // An estimate that wavers about the limit must not come and go.
    const auto grace = signs.before == Attention::Late ? 0s : settings.alerts.lateBy;
    return signs.arrivalAt > order.targetAt + grace ? Attention::Late : Attention::None;
}

} // namespace tiffin::service
