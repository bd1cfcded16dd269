#include "protocol/counter.h"
#include "protocol/directory.h"
#include "protocol/integration.h"
#include "protocol/interventions.h"
#include "protocol/pay.h"
#include "protocol/reviews.h"
#include "protocol/roster.h"
#include "protocol/shifts.h"
#include "protocol/tracking.h"
#include "protocol/voice.h"
#include "tests/crashes/gauntlet.h"

namespace tiffin::test {
namespace {

Actor priya()
{
    return Actor::dispatcher("Priya");
}

void anOrderIsDeliveredAndReviewed(Gauntlet& town)
{
    const auto ravi = town.addCourier(100_m);
    const auto rider = Actor::courier(ravi);
    const auto order = town.run(Actor::customer(), town.draftOrder()).id;
    town.run(town.staff(), MoveOrder{order, Status::Placed, Status::Accepted});
    town.run(Actor::planner(), town.draftTrip({order}, ravi));
    town.run(rider, AnswerOffer{town.newest<Offer>().id, true});
    town.run(rider, ReportArrival{ravi, town.restaurant()});
    town.run(rider, MoveOrder{order, Status::Accepted, Status::PickedUp});
    town.run(rider, ProveDelivery{order, {}, "\xFF\xD8\xFF\xE0 a door \xFF\xD9"});

    const auto customer = town.order(order).customerId;
    town.run(Actor::customer(customer), ReviewOrder{order, 5, "Still hot"});
    town.run(Actor::customer(customer), EditReview{order, 4});
    town.run(priya(), RemoveReview{order});
    town.run(priya(), RefundOrder{order, town.money("20.00")});
    town.run(priya(), CorrectLedger{ravi, false, false, town.money("10.00"), "Parking"});
    town.run(priya(), SettleCourier{ravi, town.must(priya(), ListBalances{}).at(0).lastEntry});
    town.run(Actor::administrator(), EraseCustomer{customer});
}

void aDispatcherStepsIn(Gauntlet& town)
{
    const auto ravi = town.addCourier(100_m);
    const auto meera = town.addCourier(300_m);
    const auto order = town.addAcceptedOrder();
    town.run(Actor::planner(), SuggestWaiting{meera, town.routeVersion(meera), town.restaurant()});
    town.run(Actor::planner(), EscalateOrder{order, Escalation::WiderRadius});
    town.run(priya(),
             EditOrder{.orderId = order, .version = town.seen(order).version, .notes = "Ring twice"});
    town.run(priya(), town.run(priya(), town.draftTrip({order}, ravi)));
    town.run(priya(), AssignOrder{order, meera, town.seen(order).version});
    town.run(priya(), UnassignOrders{{town.seen(order)}});
    town.run(priya(), ReleaseOrders{{town.seen(order)}});
    town.run(priya(), SetBonus{{order}, town.money("15.00")});
    town.run(priya(), PoolOrders{{order}});
    town.run(Actor::courier(ravi), GrabOrder{order});
    town.run(priya(), RelieveCourier{ravi, town.routeVersion(ravi)});
    town.run(priya(), SetDispatchMode{{}, DispatchMode::SuggestOnly});
    town.run(priya(), ApproveTrip{town.draftTrip({town.addAcceptedOrder()}, meera)});
    town.fire(TimerKind::OfferDeadline);
}

void aDeliveryGoesWrong(Gauntlet& town)
{
    const auto ravi = town.addCourier(100_m);
    const auto meera = town.addCourier(300_m);
    const auto order = town.addReadyOrder();
    town.assign({order}, ravi);
    town.move(Actor::courier(ravi), order, Status::PickedUp).value();
    town.run(priya(), HandOverLoad{ravi, town.routeVersion(ravi), meera, town.routeVersion(meera)});
    town.run(Actor::courier(meera), FinishSideTrip{town.newest<SideTrip>().id});
    town.run(priya(), MessageCouriers{{meera}, {}, "Come back"});
    town.run(Actor::courier(meera), AcknowledgeMessage{town.newest<CourierMessage>().id});
    town.run(priya(), ReturnOrders{{town.seen(order)}, EndReason::WrongAddress});
    town.run(priya(), ResendOrder{order});
    town.placeOrder();
    town.fire(TimerKind::AcceptTimeout);
}

void aCourierComesAndGoes(Gauntlet& town)
{
    const auto admin = Actor::administrator();
    const auto imran = town.run(admin, AddCourier{"Imran"}).id;
    town.run(admin, EditCourier{imran, "Imran Khan"});
    town.run(admin, SetTracker{imran});
    town.run(admin, RemoveTracker{imran});
    town.run(priya(), SetVehicle{imran, Vehicle::Scooter, "MH 12", 4});
    town.run(priya(), DedicateCourier{imran, town.restaurant()});
    town.run(priya(),
             CancelShift{town.run(priya(), PlanShift{imran, town.now() + 24h, town.now() + 28h}).at(0).id});
    town.run(priya(), StartShift{imran, {}, true, town.locationOf({100, 0})});
    town.run(priya(), PlaceCourier{imran, town.locationOf({200, 0})});
    const auto order = town.addAcceptedOrder();
    town.assign({order}, imran);
    town.run(priya(), MarkReadOut{imran, town.routeVersion(imran)});
    town.run(priya(), MoveOrder{order, Status::Accepted, Status::Cancelled, EndReason::CustomerRequest});
    town.run(priya(), StartBreak{imran});
    town.run(priya(), EndBreak{imran});
    town.run(priya(), EndShift{imran});
    town.run(admin, RemoveCourier{town.must(admin, AddCourier{"Divya"}).id});

    town.must(priya(), StartShift{imran});
    town.must(priya(), StartBreak{imran});
    town.fire(TimerKind::BreakEnd);
    town.must(priya(), PlanShift{imran, town.now() + 48h, town.now() + 52h});
    town.fire(TimerKind::ShiftEnd);
}

} // namespace

Stories deliveryStories()
{
    return {{"an order is delivered and reviewed", anOrderIsDeliveredAndReviewed},
            {"a dispatcher steps in", aDispatcherStepsIn},
            {"a delivery goes wrong", aDeliveryGoesWrong},
            {"a courier comes and goes", aCourierComesAndGoes}};
}

} // namespace tiffin::test
