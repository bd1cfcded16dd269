#pragma once

#include "net/remote/remote_client.h"
#include "protocol/dispatch.h"
#include "tests/cluster/daemons.h"

namespace tiffin::test {

/// Furnishes an empty city, and leaves things pending in it for a kill to interrupt.
class CounterStaff {
public:
    struct Pending {
        Offer lasting;
        Offer lapsing;
        OrderId unaccepted;
        OrderId scheduled;
        /// When the first of the last three is due.
        Time firstDue;
    };

    explicit CounterStaff(const Pairing& server);

    const City& city() const { return m_client.view().city(); }
    PlaceOrder collection() const;
    /// Two open offers, an order that nobody accepts and one for later. All but the lasting offer are due
    /// after about that span.
    Pending leavePending(Seconds span);
    /// Takes the lasting offer and waits for the rest to come to pass. It throws if they do not.
    void seeThrough(const Pending& pending);
    /// Waits until every timer of an order or an offer has fired.
    void awaitTimers();

private:
    template <Message M>
    typename M::Reply must(Actor actor, M message);
    void setSpans(Seconds offerLifetime, Seconds acceptWithin);
    OrderId accept(const PlaceOrder& order);
    Offer awaitOffer();

    SystemClock m_clock;
    net::RemoteClient m_client;
    RestaurantId m_restaurant;
};

} // namespace tiffin::test
