#include "service/pacing.h"

namespace tiffin::service {
namespace {

/// How long before its pickup food should be ready. Both times are guesses, and with less couriers wait.
constexpr Seconds paceMargin = 6min;
/// A hold is not made or moved for less.
constexpr Seconds leastHold = 2min;
constexpr Seconds longestHold = 20min;
/// After this a cook may have reached for the ticket.
constexpr Seconds firstMoments = 1min;

std::optional<Time> pickupOf(const Order& order, std::span<const dispatch::Outlook> outlooks,
                             const IdMap<OrderId, Estimate>& estimates)
{
    if (order.courierId) {
        const auto* estimate = estimates.find(order.id);
        return estimate ? estimate->pickupAt : std::nullopt;
    }
    const auto outlook = std::ranges::lower_bound(outlooks, order.id, {}, &dispatch::Outlook::orderId);
    return outlook != outlooks.end() && outlook->orderId == order.id ? std::optional(outlook->pickupAt)
                                                                     : std::nullopt;
}

/// A hold ends as soon as it should, but is made longer only when it is about to end. So a plan that wavers
/// does not move it back and forth.
std::optional<PaceOrder> stepToward(OrderId order, Time wanted, std::optional<Time> heldUntil, Time nextTick)
{
    if (!heldUntil)
        return wanted >= nextTick + leastHold ? std::optional(PaceOrder{order, wanted}) : std::nullopt;
    if (wanted <= nextTick)
        return PaceOrder{order};
    const bool sooner = wanted <= *heldUntil - 2 * leastHold;
    const bool later = wanted >= *heldUntil + leastHold && *heldUntil <= nextTick + 15s;
    return sooner || later ? std::optional(PaceOrder{order, wanted}) : std::nullopt;
}

} // namespace

std::vector<PaceOrder> paceKitchens(const Knowledge& known, std::span<const dispatch::Outlook> outlooks,
                                    const IdMap<OrderId, Estimate>& estimates, Time now)
{
    const auto& view = known.city.view();
    const auto& settings = known.city.settings();
    std::vector<PaceOrder> steps;
    for (const auto& order : view.orders()) {
        const auto waiting = order.isDelivery() ? known.kitchens.waitingOf(order) : std::nullopt;
        if (!waiting || waiting->since > now || (!waiting->heldUntil && now > waiting->since + firstMoments))
            continue;
        // Where a restaurant's word is taken as given, the time is not the engine's to move.
        const bool paces = !settings.trustReadyTimes && order.kind == OrderKind::Meal &&
                           view.restaurants().at(order.restaurantId).pacesTickets;
        const auto pickup = paces ? pickupOf(order, outlooks, estimates) : std::nullopt;
        auto spare = pickup ? *pickup - paceMargin - known.kitchens.readyAt(order, now) : 0ms;
        // A pickup that is only planned often comes sooner, with a courier who would take any food that is
        // ready.
        if (const auto held = now - waiting->since; !order.courierId)
            spare = (spare + held) / 2 - held;
        const auto wanted = std::min<Time>(now + spare, waiting->since + longestHold);
        if (const auto step = stepToward(order.id, wanted, waiting->heldUntil, now + settings.dispatch.tick))
            steps.push_back(*step);
    }
    return steps;
}

} // namespace tiffin::service
