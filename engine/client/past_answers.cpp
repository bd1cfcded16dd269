#include "client/past_answers.h"

#include "client/past_city.h"
#include "protocol/billing.h"
#include "protocol/counter.h"
#include "protocol/directory.h"
#include "protocol/reviews.h"
#include "protocol/search.h"
#include "protocol/shifts.h"
#include "protocol/tracking.h"
#include "protocol/voice.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct AnswerText {
    Q_DECLARE_TR_FUNCTIONS(PastAnswers)
};

template <class Item, class When>
void dropLater(std::vector<Item>& items, When when, Time moment)
{
    std::erase_if(items, [&](const Item& item) { return std::invoke(when, item) > moment; });
}

// A query that the engine can bound by itself has a `bound`, and one whose reply must be cut has a `cut`.

void bound(const PastCity& past, ListDecisions& query)
{
    const DecisionId next{past.lastDecision().value + 1};
    query.before = std::min(query.before.value_or(next), next);
}

void bound(const PastCity& past, GetOrderFigures& query)
{
    query.asOf = past.at();
}

void bound(const PastCity& past, ListShifts& query)
{
    query.asOf = past.at();
}

void bound(const PastCity& past, Search& query)
{
    query.asOf = past.at();
}

/// Works the receipt out again from the frozen one and the adjustments that are left.
void readjust(OrderRecord& record)
{
    record.lines = record.placedLines;
    record.receipt = record.placedReceipt;
    record.refunded.minor = 0;
    for (const auto& adjustment : record.adjustments) {
        for (auto& line : record.lines)
            line.quantity -= line.lineNumber == adjustment.lineNumber ? adjustment.quantity : 0;
        if (adjustment.substitute)
            record.lines.push_back(*adjustment.substitute);
        if (adjustment.kind == AdjustmentKind::Refund)
            record.refunded += adjustment.amount;
        record.receipt.total = adjustment.total;
    }
    std::erase_if(record.lines, [](const OrderLine& line) { return line.quantity == 0; });
    record.order.total = record.receipt.total;
    record.order.adjustments = static_cast<int>(record.adjustments.size());
}

Result<> cut(const PastCity& past, const GetOrder&, OrderRecord& record)
{
    if (const auto* order = past.view().orders().find(record.order.id)) {
        record.order = *order;
        record.details.endNote.clear();
        if (order->payment == Payment::CashDue)
            record.paid.minor = 0;
    } else if (record.order.closedAt.value_or(Time::max()) > past.at()) {
        return Error{ErrorCode::NotFound, AnswerText::tr("This order had not been placed yet.")};
    }
    dropLater(record.moves, &OrderMove::at, past.at());
    const auto later =
        std::ranges::find_if(record.adjustments, [&](const Adjustment& each) { return each.at > past.at(); });
    if (later != record.adjustments.end()) {
        record.order.payment = later->payment;
        record.adjustments.erase(later, record.adjustments.end());
        readjust(record);
    }
    return {};
}

void cut(const PastCity& past, const GetDispatchHistory&, DispatchHistory& history)
{
    dropLater(history.assignments, &AssignmentSpell::madeAt, past.at());
    dropLater(history.decisions, &Decision::at, past.at());
    for (auto& spell : history.assignments) {
        if (spell.acceptedAt > past.at())
            spell.acceptedAt.reset();
        if (spell.endedAt > past.at()) {
            spell.endedAt.reset();
            spell.outcome.reset();
        }
    }
}

void cut(const PastCity& past, const GetOrderInterventions&, OrderInterventions& history)
{
    dropLater(history.interventions, &Intervention::at, past.at());
    if (std::ranges::count(history.interventions, InterventionKind::Resend, &Intervention::kind) == 0)
        history.resentAs.reset();
}

void cut(const PastCity& past, const GetProof& query, Proof& proof)
{
    if (past.view().orders().contains(query.orderId))
        proof = {};
}

void cut(const PastCity& past, const ListCourierMessages&, std::vector<CourierMessage>& messages)
{
    dropLater(messages, &CourierMessage::sentAt, past.at());
    for (auto& message : messages) {
        if (message.readAt > past.at())
            message.readAt.reset();
    }
}

