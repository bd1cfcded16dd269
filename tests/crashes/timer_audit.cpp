#include "tests/crashes/timer_audit.h"

#include "store/event_log.h"

namespace tiffin::test {
namespace {

bool didItsWork(const Timer& timer, const Event& event)
{
    bool did = false;
    switch (timer.kind) {
    case TimerKind::AcceptTimeout:
        event.forEachPut<Order>([&](const Order& order) {
            did = did || (order.id.value == timer.subject && order.status == Status::Cancelled);
        });
        return did;
    case TimerKind::OfferDeadline:
        event.forEachPut<Offer>([&](const Offer& offer) {
            did = did || (offer.id.value == timer.subject && offer.state == OfferState::Lapsed);
        });
        return did;
    case TimerKind::TicketArrival:
        event.forEachPut<Ticket>([&](const Ticket& ticket) {
            did = did || (ticket.orderId == OrderId{timer.subject} && !ticket.isHeld(event.at));
        });
        return did;
    default:
        return true;
    }
}

} // namespace

void auditTimers(store::Transaction& tx, const std::set<Time>& kills, Survivors& survivors,
                 Findings& findings)
{
    std::map<TimerId, std::pair<Timer, Time>> pending;
    std::set<std::pair<TimerKind, std::int64_t>> fired;
    const auto end = [&](const Event& event, TimerId id) {
        const auto found = pending.extract(id);
        if (!found) {
            findings["A timer ended twice"] += event.requestId;
            return;
        }
        const auto& [timer, setAt] = found.mapped();
        const bool survived = kills.upper_bound(setAt) != kills.upper_bound(event.at);
        if (survived && timer.kind == TimerKind::OfferDeadline && event.kind == AnswerOffer::info.name)
            ++survivors.offersAnswered;
        if (event.kind != FireTimer::info.name || timer.kind == TimerKind::DailyUpkeep)
            return;
        survivors.fired[timer.kind] += survived ? 1 : 0;
        if (!fired.emplace(timer.kind, timer.subject).second)
            findings["A timer fired twice"] += event.requestId;
        if (event.at < timer.dueAt || !didItsWork(timer, event))
            findings["A timer fired early or did nothing"] += QString::fromStdString(nameOf(timer.kind));
    };
    for (const auto& event : store::readEvents(tx, 0, std::numeric_limits<int>::max())) {
        event.forEachPut<Timer>([&](const Timer& timer) { pending[timer.id] = {timer, event.at}; });
        event.forEachRemoval<Timer>([&](TimerId id) { end(event, id); });
    }
}

} // namespace tiffin::test
