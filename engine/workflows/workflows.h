#pragma once

#include "geo/live_positions.h"
#include "store/handlers.h"

/// The handlers of commands that span features. Each file adds its own to the table.
namespace tiffin::workflows {

void addCatalogHandlers(store::Handlers& handlers);
void addDirectoryHandlers(store::Handlers& handlers);
void addOrderHandlers(store::Handlers& handlers);
void addKitchenHandlers(store::Handlers& handlers);
void addDispatchHandlers(store::Handlers& handlers);
/// The positions must outlive the handlers.
void addCourierHandlers(store::Handlers& handlers, const geo::LivePositions& positions);
void addDoorstepHandlers(store::Handlers& handlers);
void addTimerHandlers(store::Handlers& handlers);

Result<Order> placeOrder(store::Transaction& tx, const PlaceOrder& command);
Result<Order> moveOrder(store::Transaction& tx, const MoveOrder& command);

/// Adds a city to a database, with its daily timer and whatever `furnish` writes, all or nothing.
Result<City> foundCity(store::Connection& connection, const City& city, Time now,
                       const std::function<Result<>(store::Transaction&)>& furnish = {});

/// What a due timer of each kind does. Each removes its timer, and does nothing if its subject has moved on.
Result<> cancelUnaccepted(store::Transaction& tx, OrderId id);
Result<> lapseOffer(store::Transaction& tx, OfferId id);

} // namespace tiffin::workflows
