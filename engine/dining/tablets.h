#pragma once

#include "protocol/guests.h"
#include "store/transaction.h"

/// The tablets that stay on tables. Their tokens are no accounts' keys, and open only the guests' page.
namespace tiffin::dining {

Result<TabletCode> issueTabletCode(store::Transaction& tx, const IssueTabletCode& command);
Result<Done> checkTabletCode(store::Transaction& tx, const CheckTabletCode& query);
Result<GuestToken> redeemTabletCode(store::Transaction& tx, const RedeemTabletCode& command);
Result<std::vector<Tablet>> listTablets(store::Transaction& tx, const ListTablets& query);
Result<Done> revokeTablet(store::Transaction& tx, const RevokeTablet& command);

/// None if no tablet has this token, or its table has been removed.
std::optional<DiningTable> tableOfTablet(store::Transaction& tx, const QString& token);

} // namespace tiffin::dining
