#include "ui/alerts/remedying.h"

#include "protocol/counter.h"
#include "protocol/interventions.h"
#include "protocol/points.h"
#include "protocol/roster.h"
#include "protocol/zones.h"
#include "ui/alerts/alert_words.h"
#include "ui/dispatch/commands.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

namespace {

std::vector<OrderId> orderIdsOf(const Remedy& remedy)
{
    std::vector<OrderId> ids(remedy.orders.size());
    std::ranges::transform(remedy.orders, ids.begin(), &OrderVersion::id);
    return ids;
}

/// Makes one way back of two: each route returns to its first stops, from its last version.
void joinUndo(UndoOverride& whole, const UndoOverride& later)
{
    std::ranges::copy(later.orders, std::back_inserter(whole.orders));
    for (const auto& route : later.routes) {
        const auto known = std::ranges::find(whole.routes, route.id, &UndoOverride::FormerRoute::id);
        if (known == whole.routes.end())
            whole.routes.push_back(route);
        else
            known->version = route.version;
    }
    for (auto& route : whole.routes) {
        std::erase_if(route.stops, [&](const Stop& stop) {
            return stop.offered &&
                   std::ranges::count(later.orders, stop.orderId, &UndoOverride::FormerOrder::id) > 0;
        });
    }
}

bool rulesCourierOut(const Warning& warning)
{
    return warning.kind == WarningKind::OffShift || warning.kind == WarningKind::OnBreak ||
           warning.kind == WarningKind::CourierSilent;
}

} // namespace

Remedying::Remedying(DispatchView& view, const Alert& alert, const Remedy& remedy)
    : QObject(&view), m_view(view), m_onlyWrites(remedy.kind == RemedyKind::Message)
{
    const AlertWords words(view.desk(), alert);
    m_grounds = {words.motive()};
    m_summary = words.actionOf(remedy);
    plan(alert, remedy);
    // A remedy whose orders have all gone finishes at once, before anyone could have connected.
    QMetaObject::invokeMethod(this, &Remedying::next, Qt::QueuedConnection);
}

template <Message M>
void Remedying::plan(M command)
{
    m_steps.emplace_back([this, command = std::move(command)] {
        m_view.desk().ask(command, this, [this](const Result<typename M::Reply>& reply) { note(reply); });
    });
}

template <class Reply>
void Remedying::note(const Result<Reply>& reply)
{
    if (reply)
        ++m_succeeded;
    else if (!m_refusal)
        m_refusal = reply.error();
    if constexpr (std::is_same_v<Reply, UndoOverride>) {
        if (reply)
            joinUndo(m_undo ? *m_undo : m_undo.emplace(), *reply);
    }
    next();
}

void Remedying::plan(const Alert& alert, const Remedy& remedy)
{
    const auto& desk = m_view.desk();
    const bool unassigned = alert.kind == AlertKind::NoCourier;
    switch (remedy.kind) {
    case RemedyKind::Assign:
        for (const auto& wanted : remedy.reassignments)
            planReassignment(wanted);
        return;
    case RemedyKind::Message:
        return plan(MessageCouriers{remedy.couriers, {}, AlertWords(desk, alert).message()});
    case RemedyKind::Hold:
        return plan(UnassignOrders{remedy.orders, m_grounds});
    case RemedyKind::Release:
        return plan(ReleaseOrders{remedy.orders, m_grounds});
    case RemedyKind::Accept:
        return planMoves(remedy, Status::Accepted, std::nullopt);
    case RemedyKind::Cancel:
        return planMoves(remedy, Status::Cancelled, unassigned ? EndReason::NoCourier : EndReason::TooBusy);
    case RemedyKind::PushBack:
        return planPushBack(remedy);
    case RemedyKind::PauseRestaurant:
        return plan(PauseRestaurant{*alert.restaurantId, desk.now() + remedy.lasts});
    case RemedyKind::CheckIn:
        return plan(CheckIn{*alert.restaurantId});
    case RemedyKind::Bonus:
        return plan(SetBonus{orderIdsOf(remedy), remedy.bonus});
    case RemedyKind::OpenPool:
        return plan(PoolOrders{orderIdsOf(remedy)});
    case RemedyKind::LongerQuotes:
    case RemedyKind::StopIntake:
    case RemedyKind::CloseRoad:
        return planCondition(alert, remedy);
    case RemedyKind::HandOver:
    case RemedyKind::Relieve:
        // They are confirmed in their previews.
        return;
    }
}

void Remedying::planCondition(const Alert& alert, const Remedy& remedy)
{
    SetCondition condition{.kind = remedy.kind == RemedyKind::StopIntake ? ConditionKind::NoIntake
                                                                         : ConditionKind::LongerQuotes,
                           .zoneId = alert.zoneId,
                           .label = tr("A busy spell"),
                           .extra = remedy.extra,
                           .until = m_view.desk().now() + remedy.lasts};
    if (remedy.kind == RemedyKind::CloseRoad) {
        const auto map = m_view.desk().client().streetMap();
        const auto stretch = stretchOf(alert.road, *map).value_or(geo::StreetStretch());
        condition.kind = ConditionKind::RoadClosed;
        condition.label = stretch.name;
        for (const auto& line : stretch.lines) {
            auto& road = condition.roads.emplace_back(line.size());
            std::ranges::transform(line, road.begin(),
                                   [&](geo::Point point) { return map->projection.toGlobe(point); });
        }
        if (condition.roads.empty())
            condition.roads = {alert.road};
    }
    plan(std::move(condition));
}

