#include "rewards/judging.h"

#include "catalog/cities.h"
#include "rewards/ledger.h"

namespace tiffin::rewards {
namespace {

/// An order left unanswered this soon after a check-in shows that nobody was there.
constexpr Seconds checkInVouchesFor = 1h;

Ledger ledgerOf(store::Transaction& tx, const Order& order)
{
    return {tx, order.restaurantId, catalog::localDay(tx.city(), tx.now()), &order};
}

Seconds spanSince(Time from, Time to)
{
    return std::chrono::floor<Seconds>(to - from);
}

Verdict onReady(const Order& order, const PickupFacts& facts, const PointSettings& rules)
{
    constexpr auto task = PointTask::FoodReady;
    if (!facts.markedReady)
        return {task, PointReason::NotMarkedReady};
    if (facts.recalled)
        return {task, PointReason::Recalled};
    const auto wait = facts.courierThereSince
                          ? spanSince(std::max(*facts.courierThereSince, *order.readyAt), *order.pickedUpAt)
                          : 0s;
    return wait > rules.courierWait ? Verdict{task, PointReason::CourierWaited, wait} : Verdict{task};
}

/// A word can be held only against a true Ready, or it would be kept by tapping Ready on the minute.
Verdict onWord(const Order& order, const Verdict& ready, const PointSettings& rules)
{
    constexpr auto task = PointTask::PrepTime;
    if (!isDone(ready.reason))
        return {task, ready.reason, ready.span};
    const auto off = spanSince(*order.promisedReadyAt, *order.readyAt);
    if (std::chrono::abs(off) <= rules.prepTolerance)
        return {task, PointReason::Seen, std::chrono::abs(off)};
    return {task, off < 0s ? PointReason::ReadyEarly : PointReason::ReadyLate, std::chrono::abs(off)};
}

void judgeDelivery(store::Transaction& tx, const Order& order)
{
    auto ledger = ledgerOf(tx, order);
    ledger.enter({PointTask::OrderAccuracy});
    if (ledger.tally(PointTask::OrderAccuracy).done >= deliveriesThatProveMenu)
        ledger.enter({PointTask::MenuUpdate});
}

/// The reason that a restaurant picks is its own word, so whatever it turns away counts against its menu.
void judgeWithdrawal(store::Transaction& tx, const Order& order, std::optional<EndReason> reason)
{
    const bool unanswered = reason == EndReason::NotAccepted;
    const bool turnedAway =
        order.movedBy == Role::Restaurant || reason == EndReason::OutOfStock || unanswered;
    const auto entries = tx.select<PointEntry>("order_id = ?", order.id);
    if (entries.empty() && !turnedAway)
        return;
    auto ledger = ledgerOf(tx, order);
    for (const auto& entry : entries)
        ledger.enter({entry.task, PointReason::OrderCancelled});
    if (turnedAway)
        ledger.enter({PointTask::MenuUpdate, unanswered ? PointReason::Unanswered : PointReason::TurnedAway});
    if (const auto at = ledger.scorecard().checkedInAt; unanswered && at && order.startAt >= *at &&
                                                        order.startAt < *at + checkInVouchesFor &&
                                                        ledger.latest(PointTask::CheckIn))
        ledger.enter({PointTask::CheckIn, PointReason::Unanswered});
}

bool isRestaurantsFault(const Adjustment& adjustment)
{
    using enum AdjustmentReason;
    const auto reason = adjustment.reason;
    return adjustment.actor.role == Role::Restaurant || reason == OutOfStock || reason == Mistake ||
           reason == Missing || reason == Quality;
}

} // namespace

void judgePickup(store::Transaction& tx, const Order& order, const PickupFacts& facts)
{
    const auto& rules = tx.settings().points;
    const auto ready = onReady(order, facts, rules);
    // With no arrival on record, a long gap is either an early Ready or a late courier.
    if (isDone(ready.reason) && !facts.courierThereSince &&
        spanSince(*order.readyAt, *order.pickedUpAt) > rules.courierWait)
        return;
    auto ledger = ledgerOf(tx, order);
    ledger.enter(onWord(order, ready, rules));
    ledger.enter(ready);
    if (facts.courierThereSince) {
        const auto wait = spanSince(*facts.courierThereSince, *order.pickedUpAt);
        ledger.enter({PointTask::CourierHandover,
                      wait > rules.courierWait ? PointReason::CourierWaited : PointReason::Seen, wait});
    }
}

void judgeEnding(store::Transaction& tx, const Order& order, std::optional<EndReason> reason)
{
    if (order.status == Status::Delivered && order.isDelivery())
        judgeDelivery(tx, order);
    else if (order.status == Status::Rejected || order.status == Status::Cancelled)
        judgeWithdrawal(tx, order, reason);
}

void judgePushBack(store::Transaction& tx, const Order& order)
{
    const auto overdue = spanSince(*order.promisedReadyAt, tx.now());
    if (order.isDelivery() && overdue > 0s)
        ledgerOf(tx, order).enter({PointTask::PrepTime, PointReason::PushedBackLate, overdue});
}

void judgeAdjustment(store::Transaction& tx, const Adjustment& adjustment)
{
    const auto order = tx.get<Order>(adjustment.orderId);
    if (!isRestaurantsFault(adjustment) || order.status > Status::Delivered)
        return;
    const bool ofMenu =
        adjustment.kind != AdjustmentKind::Refund &&
        (adjustment.actor.role == Role::Restaurant || adjustment.reason == AdjustmentReason::OutOfStock);
    // A collection has points to lose only if another system has reported it.
    const bool ofOrder = order.isDelivery() || !tx.select<PointEntry>("order_id = ?", order.id).empty();
    if (!ofMenu && !ofOrder)
        return;
    auto ledger = ledgerOf(tx, order);
    if (ofOrder)
        ledger.enter({PointTask::OrderAccuracy, PointReason::Adjusted});
    if (ofMenu)
        ledger.enter({PointTask::MenuUpdate, PointReason::Adjusted});
}

} // namespace tiffin::rewards
