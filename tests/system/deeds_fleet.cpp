// Couriers, their shifts and their pay.

#include "protocol/access.h"
#include "protocol/directory.h"
#include "protocol/pay.h"
#include "protocol/roster.h"
#include "protocol/shifts.h"
#include "protocol/voice.h"
#include "tests/system/repertoire.h"

namespace tiffin::test {
namespace {

Deed<StartShift> signOn(Scene& s)
{
    const auto id = s.any<Courier>([](const Courier& courier) { return !courier.onShift; }).id;
    StartShift shift{id, s.maybe(0.2, s.inMinutes(5, 90)), s.chance(0.15)};
    if (!shift.byVoice)
        return {s.courier(id), shift};
    shift.place = s.place();
    return {s.dispatcher(), shift};
}

Deed<ReportArrival> arrive(Scene& s)
{
    const auto& route = s.any<Route>([](const Route& one) { return !one.stops.empty(); });
    const auto stop = s.chance(0.8) && !route.stops.empty() ? route.stops.front() : s.oneOf(route.stops);
    if (stop.kind == StopKind::Dropoff)
        return {s.courier(route.id), {route.id, {}, stop.orderId}};
    return {s.courier(route.id), {route.id, s.row<Order>(stop.orderId).restaurantId}};
}

void addShifts(Repertoire& deeds)
{
    deeds.add(15, signOn);
    deeds.add(15, arrive);
    deeds.add(2, [](Scene& s) {
        const auto id = s.any<Courier>(&Courier::onShift).id;
        return Deed{s.courier(id), EndShift{id}};
    });
    deeds.add(2, [](Scene& s) {
        const auto id = s.any<Courier>(&Courier::onShift).id;
        return Deed{s.courier(id), StartBreak{id, s.minutes(1, 10)}};
    });
    deeds.add(2, [](Scene& s) {
        const auto id = s.any<Courier>([](const Courier& one) { return one.breakUntil.has_value(); }).id;
        return Deed{s.courier(id), EndBreak{id}};
    });
    deeds.add(2, [](Scene& s) {
        const auto from = s.inMinutes(0, 40);
        return Deed{s.dispatcher(),
                    PlanShift{s.any<Courier>().id, from, from + s.minutes(5, 60), s.number(1, 2)}};
    });
    deeds.add(1, [](Scene& s) {
        return Deed{s.dispatcher(), CancelShift{s.oneOf(s.ask(s.dispatcher(), ListShifts{}).items).id}};
    });
    deeds.add(2, [](Scene& s) {
        return Deed{s.dispatcher(), PlaceCourier{s.any<Courier>(&Courier::byVoice).id, s.place()}};
    });
    deeds.add(3, [](Scene& s) {
        const auto news = s.oneOf(s.ask(s.dispatcher(), ListBriefings{}));
        return Deed{s.dispatcher(), MarkReadOut{news.courierId, news.routeVersion, news.messages}};
    });
}

void addRoster(Repertoire& deeds)
{
    deeds.add(2, [](Scene& s) {
        s.need(s.view().couriers().size() < 5);
        return Deed{Actor::administrator(),
                    AddCourier{s.label("Ravi"), {}, s.anyOf<Vehicle>(), s.maybe(0.9, s.number(1, 3))}};
    });
    deeds.add(0.5, [](Scene& s) { return Deed{Actor::administrator(), RemoveCourier{s.any<Courier>().id}}; });
    deeds.add(1.5, [](Scene& s) {
        return Deed{Actor::administrator(), EditCourier{.courierId = s.any<Courier>().id,
                                                        .name = s.maybe(0.3, s.label("Meera")),
                                                        .capacity = s.maybe(0.7, s.number(1, 3)),
                                                        .generalFleet = s.chance(0.5)}};
    });
    deeds.add(1.5, [](Scene& s) {
        return Deed{s.dispatcher(), SetVehicle{s.any<Courier>().id, s.anyOf<Vehicle>(), s.label("Plate", 9),
                                               s.maybe(0.9, s.number(1, 3))}};
    });
    deeds.add(1, [](Scene& s) {
        return Deed{s.dispatcher(), DedicateCourier{s.any<Courier>().id, s.maybeAny<Restaurant>(0.4)}};
    });
    deeds.add(0.5, [](Scene& s) { return Deed{Actor::administrator(), PairCourier{s.any<Courier>().id}}; });
    deeds.add(0.5, [](Scene& s) { return Deed{Actor::administrator(), SetTracker{s.any<Courier>().id}}; });
    deeds.add(0.5, [](Scene& s) { return Deed{Actor::administrator(), RemoveTracker{s.any<Courier>().id}}; });
}

void addPay(Repertoire& deeds)
{
    deeds.add(3, [](Scene& s) {
        return Deed{s.dispatcher(), CorrectLedger{s.any<Courier>().id, s.chance(0.5), s.chance(0.5),
                                                  s.money(900), "Miscounted"}};
    });
    deeds.add(3, [](Scene& s) {
        const auto balance = s.oneOf(s.ask(s.dispatcher(), ListBalances{}));
        return Deed{s.dispatcher(), SettleCourier{balance.courierId, balance.lastEntry, s.chance(0.3)}};
    });
}

} // namespace

void addFleetDeeds(Repertoire& deeds)
{
    addShifts(deeds);
    addRoster(deeds);
    addPay(deeds);
}

} // namespace tiffin::test
