#include "fleet/offers.h"

#include "store/timers.h"

namespace tiffin::fleet {

std::optional<Offer> openOfferOf(store::Transaction& tx, CourierId courier)
{
    auto open = tx.select<Offer>("courier_id = ? AND state = 'open'", courier);
    return open.empty() ? std::nullopt : std::optional(std::move(open.front()));
}

void makeOffer(store::Transaction& tx, CourierId courier, std::vector<OrderId> orders, Money bonus)
{
    const auto offer = tx.add(Offer{.courierId = courier,
                                    .orderIds = std::move(orders),
                                    .bonus = bonus,
                                    .madeAt = tx.now(),
                                    .deadline = tx.now() + tx.settings().offerLifetime});
    store::setTimer(tx, TimerKind::OfferDeadline, offer.id.value, offer.deadline);
}

void closeOffer(store::Transaction& tx, Offer& offer, OfferState state)
{
    tx.change(offer, [&](Offer& closed) { closed.state = state; });
    store::cancelTimer(tx, TimerKind::OfferDeadline, offer.id.value);
}

} // namespace tiffin::fleet