void Remedying::planMoves(const Remedy& remedy, Status to, std::optional<EndReason> reason)
{
    for (const auto& seen : remedy.orders) {
        const auto* order = m_view.desk().view().orders().find(seen.id);
        if (order && reason == EndReason::NoCourier && order->assignment == Assignment::Assigned) {
            m_refusal =
                Error{ErrorCode::Stale, tr("%1 has %2 now, so it is not cancelled.")
                                            .arg(Wording::courier(*order->courierId, m_view.desk().view()),
                                                 Wording::orderNumber(order->number))};
            continue;
        }
        // Food that has become ready meanwhile is refused, since the move names the status that was meant.
        const auto latest = reason == EndReason::NoCourier ? Status::Ready : Status::Preparing;
        const auto from = order && reason ? std::min(order->status, latest) : Status::Placed;
        plan(MoveOrder{seen.id, from, to, reason});
    }
}

void Remedying::planPushBack(const Remedy& remedy)
{
    const auto& desk = m_view.desk();
    for (const auto& seen : remedy.orders) {
        const auto* order = desk.view().orders().find(seen.id);
        if (order && order->promisedReadyAt > desk.now() + 1min)
            m_refusal =
                Error{ErrorCode::Stale,
                      tr("%1 has already been pushed back.").arg(Wording::orderNumber(order->number))};
        else
            plan(PushBackOrder{seen.id, remedy.extra});
    }
}

void Remedying::planReassignment(const Reassignment& wanted)
{
    // The courier's route moves on with each stop, so the place in it is worked out afresh.
    const auto assign = [this, seen = wanted.order](const Result<OverridePreview>& preview) {
        if (!preview)
            return note(preview);
        auto trip = *preview->assign;
        // The engine lets a dispatcher overrule these, but this one was shown no warning.
        if (const auto bar = std::ranges::find_if(preview->warnings, rulesCourierOut);
            bar != preview->warnings.end()) {
            const auto name = Wording::courier(trip.courierId, m_view.desk().view());
            return note(
                Result<Done>(Error{ErrorCode::Stale, tr("Not given to %1. %2").arg(name, bar->message)}));
        }
        std::ranges::replace_if(
            trip.orders, [&](const OrderVersion& each) { return each.id == seen.id; }, seen);
        trip.grounds = m_grounds;
        m_view.desk().ask(std::move(trip), this, [this](const Result<UndoOverride>& reply) { note(reply); });
    };
    m_steps.emplace_back([this, wanted, assign] {
        m_view.desk().ask(PreviewOverride{OverrideKind::Assign, {wanted.order.id}, wanted.courierId}, this,
                          assign);
    });
}

void Remedying::next()
{
    if (!m_steps.empty()) {
        const auto step = std::move(m_steps.front());
        m_steps.pop_front();
        return step();
    }
    report();
    emit finished();
    emit m_view.desk().acted();
    deleteLater();
}

void Remedying::report()
{
    auto& toast = m_view.toast();
    if (m_refusal && m_succeeded == 0)
        return toast.refuse(*m_refusal);
    const auto done = tr("Done: %1.").arg(m_summary);
    if (m_undo) {
        m_view.commands().offerUndo(done, *m_undo);
    } else {
        toast.tell(done);
        if (!m_onlyWrites)
            m_view.commands().forgetUndo();
    }
    if (m_refusal)
        toast.tell(tr("Done in part: %1. %2").arg(m_summary, m_refusal->message), Tone::Warning);
}

std::optional<Draft> draftOf(const Remedy& remedy, const Alert& alert, const DispatchView& view)
{
    const AlertWords words(view.desk(), alert);
    Draft draft{.motive = words.motive()};
    if (remedy.kind == RemedyKind::Assign) {
        draft.orders = {remedy.reassignments.front().order.id};
        draft.courier = remedy.reassignments.front().courierId;
    } else if (remedy.kind == RemedyKind::Hold || remedy.kind == RemedyKind::Release) {
        draft.intent = remedy.kind == RemedyKind::Hold ? Intent::Unassign : Intent::Release;
        draft.orders = orderIdsOf(remedy);
    } else if (remedy.kind == RemedyKind::HandOver) {
        draft.intent = Intent::HandOver;
        draft.courier = alert.courierIds.front();
        draft.taker = remedy.couriers.front();
    } else if (remedy.kind == RemedyKind::Relieve) {
        draft.intent = Intent::Relieve;
        draft.courier = remedy.couriers.front();
    } else if (remedy.kind == RemedyKind::Message && remedy.couriers.size() == 1) {
        draft.intent = Intent::Message;
        draft.courier = remedy.couriers.front();
        draft.text = words.message();
    } else {
        return std::nullopt;
    }
    return draft;
}

} // namespace tiffin::ui
