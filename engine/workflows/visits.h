#pragma once

#include "protocol/dining.h"
#include "store/handlers.h"

/// What spans the dining room and the kitchen. Each function expects its visit to be locked.
namespace tiffin::workflows {

void addVisitHandlers(store::Handlers& handlers);
void addRoundHandlers(store::Handlers& handlers);

/// It locks the visit itself.
Result<Round> addRound(store::Transaction& tx, const AddRound& command);
/// Marks every outstanding item served, and closes its tickets.
void serveRemaining(store::Transaction& tx, Visit& visit);
/// The party has left: its tables need cleaning, and no ticket of it stays open.
void closeVisit(store::Transaction& tx, Visit& visit);

} // namespace tiffin::workflows
