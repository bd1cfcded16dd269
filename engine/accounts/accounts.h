#pragma once

#include "protocol/access.h"
#include "store/handlers.h"

namespace tiffin::accounts {

/// Those of accounts, their secrets, sharing and webhooks.
void addHandlers(store::Handlers& handlers);

/// Adds a new city's administrator, and returns their key. Like any write of a live row, it leaves changes in
/// the transaction for the caller's event.
QString addFirstAdministrator(store::Transaction& tx, bool allCities = false);

/// Only a live one.
Result<Account> lockAccount(store::Transaction& tx, AccountId id);
Result<Account> addAccount(store::Transaction& tx, const AddAccount& command);
Result<Account> editAccount(store::Transaction& tx, const EditAccount& command);
Result<Done> removeAccount(store::Transaction& tx, const RemoveAccount& command);
Result<std::vector<AccountEntry>> listAccounts(store::Transaction& tx, const ListAccounts& query);

/// For when the restaurant or the courier is removed.
void removeAccountsOf(store::Transaction& tx, RestaurantId restaurant);
void removeAccountsOf(store::Transaction& tx, CourierId courier);

} // namespace tiffin::accounts
