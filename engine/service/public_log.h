#pragma once

#include "protocol/public_events.h"
#include "store/transaction.h"

namespace tiffin::service {

/// Notes how these events, which have their sequences, left their orders.
void extendTrail(store::Transaction& tx, std::span<const Event> events);

Result<PublicEvents> readPublicEvents(store::Transaction& tx, const ReadPublicEvents& query);
Result<std::optional<std::int64_t>> findPublicEvent(store::Transaction& tx, const FindPublicEvent& query);

} // namespace tiffin::service
