#pragma once

#include "protocol/credentials.h"
#include "store/handlers.h"

/// An account's password, keys and pairing code. Every change of its keys raises its `secretsVersion`.
namespace tiffin::accounts {

void addSecretHandlers(store::Handlers& handlers);
void addPairingHandlers(store::Handlers& handlers);

/// The account must be locked.
Result<IssuedKey> giveKey(store::Transaction& tx, Account& account, KeyOrigin origin, const QString& device);
/// The same for someone who has just shown who they are.
Result<Identity> admit(store::Transaction& tx, Account& account, KeyOrigin origin, const QString& device);
/// With the keys that came by it.
void dropPassword(store::Transaction& tx, Account& account);
void dropSecrets(store::Transaction& tx, Account& account);

} // namespace tiffin::accounts
