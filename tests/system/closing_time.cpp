#include "tests/system/closing_time.h"

#include "protocol/billing.h"
#include "protocol/dining.h"
#include "protocol/integration.h"
#include "protocol/interventions.h"
#include "tests/system/broken.h"

namespace tiffin::test {
namespace {

Request choreFor(const Order& order, const LiveView& view)
{
    const auto move = [&](Actor actor, Status to) {
        return Request::of(std::move(actor), MoveOrder{order.id, order.status, to});
    };
    if (order.status == Status::Placed)
        return move(Actor::dispatcher(), Status::Accepted);
    if (!order.isDelivery())
        return move(Actor::restaurant(order.restaurantId), Status::Delivered);
    if (order.status == Status::PickedUp)
        return move(Actor::dispatcher(), Status::Delivered);
    for (const auto& courier : view.couriers()) {
        if (courier.capacity)
            continue;
        if (order.courierId == courier.id && order.assignment == Assignment::Assigned)
            return move(Actor::dispatcher(), Status::PickedUp);
        return Request::of(Actor::dispatcher(), AssignOrder{order.id, courier.id, order.version});
    }
    return Request::of(Actor::administrator(), AddCourier{"Van", {}, Vehicle::Car, std::nullopt});
}

Request choreFor(const Visit& visit, const LiveView& view)
{
    const auto staff = Actor::restaurant(visit.restaurantId);
    for (const auto& bill : view.rows<Bill>()) {
        if (bill.visitId != visit.id)
            continue;
        const auto unpaid =
            std::ranges::find_if(bill.parts, [](const BillPart& part) { return !part.paidAt; }) -
            bill.parts.begin();
        return Request::of(staff, PayPart{bill.id, bill.version, static_cast<int>(unpaid) + 1});
    }
    for (const auto& item : view.rows<VisitItem>()) {
        if (item.visitId == visit.id && item.state != ItemState::Cancelled)
            return Request::of(staff, MakeBill{.visitId = visit.id, .serveRest = true});
    }
    return Request::of(staff, EndVisit{visit.id});
}

} // namespace

void checkNothingIsForgotten(const LiveView& view, const Feed& feed)
{
    for (const auto& order : view.orders()) {
        const auto* estimate = feed.estimates.find(order.id);
        require(feed.at < order.targetAt + 1h || order.escalation != Escalation::None ||
                    (estimate && estimate->attention != Attention::None),
                promise::ending, "order %1 is %2 and an hour late, and nobody is told", order.id,
                nameOf(order.status).c_str());
    }
}

std::optional<Request> nextChore(const LiveView& view)
{
    if (!view.orders().empty())
        return choreFor(*view.orders().begin(), view);
    if (!view.rows<Visit>().empty())
        return choreFor(*view.rows<Visit>().begin(), view);
    if (const auto& trips = view.rows<SideTrip>(); !trips.empty())
        return Request::of(Actor::dispatcher(), FinishSideTrip{trips.begin()->id});
    if (const auto& voids = view.tickets(); !voids.empty())
        return Request::of(Actor::restaurant(voids.begin()->restaurantId),
                           AcknowledgeVoids{{voids.begin()->id}});
    return std::nullopt;
}

} // namespace tiffin::test
