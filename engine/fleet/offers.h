#pragma once

#include "store/transaction.h"

/// The courier's route must be locked.
namespace tiffin::fleet {

std::optional<Offer> openOfferOf(store::Transaction& tx, CourierId courier);
/// Makes an offer and sets the timer on which it lapses.
void makeOffer(store::Transaction& tx, CourierId courier, std::vector<OrderId> orders, Money bonus);
void closeOffer(store::Transaction& tx, Offer& offer, OfferState state);

} // namespace tiffin::fleet
