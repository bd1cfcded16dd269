#pragma once

#include "store/transaction.h"

namespace tiffin::catalog {

/// What the zones and the conditions mean for one delivery.
struct DeliveryTerms {
    /// The drop-off's.
    std::optional<ZoneId> zoneId;
    QString zoneName;
    Money fee;
    Money minimum;
    /// Intake is stopped, a zone is paused, or the drop-off is too far.
    std::optional<Error> refusal;
    /// What dispatchers add to a quote.
    Seconds extra{};
    /// The least that a quote allows for finding a courier, where orders have escalated.
    Seconds shortage{};
    bool slowTravel = false;

    /// Of the dishes, before any discount.
    Result<> checkMinimum(Money subtotal) const;
};

/// For an order whose kitchen starts at `start`. A zone's condition counts when the restaurant or the
/// drop-off is in it, and of several the strongest holds.
DeliveryTerms deliveryTerms(store::Transaction& tx, const Restaurant& restaurant,
                            std::optional<GeoPoint> dropoff, Time start);

} // namespace tiffin::catalog