void cut(const PastCity& past, const Search&, Findings& findings)
{
    dropLater(findings.orders, [](const FoundOrder& found) { return found.order.placedAt; }, past.at());
    for (auto& found : findings.orders) {
        if (const auto* order = past.view().orders().find(found.order.id))
            found.order = *order;
    }
    // Nothing says when a customer was first known.
    findings.customers.clear();
}

void cut(const PastCity& past, const ListShifts&, Paged<Shift>& page)
{
    for (auto& shift : page.items) {
        dropLater(shift.breaks, &ShiftBreak::from, past.at());
        if (shift.endedAt > past.at()) {
            shift.endedAt.reset();
            shift.state = ShiftState::Working;
        }
    }
}

void cut(const PastCity& past, const ListReviewedOrders&, Paged<ReviewedOrder>& page)
{
    dropLater(page.items, [](const ReviewedOrder& order) { return order.review.at; }, past.at());
}

void cut(const PastCity& past, const ListEndedOrders&, Paged<EndedOrder>& page)
{
    dropLater(page.items, [](const EndedOrder& ended) { return ended.order.closedAt; }, past.at());
}

void cut(const PastCity& past, const ListPaidBills&, Paged<PaidBill>& page)
{
    dropLater(page.items, [](const PaidBill& paid) { return paid.bill.closedAt; }, past.at());
}

/// Calls `visit(body)` if the engine is asked this query at a past moment, and says whether it did.
template <class Visit>
bool withKnownQuery(Request& query, Visit visit)
{
    const auto among = [&]<class... Queries>(const Queries*...) {
        return (
            (query.type == &messageType<Queries>() && (visit(std::any_cast<Queries&>(query.body)), true)) ||
            ...);
    };
    return std::apply(
        among,
        std::tuple<const TracePath*, const ListRemoved*, const ListDecisions*, const GetOrderFigures*,
                   const ListShifts*, const GetOrder*, const GetDispatchHistory*,
                   const GetOrderInterventions*, const GetProof*, const ListCourierMessages*, const Search*,
                   const ListReviewedOrders*, const ListEndedOrders*, const ListPaidBills*>());
}

AlertList alertsOf(const PastCity& past, const ListAlerts& query)
{
    AlertList list;
    if (!past.frame())
        return list;
    list.open = past.frame()->openAlerts;
    list.snoozed = past.frame()->snoozedAlerts;
    for (auto alert : past.frame()->alerts) {
        // The frame is some seconds older than the view.
        const auto ended =
            std::erase_if(alert.orderIds, [&](OrderId id) { return !past.view().orders().contains(id); });
        alert.orderCount -= static_cast<int>(ended);
        if (ended > 0 && alert.orderIds.empty())
            --(alert.snoozedUntil ? list.snoozed : list.open);
        else if (alert.snoozedUntil.has_value() == query.snoozed && !query.after)
            list.items.push_back(std::move(alert));
    }
    return list;
}

} // namespace

std::optional<Request> queryAsOf(const PastCity& past, const Request& query)
{
    auto bounded = query;
    const bool known = withKnownQuery(bounded, [&](auto& body) {
        if constexpr (requires { bound(past, body); })
            bound(past, body);
    });
    return known ? std::optional(std::move(bounded)) : std::nullopt;
}

AnyReply answerFrom(const PastCity& past, const Request& query)
{
    if (query.type == &messageType<ListAlerts>())
        return std::any(alertsOf(past, std::any_cast<const ListAlerts&>(query.body)));
    if (query.type == &messageType<ListBriefings>())
        return std::any(ListBriefings::Reply());
    return Error{ErrorCode::NotFound,
                 AnswerText::tr("This is not kept for past moments. Go back to live to see it.")};
}

bool cutToMoment(const PastCity& past, Request& query, AnyReply& reply)
{
    bool complete = true;
    withKnownQuery(query, [&]<class Query>(Query& body) {
        auto* value = reply ? std::any_cast<typename Query::Reply>(&*reply) : nullptr;
        if (!value)
            return;
        if constexpr (std::is_same_v<Query, GetOrder>) {
            if (const auto known = cut(past, body, *value); !known)
                reply = known.error();
        } else if constexpr (requires { cut(past, body, *value); }) {
            cut(past, body, *value);
        }
        if constexpr (isA<typename Query::Reply, Paged>) {
            complete = !value->items.empty() || !value->next;
            body.cursor = value->next;
        }
    });
    return complete;
}

} // namespace tiffin
