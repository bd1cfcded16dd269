#pragma once

#include "protocol/dining.h"
#include "store/transaction.h"

/// Each function that takes a visit expects it to be locked, which guards its items, tickets and bill too.
namespace tiffin::dining {

/// Refuses a visit that does not exist or is another restaurant's. It may have ended.
Result<Visit> findVisit(store::Transaction& tx, VisitId id);
/// The same, and also one that has ended.
Result<Visit> lockVisit(store::Transaction& tx, VisitId id);
/// The same, and also one whose bill is made, since what that covers must not change.
Result<Visit> lockUnbilledVisit(store::Transaction& tx, VisitId id);
/// The same for two, which may be one. It takes their locks in the order of their ids.
Result<std::pair<Visit, Visit>> lockUnbilledVisits(store::Transaction& tx, VisitId first, VisitId second);
bool isBilled(store::Transaction& tx, VisitId visit);

/// A visit's items, in the order of their lines.
std::vector<VisitItem> itemsOf(store::Transaction& tx, VisitId visit);
/// Refuses an item that is not this visit's.
Result<VisitItem> findItem(store::Transaction& tx, const Visit& visit, ItemId id);

Result<Visit> seatParty(store::Transaction& tx, const SeatParty& command);
/// True if its notes changed.
Result<bool> editVisit(store::Transaction& tx, Visit& visit, const EditVisit& command);
/// A call or a request for the bill keeps the time at which it was first made.
Result<Done> callWaiter(store::Transaction& tx, const CallWaiter& command);
Result<Done> askForBill(store::Transaction& tx, const AskForBill& command);
Result<Done> answerCall(store::Transaction& tx, const AnswerCall& command);
Result<VisitRecord> getVisit(store::Transaction& tx, const GetVisit& query);

/// Records that what a bill would cover has changed.
void raiseVersion(store::Transaction& tx, Visit& visit);

/// Its tables are billing, and the guests' request for the bill is answered.
void startBilling(store::Transaction& tx, Visit& visit);
/// Its bill was reopened, so its tables are occupied again.
void stopBilling(store::Transaction& tx, Visit& visit);
/// Takes the visit and its items out of the live view, erases its notes, and leaves its tables to be cleaned.
/// Handlers call `workflows::closeVisit`, which sees to its tickets too.
void close(store::Transaction& tx, Visit& visit);

} // namespace tiffin::dining
