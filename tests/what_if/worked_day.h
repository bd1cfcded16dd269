#pragma once

#include "protocol/local_time.h"
#include "protocol/what_if.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A town whose orders are worked through by hand, so that a test knows what is on record. A courier takes a
/// minute at the counter and a minute at the door, which is a kilometre off and `ride` away.
class WorkedDay : public Town {
public:
    explicit WorkedDay(const CitySettings& settings = byHand()) : Town(settings) {}

    static CitySettings byHand()
    {
        CitySettings settings{.offers = false, .dispatchMode = DispatchMode::Off};
        settings.dispatch.policy = Policy::Matching;
        return settings;
    }

    QString today() const { return localTime(view().city(), now()).date().toString(Qt::ISODate); }
    PastDay read(const QString& day) { return must(Actor::dispatcher(), GetPastDay{day}); }

    /// It is ready after ten minutes, and at its door `ride` and three minutes later.
    OrderId deliver(CourierId courier, Seconds ride = 5min, geo::Point door = {0, 1000})
    {
        const auto order = addAcceptedOrder(door);
        assign({order}, courier);
        skip(10min);
        step(staff(), order, Status::Ready);
        carry(courier, order, ride);
        return order;
    }

    void carry(CourierId courier, OrderId order, Seconds ride = 5min)
    {
        const auto actor =
            view().couriers().at(courier).byVoice ? Actor::dispatcher() : Actor::courier(courier);
        const auto arrive = [&](const ReportArrival& arrival) {
            if (actor.role == Role::Courier)
                must(actor, arrival);
            skip(1min);
        };
        arrive({.courierId = courier, .restaurantId = restaurant()});
        step(actor, order, Status::PickedUp);
        skip(1min + ride);
        arrive({.courierId = courier, .orderId = order});
        step(actor, order, Status::Delivered);
    }

    void step(const Actor& actor, OrderId order, Status to)
    {
        if (const auto moved = move(actor, order, to); !moved)
            throw std::runtime_error(moved.error().message.toStdString());
    }

    /// Goes on to the same time of the next day, and names the one that is over.
    QString sleep()
    {
        const auto day = today();
        skip(24h);
        return day;
    }
};

} // namespace tiffin::test
